import type { Decline } from "../../domain/consultation/consultation.js";
import type { Evidence } from "../../domain/library/evidence.js";
import { type Concept, drugsIn, type Vocabulary } from "../../domain/library/vocabulary.js";
import { type PatternRule, readPatternRules } from "../../domain/rules.js";
import { sourceWording } from "../../options/wording.js";
import { wantedWording } from "./wanted.js";

let handlingRules: PatternRule[] | undefined;

/** The matters of handling a drug that a question asks about. */
export function handlingAsked(question: string): PatternRule[] {
  handlingRules ??= readPatternRules("question-handling.yaml");
  return handlingRules.filter(({ pattern }) => pattern.test(question));
}

/** The drug nearest to the word that asks for a dose, within its sentence. */
function drugToDose(question: string, vocabulary: Vocabulary): Concept | undefined {
  const asking = question.split(/(?<=[.?!]) /).findLast((own) => wantedWording("asks-dose").test(own)) ?? "";
  const sentence = asking.replace(new RegExp(`${sourceWording("route").source}\\w* `, "giu"), "");
  const asks = wantedWording("asks-dose").exec(sentence);
  if (!asks) return undefined;
  const away = ({ start, end }: { start: number; end: number }): number =>
    Math.max(start - asks.index - asks[0].length, asks.index - end);
  const [nearest] = vocabulary
    .find(sentence)
    .filter((mention) => mention.concept.kind === "drug" && away(mention) <= FURTHEST_DRUG)
    .sort((a, b) => away(a) - away(b));
  return nearest?.concept;
}

/** In characters. In `what dose of duloxetine for oxaliplatin neuropathy`, only the first drug is to be dosed. */
const FURTHEST_DRUG = 12;

/** Declines a question on dosing or handling a drug, where the passages found only tell of that drug's other uses. */
export function unanswered(question: string, evidence: readonly Evidence[], vocabulary: Vocabulary): Decline | null {
  const isGiven = (drugs: readonly Concept[], wording: RegExp): boolean =>
    evidence.some(({ title, headings, text }) => {
      const whole = [title, ...headings, text].join("\n");
      const named = vocabulary.find(whole).flatMap(({ concept }) => [concept.id, ...concept.parts]);
      return wording.test(whole) && drugs.some(({ id }) => named.some((own) => vocabulary.isA(own, id)));
    });
  const lacks = (what: string): Decline => ({ code: "not_in_library", message: `No passage was found on ${what}.` });

  const drugs = drugsIn(question, vocabulary);
  const matter = handlingAsked(question).find(({ pattern }) => !isGiven(drugs, pattern));
  if (matter && drugs.length > 0) {
    return lacks(`${matter.id} with ${[...new Set(drugs.map(({ name }) => name))].join(" or ")}`);
  }
  const dosed = drugToDose(question, vocabulary);
  return dosed && !isGiven([dosed], wantedWording("gives-dose")) ? lacks(`the dose of ${dosed.name}`) : null;
}
