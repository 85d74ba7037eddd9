import { patternRules } from "../../domain/rules.js";
import type { StoredDocument } from "../../domain/stores/library-store.js";

const rule = patternRules<"edition-mark" | "bare-title">("library-editions.yaml");

export type Identity = Pick<
  StoredDocument,
  "title" | "url" | "series" | "publisher" | "date" | "kind" | "sample" | "asRead"
>;

export interface Kinship {
  by: "series" | "address" | "title";
  /** Why the two may be different works after all, as a clause. */
  doubt: string | null;
}

/** A plus or a minus that ends a word is part of it: `HER2+` is not `HER2-`. */
const WORD = /[\p{L}\p{N}]+(?:\+|[-−](?=[\s,)]|$))?/gu;

const wordsOf = (text: string): string[] => text.normalize("NFKC").toLowerCase().match(WORD) ?? [];

/** A document may be compared with every other, so a title is read once. */
const stems = new Map<string, string>();

/** A title without its edition, version and year. */
export function titleStem(title: string): string {
  const stem =
    stems.get(title) ??
    wordsOf(title.normalize("NFKC").replace(new RegExp(rule("edition-mark"), "giu"), " ")).join(" ");
  stems.set(title, stem);
  return stem;
}

const namesEdition = ({ title }: Identity): boolean => rule("edition-mark").test(title.normalize("NFKC"));

/** The scheme, `www.` and a closing slash change without the page changing. */
const pageOf = (url: string): string => url.replace(/^https?:\/\/(?:www\.)?|\/$/g, "");

function sharePublisher(one: Identity, other: Identity): boolean {
  const same = (a: string | null, b: string | null): boolean => wordsOf(a ?? "").join() === wordsOf(b ?? "").join();
  const asRead = ({ asRead, publisher }: Identity) => (asRead.publisher === undefined ? publisher : asRead.publisher);
  // The operator may have named the publisher of one edition, and not yet that of the next.
  const bothAreSet = "publisher" in one.asRead && "publisher" in other.asRead;
  return same(one.publisher, other.publisher) || (!bothAreSet && same(asRead(one), asRead(other)));
}

function oneTitleHoldsTheOther(one: Identity, other: Identity): boolean {
  const [first = [], second = []] = [one, other].map(({ title }) => titleStem(title).split(" "));
  return first.every((word) => second.includes(word)) || second.every((word) => first.includes(word));
}

/** Two documents that have none of these in common are no kin. */
export function marksOf({ series, url, title }: Pick<Identity, "series" | "url" | "title">): string[] {
  return [...(series ? [series] : []), ...(url ? [pageOf(url)] : []), titleStem(title)];
}

function sharedMark(one: Identity, other: Identity): Kinship["by"] | null {
  if (one.sample || other.sample || (one.kind === "patient") !== (other.kind === "patient")) return null;
  if (one.series && other.series) return one.series === other.series ? "series" : null;
  if (one.url && other.url && pageOf(one.url) === pageOf(other.url)) return "address";
  const stem = titleStem(one.title);
  return stem === titleStem(other.title) && !rule("bare-title").test(stem) ? "title" : null;
}

function doubtAbout(by: Kinship["by"], one: Identity, other: Identity): string | null {
  // A hospital's own "Colon Cancer Treatment", which names no publisher, is no new version of NCI's.
  const restsOnPlainTitle = by === "title" && !(namesEdition(one) && namesEdition(other));
  if (!sharePublisher(one, other) && (restsOnPlainTitle || (one.publisher && other.publisher))) {
    return "their publishers differ";
  }
  // Several documents may give one page, such as an intranet's, as their address.
  if (by === "address" && !oneTitleHoldsTheOther(one, other)) return "their titles differ";
  const [first, second] = [one, other].map(({ url }) => url && pageOf(url).replace(/\d+/g, ""));
  const standSideBySide =
    by === "title" && !namesEdition(one) && !namesEdition(other) && first && second && first !== second;
  return standSideBySide ? "their addresses differ" : null;
}

/** Null where nothing suggests that two documents are versions of one work. */
export function kinship(one: Identity, other: Identity): Kinship | null {
  const by = sharedMark(one, other);
  return by && { by, doubt: doubtAbout(by, one, other) };
}

/** Null where a date is missing, or the two cannot be told apart, as `2025-03` and `2025-03-13` cannot. */
export function isNewer({ date }: Pick<Identity, "date">, { date: other }: Pick<Identity, "date">): boolean | null {
  if (!date || !other || date.startsWith(other) || other.startsWith(date)) return null;
  return date > other;
}
