import type { Recommendation } from "../../domain/consultation/answer.js";
import type { Disagreement, Extract, Retrieval } from "../../domain/consultation/retrieval.js";
import { recommendationOf, rejectionOf } from "./quoting.js";

function quotes(recommendation: Recommendation, { evidence, claims }: Extract): boolean {
  return claims.every((claim) =>
    recommendation.quotes.some(
      (quote) => quote.role === "claim" && quote.evidence === evidence && quote.start === claim.start,
    ),
  );
}

/** Puts the two sides of each disagreement next to each other, in the place of the first that the answer had. */
export function withBothSides(
  recommendations: readonly Recommendation[],
  { evidence, disagreements = [] }: Retrieval,
  areOptions: boolean,
): Recommendation[] {
  const withPair = (shown: readonly Recommendation[], { over, sides }: Disagreement): Recommendation[] => {
    const pair = sides.flatMap((side, index): Recommendation[] => {
      const passage = evidence.find(({ id }) => id === side.evidence);
      if (!passage) return [];
      const isAgainst = over === "use" && index === 1;
      const isSide = ({ strength }: Recommendation): boolean =>
        !areOptions || isAgainst === (strength === "notRecommended");
      const present = shown.find((own) => quotes(own, side) && isSide(own));
      if (present) return [present];
      const name = `${isAgainst ? rejectionOf(side.name) : side.name} (${passage.title}, ${passage.date ?? "undated"})`;
      const quoted = recommendationOf(name, [{ passage, claims: side.claims, context: [] }]);
      if (!areOptions) return [quoted];
      return [
        { ...quoted, strength: isAgainst ? "notRecommended" : "mayBeConsidered", line: null, contraindications: [] },
      ];
    });
    const place = shown.findIndex((own) => pair.includes(own));
    const before = place < 0 && areOptions ? shown : shown.slice(0, Math.max(0, place));
    return [...new Set([...before, ...shown.filter((own) => pair.includes(own)), ...pair, ...shown])];
  };
  return disagreements.reduce(withPair, [...recommendations]);
}
