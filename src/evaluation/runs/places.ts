import { readFile } from "node:fs/promises";
import { basename, extname } from "node:path";
import type { LibraryDocument } from "../../domain/library/document.js";
import type { Evidence } from "../../domain/library/evidence.js";
import type { LibraryStore } from "../../domain/stores/library-store.js";
import type { LabelledCase, Place } from "./labelled-cases.js";
import { folded } from "./terms.js";

export type Passage = Pick<Evidence, "text" | "headings"> & { documentId?: string | undefined };

/** Whether a passage lies in one place. */
export type PlaceTest = (passage: Passage) => boolean;

const RUN = 5;
const LINK_TARGET = /(?<=\])\([^\s()]*\)/g;
const WORD = /[a-z]{2,}|\p{Script=Han}/gu;

/** Numbers, punctuation and links differ between a file and the passages that are cut from it, and so are left out. */
function wordRuns(text: string): string[] {
  const words = text.replace(LINK_TARGET, "").toLowerCase().match(WORD) ?? [];
  const count = words.length === 0 ? 0 : Math.max(1, words.length - RUN + 1);
  return Array.from({ length: count }, (_, start) => words.slice(start, start + RUN).join(" "));
}

function byWords(source: string): PlaceTest {
  const held = new Set(wordRuns(source));
  return ({ text }) => {
    const runs = wordRuns(text);
    return runs.length > 0 && 2 * runs.filter((run) => held.has(run)).length >= runs.length;
  };
}

const lettersOf = (text: string): string => folded(text).replace(/[^\p{L}\p{N}]/gu, "");
const stemOf = (path: string): string => lettersOf(basename(path, extname(path)));

/** By its path, else its file's name, else its address: `https://host/types/lung` is `types-lung.md`. */
function documentsNamed(file: string, documents: readonly LibraryDocument[]): LibraryDocument[] {
  const wanted = file.replaceAll("\\", "/");
  const tests: ((document: LibraryDocument) => boolean)[] = [
    ({ path }) => `/${path.replaceAll("\\", "/")}`.endsWith(`/${wanted}`),
    ({ path }) => stemOf(path) === stemOf(wanted),
    ({ url }) => url !== null && URL.canParse(url) && lettersOf(new URL(url).pathname) === stemOf(wanted),
  ];
  return tests.map((test) => documents.filter(test)).find((found) => found.length > 0) ?? [];
}

/** Null unless the file is as it was labelled. In another revision, another heading stands over those lines. */
async function linesIn(path: string, { file, heading, lines }: Place): Promise<string | null> {
  if (!lines || extname(path) !== extname(file)) return null;
  const all = (await readFile(path, "utf8").catch(() => "")).split("\n");
  const [first, last] = lines;
  const above = all.slice(0, first).findLast((line) => line.startsWith("#")) ?? "";
  const isAsLabelled = last <= all.length && lettersOf(above).includes(lettersOf(heading ?? ""));
  return isAsLabelled ? all.slice(first - 1, last).join("\n") || null : null;
}

/** Finds labelled places in a library: by their lines where it has the very file, and otherwise by their headings. */
export class Places {
  private readonly tests = new Map<string, PlaceTest | null>();
  private byHeadings = 0;

  private constructor(private readonly store: LibraryStore) {}

  static async of(cases: readonly LabelledCase[], store: LibraryStore): Promise<Places> {
    const places = cases.flatMap(({ evidence = [] }) => evidence);
    const found = new Places(store);
    const documents = (await store.documents()).filter(({ status }) => status === "current");
    for (const [key, place] of new Map(places.map((each) => [JSON.stringify(each), each])))
      found.tests.set(key, await found.testOf(place, documentsNamed(place.file, documents)));
    return found;
  }

  /** One for each of the places that the library has. */
  testsFor(places: readonly Place[] = []): PlaceTest[] {
    return places.flatMap((place) => this.tests.get(JSON.stringify(place)) ?? []);
  }

  notes(): string[] {
    const { size } = this.tests;
    const lacking = [...this.tests.values()].filter((test) => !test).length;
    const notes: string[] = [];
    if (size === 0) notes.push("No case labels its evidence, so there is no figure for that.");
    if (this.byHeadings > 0)
      notes.push(
        `${this.byHeadings} of ${size} labelled places were found by their headings, since the library does not have the labelled file.`,
      );
    if (lacking > 0)
      notes.push(
        `${lacking} of ${size} labelled places are not in the library. A case with none of its places has no figure for its evidence.`,
      );
    return notes;
  }

  private async testOf(place: Place, documents: readonly LibraryDocument[]): Promise<PlaceTest | null> {
    for (const { path } of documents) {
      const source = await linesIn(path, place);
      if (source !== null) return byWords(source);
    }
    const wanted = [place.section, place.heading].flatMap((heading) => (heading ? lettersOf(heading) : []));
    if (wanted.length === 0 && place.lines) return null;
    const isUnder = ({ headings }: Pick<Passage, "headings">): boolean =>
      wanted.every((heading) => headings.map(lettersOf).includes(heading));
    const ids = documents.map(({ id }) => id);
    if (!(await this.store.sections(ids)).some(isUnder)) return null;
    if (place.lines) this.byHeadings++;
    return (passage) => ids.includes(passage.documentId ?? "") && isUnder(passage);
  }
}
