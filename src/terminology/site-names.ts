import type { Concept, Vocabulary } from "../domain/library/vocabulary.js";
import { parseCode } from "./codes.js";
import { type Core, coreNamed } from "./imported-concepts.js";
import { NameIndex } from "./name-index.js";
import { nameKey, writtenForm } from "./name-keys.js";
import { type SiteFile, siteFileFault } from "./site-file.js";
import { overlaid, overlapping } from "./wider-vocabulary.js";

export interface SiteName {
  name: string;
  key: string;
  written: string;
  /** A core id, or else the code of an imported concept. */
  id: string;
}

function indexed(name: string): Omit<SiteName, "id"> {
  return { name, key: nameKey(name), written: writtenForm(name) };
}

/** Refuses an unknown concept, another drug's name, and a name that is given to two concepts. */
export function siteNames({ path, synonyms }: SiteFile, { vocabulary, ids }: Core): SiteName[] {
  const owners = new Map<string, string>();
  return synonyms.map(({ concept, name }) => {
    const code = parseCode(concept);
    const id = code ? (ids.get(code) ?? code) : (vocabulary.get(concept) ?? coreNamed(concept, vocabulary))?.id;
    if (!id) {
      const problem = `"${concept}" is no core concept and no code, as \`oncoagent terminology lookup\` shows them`;
      throw siteFileFault(path, problem);
    }
    const drug = coreNamed(name, vocabulary);
    if (drug?.kind === "drug" && drug.id !== id)
      throw siteFileFault(path, `"${name}" is a name of the drug ${drug.name}, and cannot be given to ${id}`);
    const siteName = { ...indexed(name), id };
    const spelling = siteName.written || siteName.key;
    const owner = owners.get(spelling) ?? id;
    if (owner !== id) throw siteFileFault(path, `"${name}" is given to both ${owner} and ${id}`);
    owners.set(spelling, id);
    return siteName;
  });
}

/** A site's name outranks any other, unless it is only a part of that. One whose concept `vocabulary` lacks is idle. */
export function withSiteNames(vocabulary: Vocabulary, names: readonly SiteName[], version: string): Vocabulary {
  if (names.length === 0) return vocabulary;
  const index = new NameIndex(names);
  return {
    ...vocabulary,
    version,
    find(text) {
      const others = vocabulary.find(text);
      const coveredBy = overlapping(others);
      const own = index.find(text, (candidates, start, end): Concept | undefined => {
        if (coveredBy(start, end).some((other) => other.end - other.start > end - start)) return undefined;
        return vocabulary.get((candidates.find(({ written }) => written) ?? candidates[0])?.id ?? "");
      });
      return overlaid(
        own.map(({ meaning: concept, start, end }) => ({ concept, start, end })),
        others,
      );
    },
  };
}

/** Whole words, the longest rule first, in one pass: what a rule writes is not rewritten. */
export function rewriter({ rewrites }: SiteFile): (text: string) => string {
  const index = new NameIndex(rewrites.map(({ from, to }) => ({ ...indexed(from), to })));
  return (text) => {
    const spans = index.find(text, (rules) => (rules.find(({ written }) => written) ?? rules[0])?.to);
    const pieces = spans.map(({ start, meaning }, place) => text.slice(spans[place - 1]?.end ?? 0, start) + meaning);
    return pieces.join("") + text.slice(spans.at(-1)?.end ?? 0);
  };
}
