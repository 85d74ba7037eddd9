import type { Check } from "../applicability/check.js";
import type { CaseFacts } from "../domain/case/case-facts.js";

/** `cT1a`, `T1N0`, `cT1N +`, `T2–T4a`, `≥ cT2`, `T3 or deeper`. An MRI sequence is no category. */
export const TUMOUR_CATEGORY =
  /(?<from>≥ ?|>= ?)?\b(?:y?[cp])?T(?<low>[1-4])(?<letter>[a-d])?\d?(?:(?: ?[-–/] ?| to )(?:[cp]?T)?(?<high>[1-4])[a-d]?)?(?: ?[cp]?N(?<nodes>0(?![-–/])| ?\+|[1-3]))?(?<onwards> or (?:deeper|higher|greater|more|above))?(?![a-z]|[- ]weighted)(?:[ ]?M0)?/g;

/** `cN +` or `node-positive`, as a case of its own beside the categories. */
const OR_NODES = /(?:\b[cp]?N ?\+|\bnode-positive)\)? (?:\([^)]*\) )?(?:and\/)?or\b|\bor (?:[cp]?N ?\+|node-positive)/;

/** The second half of `A is indicated for T2 tumours and a B for T1`. */
const OTHER_ADVICE = /(?<=T[1-4].*),? (?:and|but|whereas) an? .{2,40} for .*/;

const OWN = /T(?<tumour>[1-4])(?<letter>[a-d])?.*?(?:N(?<nodes>[0-3+]).*)?$/;

/** Holds the T categories that a piece of advice is for against the case. Any one of them is enough. */
export function checkCategories(sentence: string, { tnm, metastatic, recurrent }: CaseFacts): Check[] {
  const words = sentence.replace(OTHER_ADVICE, "");
  const stated = [...words.matchAll(TUMOUR_CATEGORY)];
  // The categories at diagnosis no longer say how the disease stands.
  const own = metastatic || recurrent ? undefined : OWN.exec(tnm ?? "")?.groups;
  if (stated.length === 0) return [];
  const requires = `${[...new Set(stated.map(([written]) => written))].join(" or ")} disease`;
  if (!own) return metastatic ? [{ aspect: "state", verdict: "unlikely", requires, found: "" }] : [];
  const tumour = Number(own.tumour);
  const hasNodes = own.nodes !== undefined && own.nodes !== "0";
  const agrees = stated.some(({ groups = {} }) => {
    const { from, low, letter, high, nodes, onwards } = groups;
    const highest = from || onwards ? 4 : Number(high ?? low);
    const isOtherLetter = highest === Number(low) && letter && own.letter && letter !== own.letter;
    const areOtherNodes = nodes !== undefined && own.nodes !== undefined && (nodes !== "0") !== hasNodes;
    return tumour >= Number(low) && tumour <= highest && !isOtherLetter && !areOtherNodes;
  });
  const verdict = agrees || (hasNodes && OR_NODES.test(words)) ? "match" : "conflict";
  return [{ aspect: "state", verdict, requires, found: `this case is ${tnm}` }];
}
