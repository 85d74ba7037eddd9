import type { ClaimFault } from "../../domain/models/claims.js";
import type { Comparison, Sentence } from "../reading/reading.js";
import type { Token } from "../reading/tokens.js";
import { wording } from "../reading/wording.js";
import { keyOf } from "../reading/words.js";

/** A change of dose that is told in words has no figure for the quantity rule to check. */
const CHANGES = ["dose-multiplied", "dose-raised", "dose-lowered", "dose-stopped", "dose-unlimited"] as const;

const ROUTES = "intravenous oral subcutaneous intramuscular intrathecal intraperitoneal intravesical intraventricular";

function changeProblems({ claim, passage }: Comparison): string[] {
  // "The lower dose, 100 mg" only points at a figure, which is checked.
  const givesDose = claim.tokens.some(({ quantity }) => quantity?.kind === "dose");
  const doses = new Set(passage.flatMap(({ tokens }) => tokens.filter(isDose).map(({ key }) => key)));
  return CHANGES.flatMap((change) => {
    const said = wording(change).exec(claim.text)?.[0];
    if (!said || passage.some(({ text }) => wording(change).test(text))) return [];
    const comparesDoses = doses.size > 1 && (change === "dose-raised" || change === "dose-lowered");
    const isDescribed = comparesDoses && (givesDose || /^(?:higher|lower|larger|smaller)\b/i.test(said));
    return isDescribed ? [] : `The passage does not say "${said.trim()}".`;
  });
}

const isDose = ({ quantity }: Token): boolean => quantity?.kind === "dose";

function cautions({ text }: Sentence): boolean {
  return wording("warns").test(text) || wording("lethal").test(text);
}

/** A route must be one that the passage gives, and not one that it names only to warn of it. */
function routeProblems({ claim, passage }: Comparison): string[] {
  if (cautions(claim)) return [];
  const routes = ROUTES.split(" ").map(keyOf);
  const isRoute = ({ key, negated }: Token) => routes.includes(key) && !negated;
  const given = passage.filter((sentence) => !cautions(sentence)).flatMap(({ tokens }) => tokens.filter(isRoute));
  const named = passage.flatMap(({ tokens }) => tokens);
  return claim.tokens
    .filter((route) => isRoute(route) && !given.some(({ key }) => key === route.key))
    .filter((route) => named.some(({ key }) => key === route.key))
    .map(({ text }) => `The passage warns against "${text}".`);
}

/** A ceiling is no dose to give. */
function ceilingProblems({ claim, passage }: Comparison): string[] {
  const isCeiling = (dose: Token, { text }: Sentence) => wording("ceiling-before").test(text.slice(0, dose.start));
  if (wording("ceiling").test(claim.text)) return [];
  return claim.tokens.filter(isDose).flatMap((dose) => {
    const stated = passage.flatMap((sentence) =>
      sentence.tokens.filter(({ key }) => key === dose.key).map((same) => isCeiling(same, sentence)),
    );
    const isOnlyCeiling = stated.length > 0 && stated.every(Boolean) && dose.quantity?.bound !== "below";
    return isOnlyCeiling ? `"${dose.text}" is a ceiling or a running total in the passage.` : [];
  });
}

/** A medicine is given as the passage gives it: by that route, at no other dose, and within its ceiling. */
export function administrationFaults(comparison: Comparison): ClaimFault[] {
  return [
    ...[...changeProblems(comparison), ...ceilingProblems(comparison)].map((reason) => ({
      kind: "quantity" as const,
      reason,
    })),
    ...routeProblems(comparison).map((reason) => ({ kind: "polarity" as const, reason })),
  ];
}
