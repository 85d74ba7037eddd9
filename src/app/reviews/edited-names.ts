import { dosesIn } from "../../claims/reading/doses.js";
import { answerKind } from "../../domain/case/case-facts.js";
import type { Answer, Recommendation } from "../../domain/consultation/answer.js";
import type { Grounds } from "../../domain/consultation/specialist.js";
import type { Vocabulary } from "../../domain/library/vocabulary.js";
import { advisesAgainst, isTherapy, therapiesIn } from "../../options/therapies/therapy-phrases.js";

const JOINING_WORDS = new Set("and or plus with then followed by for of in the a an therapy treatment".split(" "));

export function namesSameTherapy(one: string, other: string, vocabulary: Vocabulary): boolean {
  const [first, second] = [one, other].map((name) => [...new Set(therapiesIn(name, vocabulary))].sort().join());
  return one === other || (first !== "" && first === second && advisesAgainst(one) === advisesAgainst(other));
}

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/** The words of a name that are no therapy's. */
function otherWords(name: string, vocabulary: Vocabulary): string[] {
  const therapies = vocabulary.find(name).filter(({ concept }) => isTherapy(concept, vocabulary));
  const rest = therapies.reduceRight((text, { start, end }) => `${text.slice(0, start)} ${text.slice(end)}`, name);
  return wordsOf(rest).filter((word) => !JOINING_WORDS.has(word));
}

interface Naming {
  grounds: Grounds;
  vocabulary: Vocabulary;
  before: Answer;
  options: readonly Recommendation[];
}

/** The critic checks an option's text and trusts its name, which only code wrote. A reviewer's may say no more than the text. */
export function nameProblem(option: Recommendation, { grounds, vocabulary, before, options }: Naming): string | null {
  const { name, text, context, wording } = option;
  if (wording !== "reviewer") return null;
  const isNamesake = (other: { name: string }): boolean => other.name.toLowerCase() === name.toLowerCase();
  if (answerKind(grounds.facts) !== "factual" && options.filter(isNamesake).length > 1)
    return "Another option has its name.";
  if (before.recommendations.some((other) => other.name === name)) return null;
  const excluded = before.notApplicable.find(isNamesake);
  if (excluded) return `It is not for this patient: ${excluded.reason}`;
  if (dosesIn(name).length > 0) return "Its name gives a dose. Put that in its text, where it is checked.";
  if (advisesAgainst(name) && option.strength !== "notRecommended")
    return "Its name advises against something, and no such advice was read in its passage.";
  const said = therapiesIn(text, vocabulary);
  const own = therapiesIn(name, vocabulary);
  const namesTherapyOfText = own.every((id) => said.some((other) => vocabulary.isA(other, id)));
  if (!namesTherapyOfText || (own.length === 0 && said.length > 0 && answerKind(grounds.facts) === "management"))
    return "Its name is not the therapy that its text is about.";
  const known = new Set(wordsOf(`${text} ${context ?? ""}`));
  return otherWords(name, vocabulary).every((word) => known.has(word)) ? null : "Its name says what its text does not.";
}
