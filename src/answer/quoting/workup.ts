import type { Recommendation, Statement } from "../../domain/consultation/answer.js";
import type { Evidence } from "../../domain/library/evidence.js";
import type { Vocabulary } from "../../domain/library/vocabulary.js";
import { testsIn } from "../../options/diagnostic-tests.js";
import { recommendationOf } from "./quoting.js";

const MOST_TESTS = 4;

/** For a cancer that is only suspected: the tests that the source names, those that give tissue first. */
export function workupOptions(
  evidence: readonly Evidence[],
  vocabulary: Vocabulary,
  isRefused: (name: string) => boolean,
): { recommendations: Recommendation[]; conclusion: Statement | null } {
  const tests = evidence
    .flatMap((passage) => testsIn(passage.text, vocabulary).map((test) => ({ ...test, passage })))
    .sort((a, b) => Number(b.givesTissue) - Number(a.givesTissue));
  const recommendations = tests
    .filter((test) => tests.find(({ id }) => id === test.id) === test)
    .map(({ name, passage, context, claim }) =>
      recommendationOf(name, [{ passage, claims: [...context, claim], context: [] }]),
    )
    .filter(({ name }) => !isRefused(name))
    .slice(0, MOST_TESTS);
  const [first] = recommendations;
  const text = `Confirm the diagnosis before any treatment. ${first?.name} is among the tests that the source names.`;
  return { recommendations, conclusion: first ? { text, basis: "passage", citations: first.citations } : null };
}
