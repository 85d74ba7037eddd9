import type { ConceptKind, Mention } from "../../domain/library/vocabulary.js";
import { findAll, opening, type Span, words } from "./wording.js";

const THERAPIES: readonly ConceptKind[] = ["drug", "drugClass", "regimen", "procedure"];

/** Two items and a comma are as often two statements: "no ascites, jaundice". */
const SHORTEST_LIST = 3;

const JOINS = /^(?:,|,? (?:and|or|y|o)|[及和或与]|以及) ?$/;
const ENDS_A_LIST = /^ ?(?:$|[,.;:)?\n。])/;

/** "liver, lung, bone" before "mets". */
const ORGAN = "(?:liver|lung|bone|brain|nodal|peritoneal|pleural|adrenal|visceral)";
const ORGANS = words(`(?:${ORGAN}, ?){2,6}${ORGAN}`);
const AFTER_ORGANS = opening(" (?:mets|metasta\\w{3}|lesions|disease|involvement|spread)");

function familyOf({ concept }: Mention): string {
  return THERAPIES.includes(concept.kind) ? "therapy" : concept.kind;
}

/** Runs of names of one kind with nothing else between them. A last name that words follow begins a new statement. */
function findLists(folded: string, mentions: readonly Mention[]): Span[] {
  const runs: Mention[][] = [];
  for (const mention of mentions) {
    const last = runs.at(-1)?.at(-1);
    const goesOn = last && familyOf(last) === familyOf(mention) && JOINS.test(folded.slice(last.end, mention.start));
    if (goesOn) runs.at(-1)?.push(mention);
    else runs.push([mention]);
  }
  return runs.flatMap((run) => {
    const end = run.at(-1)?.end ?? 0;
    const items = ENDS_A_LIST.test(folded.slice(end, end + 2)) ? run : run.slice(0, -1);
    const [first, last] = [items[0], items.at(-1)];
    if (!first || !last || items.length < SHORTEST_LIST) return [];
    return ["therapy", "finding"].includes(familyOf(first)) ? [{ start: first.start, end: last.end }] : [];
  });
}

/** Turns a list's commas into enumeration commas, which end no phrase, so that the cue of "no a, b, c" reaches each item. Offsets are kept. */
export function withoutListCommas(written: string, folded: string, mentions: readonly Mention[]): string {
  const organs = findAll(ORGANS, folded).filter(({ end }) => AFTER_ORGANS.test(folded.slice(end, end + 16)));
  const lists = [...findLists(folded, mentions), ...organs];
  if (lists.length === 0 && !written.includes("、")) return folded;
  const isListed = new Uint8Array(folded.length);
  for (const { start, end } of lists) isListed.fill(1, start, end);
  return folded.replace(/,/g, (comma, offset) => (isListed[offset] || written[offset] === "、" ? "、" : comma));
}
