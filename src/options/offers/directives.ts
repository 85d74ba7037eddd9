import { readPopulation } from "../../applicability/population.js";
import { strongestLevel } from "../../domain/library/evidence-level.js";
import type { Vocabulary } from "../../domain/library/vocabulary.js";
import { withoutAsides } from "../../domain/text/asides.js";
import { labelOf, type Therapy, therapyNamedBy } from "../therapies/therapy-names.js";
import { therapyPhrases } from "../therapies/therapy-phrases.js";
import { stanceWording } from "../wording.js";
import { type Offer, type Sentence, strengthOf } from "./offer.js";

/** Whom a line is for, before its therapy: `RAS mutant: `, `ALK fusion -> `, `If not fit for surgery, `. */
const OPENING = /^(?:([^:]{2,70}?)(?:: | ?(?:-+>|=>|→) ?)|((?:If|After|For|In|When) [^,]{3,80}), )/;
const IMPERATIVE =
  /^(?:otherwise,? |(?:otherwise,? |we (?:now )?)?(?:give|offer|use|start|switch to|treat with|prescribe) (?:an? )?)/i;

/** A verb that makes a line a statement about a therapy, and no order for it. */
const STATES_SOMETHING =
  /\b(?:is|are|was|were|has|have|had|may|can|should|must|will|does|did|\w{3,}ed)\b|\d%|\d months\b.*\d months/;
const LONGEST_ORDER = 160;

/** The therapy that opens a text: `osimertinib` of `osimertinib 80 mg od`. */
function leadingTherapy(text: string, vocabulary: Vocabulary): (Therapy & { rest: string }) | null {
  const [phrase] = therapyPhrases(text, vocabulary);
  if (!phrase) return null;
  const lead = text.slice(0, phrase.start).trim();
  // "No chemotherapy" keeps its own words, and offers no therapy.
  if (/^no$/i.test(lead)) return { name: labelOf(text) ?? text, concepts: [], rest: "" };
  return /^(?:[-=>→ ]*|regimen)$/i.test(lead)
    ? { name: phrase.name, concepts: phrase.concepts, rest: text.slice(phrase.end) }
    : null;
}

function offerOf({ name, concepts }: Therapy, line: Sentence, about: string[], isPreferred = false): Offer {
  const strength = strengthOf(isPreferred ? "prefers" : "listed", line.words);
  return {
    name,
    concepts,
    kind: "listed",
    strength,
    claims: [line],
    context: [],
    about,
    beaten: [],
    level: strongestLevel(line.words),
  };
}

function speaksAgainst(words: string): boolean {
  return stanceWording("advises-against").test(words) || stanceWording("no-benefit").test(words);
}

/**
 * A protocol gives orders, and seldom says "is recommended": `RAS mutant: FOLFOX + bevacizumab`, or `After osimertinib,
 * give carboplatin`. A therapy that stands bare is one only where `mayBeBare`, as at the top level of a section.
 */
export function directiveOffers(line: Sentence, mayBeBare: boolean, vocabulary: Vocabulary): Offer[] {
  if (line.words.length > LONGEST_ORDER || line.words.endsWith(":") || speaksAgainst(withoutAsides(line.words)))
    return [];
  const [opening = "", label, condition] = OPENING.exec(line.words) ?? [];
  const whom = label ?? condition ?? "";
  if (stanceWording("study").test(whom) || /^arm\b/i.test(whom)) return [];
  return line.words
    .slice(opening.length)
    .split("; ")
    .flatMap((clause) => {
      const order = IMPERATIVE.exec(clause)?.[0] ?? "";
      const therapy = leadingTherapy(clause.slice(order.length), vocabulary);
      if (!therapy || !(order || label || (mayBeBare && !condition))) return [];
      const beforeCondition = withoutAsides(therapy.rest).replace(/\b(?:if|unless|for|in)\b.*/, "");
      if ((!order && STATES_SOMETHING.test(beforeCondition)) || /\bno longer\b|\(not /i.test(therapy.rest)) return [];
      return [offerOf(therapy, line, [whom, clause])];
    });
}

/** A column of treatments: `Treatment`, `Recommended regimen`, `Preferred`, `Alternative`, `First line`. */
const TREATMENT_COLUMN =
  /^(?:(?:standard|recommended|preferred|alternative) )?(?:treatment|therapy|regimen|management|option|preferred|alternative|recommendation|\w+[ -]line)s?(?: options?)?\^?\w?(?: \([^)]*\))?$/i;
const RESULT_COLUMN = /\b(?:trial|study|OS|PFS|survival|HR|response|results?|n)\b/i;
const NOTE_COLUMN = /\b(?:notes?|comments?|dose|duration|cautions?)\b/i;

/** A row of a table of options, whose other cells say whom it is for. Without them, `isOfOptions` must hold. */
export function rowOffers(row: Sentence, isOfOptions: boolean, vocabulary: Vocabulary): Offer[] {
  const cells = row.words.split(" | ").map((cell) => {
    const [, column = "", value = cell] = /^([^:]{1,60}): (.*)$/.exec(cell) ?? [];
    return { cell, column, value };
  });
  if (!isOfOptions && cells.some(({ column }) => RESULT_COLUMN.test(column))) return [];
  const isTreatment = ({ column }: (typeof cells)[number], index: number): boolean =>
    column ? TREATMENT_COLUMN.test(column) : index > 0;
  const whom = cells
    .filter(
      (cell, index) => !isTreatment(cell, index) && !NOTE_COLUMN.test(cell.column) && !RESULT_COLUMN.test(cell.column),
    )
    .map(({ cell }) => cell);
  const namesPatients = whom.some((cell) =>
    Object.values(readPopulation(cell, vocabulary)).some((found) => found.length > 0),
  );
  if (!isOfOptions && !namesPatients) return [];
  return cells.filter(isTreatment).flatMap(({ column, value }) => {
    const leading = speaksAgainst(value) ? null : leadingTherapy(value, vocabulary);
    const therapy = leading?.rest.includes(" followed by ") ? (therapyNamedBy(value, vocabulary) ?? leading) : leading;
    return therapy
      ? [{ ...offerOf(therapy, row, [...whom, column, value], /^preferred/i.test(column)), isRow: true }]
      : [];
  });
}
