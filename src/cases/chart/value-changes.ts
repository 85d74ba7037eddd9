import { z } from "zod";
import type { Chart } from "../../domain/case/chart.js";
import type { QuantityName } from "../../domain/case/quantities.js";
import type { Note } from "../note/note.js";
import { patterns, ruleFields, ruleFile } from "../note/rules.js";
import { closing, opening, type Span, words } from "../note/wording.js";
import { isCued } from "./condition-cues.js";
import { findNames } from "./value-names.js";
import { quantityName } from "./value-rules.js";
import { LEFT_BEHIND } from "./value-time.js";

const anyOf = patterns.transform((each) => words(...each));

export const loadValueGroups = ruleFile(
  "case-value-groups.yaml",
  z.strictObject({
    ...ruleFields,
    quantities: z.array(quantityName),
    names: anyOf.optional(),
    changes: anyOf,
    examples: z.array(z.string()),
    nearMisses: z.array(z.string()),
  }),
);

const CHANGE = words(
  "wors\\w{1,6}|better|improv\\w{1,5}|deteriorat\\w{1,3}|declin\\w{1,3}|(?:doubl|tripl|halv|chang|(?:in|de)creas)(?:ed|ing)|ris(?:e|en|ing)|rose|fell|fall(?:en|ing)|(?:drop|bump|jump|climb|spik|crash|tank)\\w{0,4}|higher|lower|(?<!follow[ -])up|down|[↑↓]",
  "peor|empeor\\w{1,4}|subi\\w{1,3}|baj(?:o|ado)|duplic\\w{1,3}|升高|上升|下降|恶化|翻倍",
);
const UNCHANGED = words(
  "unchanged|same|stable|fine|ok(?:ay)?|normal|wnl|good|pending|as (?:above|before)|no change|igual|estable|正常|稳定",
);
/** "given her creatinine", "recheck potassium": the name is spoken of, and nothing is told of it. */
const SPOKEN_OF = closing(
  "(?:given|with|for|on|of|about|despite|at|to|using|use|(?:re)?check|monitor|watch|follow|order|takes?|taking|start(?:ed)?) (?:(?:her|his|the|that|this) )?",
);
const OF_A_THING = opening(
  "[ -](?:please|pls|based|supplements?|tablets?|channel|carbonate|gluconate|chloride|infusion|transfusion)",
);
/** "Does cisplatin worsen kidney function?" */
const OF_WHAT_CAN_HAPPEN =
  /\b(?:can|does|will|could|would) [a-z-]{2,20} (?:cause|worsen|raise|lower|affect|harm) (?:[a-z]{1,9} ){0,2}$/;
/** "not ok", "no longer normal" */
const NOT_WELL = words(
  "(?:not|no longer|[a-z]{2,5}n'?t) (?:[a-z]{2,7} )?(?:fine|ok(?:ay)?|normal|good|stable|the same)",
);
/** "was fine, now doubled" */
const GOES_ON = /^(?:,| but|, but) (?:now|today|has|since)\b[^,;?]{0,30}/;
const FIGURE = /(?<![a-z\d-])\d+(?![\d-]?[a-z]{2})/;
/** "3.4 for the creatinine" */
const FIGURE_BEFORE = /(?:^| )\d[\d.,]{0,6} (?:for|is|was) (?:the|her|his) $/;
/** "Cr? 3.4" */
const FIGURE_NEXT = /^[ ?,.;\n]{1,4}\d/;
const CLAUSE_END = /[;?\n。]|[.,](?!\d)| (?:but|so|and) /;
const REACH = 60;

function isOfNow(note: Note, span: Span): boolean {
  const isUnreal = isCued(note, span, "unreal-before", "unreal-after", "supposed-before", "other-person-before");
  const isGeneral = OF_WHAT_CAN_HAPPEN.test(note.before(span, REACH));
  const isDenied = note.context.withCue(span, "negated").start < span.start && !isCued(note, span, "undenied-before");
  return note.concernsCase(span) && !isDenied && !isUnreal && !isGeneral && !isCued(note, span, "past-before");
}

/** Anything that is told of a quantity counts as news of it, unless it says that nothing has changed. */
function bringsNews(note: Note, name: Span): boolean {
  const before = note.before(name, REACH).split(CLAUSE_END).at(-1) ?? "";
  const rest = note.after(name, REACH);
  const after = rest.split(CLAUSE_END)[0] ?? "";
  if (!isOfNow(note, name) || OF_A_THING.test(after)) return false;
  const sequel = GOES_ON.exec(rest.slice(after.length))?.[0] ?? "";
  if (NOT_WELL.test(after) || CHANGE.test(after + sequel) || CHANGE.test(before.split(" ").slice(-4).join(" ")))
    return true;
  if (FIGURE_BEFORE.test(before) || FIGURE_NEXT.test(note.folded.slice(name.end, name.end + 12))) return true;
  if (UNCHANGED.test(after) || SPOKEN_OF.test(before)) return false;
  const isAsked = rest[after.length] === "?";
  return FIGURE.test(isAsked ? after.slice(0, 20) : after) || (!isAsked && /\p{L}/u.test(after));
}

function changedIn(note: Note, read: Chart["values"]): QuantityName[] {
  const isUnread = (quantity: QuantityName) => {
    const value = read[quantity];
    return !value || (value.past === true && LEFT_BEHIND.test(value.words.toLowerCase()));
  };
  const named = findNames(note).flatMap((name) =>
    name.rules.flatMap(({ quantity }) => (quantity && isUnread(quantity) && bringsNews(note, name) ? [quantity] : [])),
  );
  const grouped = loadValueGroups().filter(
    ({ quantities, names, changes }) =>
      (quantities.every(isUnread) && named.some((quantity) => quantities.includes(quantity))) ||
      (names && note.find(names).some((name) => bringsNews(note, name))) ||
      note.find(changes).some((change) => isOfNow(note, change)),
  );
  return [...named, ...grouped.flatMap(({ quantities }) => quantities)].filter(isUnread);
}

/** Marks each value of which a turn tells a change, or gives a figure, without a new value that could be `read`. */
export function withChanges(values: Chart["values"], read: Chart["values"], note: Note): Chart["values"] {
  const marked = { ...values };
  for (const quantity of changedIn(note, read)) {
    const value = values[quantity];
    if (value) marked[quantity] = { ...value, outdated: true };
  }
  return marked;
}
