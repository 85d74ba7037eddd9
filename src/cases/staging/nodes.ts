import type { Note } from "../note/note.js";
import { type Span, words } from "../note/wording.js";

const NODE = "(?:(?:lymph[ -]?)?nodes?|lns?|slns?|slnb|ganglios?)";
const KIND = "(?:(?:regional|sentinel|axillary|pelvic|pericolic|perigastric|mesorectal|hilar|resected|examined) ){0,2}";
const OUT_OF = "(?:/| of | out of | de )\\d{1,2}";
const SOME = "(?:[1-9]\\d?|one|two|three|four|five)";
const VERB = "(?:(?: biopsy)?:? (?:was |were |is |are )?)";

/** "3/18 nodes", "2 of 14 lymph nodes positive", "sentinel node positive", "淋巴结3/18" */
const INVOLVED = words(
  `(?<![\\d/])${SOME}${OUT_OF} (?:positive )?${KIND}${NODE}(?!${VERB}(?:neg|free|clear|benign))`,
  `${SOME} (?:positive|involved) ${KIND}${NODE}|positive (?:sentinel|sln)`,
  `${NODE}${VERB}(?:pos(?:itive)?|involved|afectados?)|${NODE}\\+|(?:${NODE}:? |淋巴结)\\(?${SOME}/\\d{1,2}`,
);

/** "0/22 nodes", "SLNB negative", "no nodal disease", "no nodes or distant disease", "cN0" */
const CLEAR = words(
  `(?<![\\d/])(?:0|none|zero)${OUT_OF} (?:positive )?${KIND}${NODE}|(?:${NODE}:? |淋巴结)\\(?0/\\d{1,2}`,
  `${NODE}${VERB}(?:all )?(?:neg(?:ative)?|clear|uninvolved)|negative (?:sentinel|sln|slnb)|[cp]?n0`,
  `(?:no|without) (?:enlarged |suspicious |involved )?${KIND}(?:${NODE}(?! (?:were )?(?:sampled|taken|removed|examined|dissect|biops))|nodal (?:or distant )?(?:disease|involvement|spread|metastas[ie]s)|(?:lymph)?adenopathy)`,
  "sin (?:adenopatias|afectacion ganglionar)|[无未]见?淋巴结转移",
);

interface NodeFinding extends Span {
  qualifier: "node-positive" | "node-negative";
}

/** What a note says of the regional nodes, in words other than TNM's. One involved node outweighs any clear ones. */
export function readNodes(note: Note): NodeFinding | null {
  const involved = note.findAffirmed(INVOLVED).findLast((span) => !note.context.has(span, "suspected"));
  if (involved) return { ...involved, qualifier: "node-positive" };
  const clear = note.find(CLEAR).findLast((span) => note.concernsCase(span));
  return clear ? { ...clear, qualifier: "node-negative" } : null;
}
