import { populationWording } from "../../applicability/wording.js";
import { strongestLevel } from "../../domain/library/evidence-level.js";
import type { Vocabulary } from "../../domain/library/vocabulary.js";
import { isPartOf, type Therapy } from "../therapies/therapy-names.js";
import { stanceWording } from "../wording.js";
import { abstractPenalty, type Offer, type Sentence, strengthOf } from "./offer.js";
import { stanceOf } from "./stance.js";

const GIVES_FIGURE = /\d(?:%| months| of \d)|\bHR\b/;

/**
 * For a passage from which no offer could be read: the therapy that heads it, with the first outcome that it reports.
 * Nothing is offered where that outcome is a failure, or where any is another therapy's gain.
 */
export function headedOffer(
  heading: Therapy,
  sentences: readonly Sentence[],
  design: readonly string[],
  vocabulary: Vocabulary,
): Offer[] {
  const outcomes = [...design, ...sentences.map(({ words }) => words)]
    .filter((words) => stanceWording("good-outcome").test(words))
    .flatMap((words) => {
      const stance = stanceOf(words, vocabulary);
      return stance ? [{ words, stance }] : [];
    });
  const isAnothers = outcomes.some(
    ({ stance: { subject, beaten } }) =>
      beaten.some((arm) => isPartOf(heading, arm)) && !(subject && isPartOf(heading, subject)),
  );
  const speaksAgainst = sentences.some(({ words }) =>
    (["advises-against", "withdrawn"] as const).some((id) => stanceWording(id).test(words)),
  );
  const [first] = outcomes;
  const claim = sentences.find(({ words }) => words === first?.words && GIVES_FIGURE.test(words));
  if (!claim || first?.stance.kind === "failed" || isAnothers || speaksAgainst) return [];
  const before = sentences.slice(0, sentences.indexOf(claim));
  const opening = before.find(({ words }) => stanceWording("study").test(words));
  const described = [...design, ...before.map(({ words }) => words)];
  const graded = `${claim.words} ${opening?.words ?? ""}`;
  return [
    {
      ...heading,
      kind: "reported",
      strength: strengthOf("reported", graded) - abstractPenalty(described),
      claims: [claim],
      context: opening ? [opening] : [],
      about: [claim.words, ...described.filter((words) => populationWording("describes-patients").test(words))],
      beaten: [],
      level: strongestLevel(claim.words) ?? strongestLevel(graded),
    },
  ];
}
