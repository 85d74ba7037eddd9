import type { ClaimFault } from "../domain/models/claims.js";
import type { Entailer } from "../domain/models/encoders.js";

/** Both are set on development claims, and not on the shipped set that measures them. */
const LEAST_CONTRADICTION = 0.9;
const LEAST_ENTAILMENT = 0.02;

/**
 * The model finds too few faithful sentences entailed to be asked that of them all. So it refuses what every premise
 * contradicts, and asks for some sign of entailment only where the sentence has words of its own.
 */
export async function entailmentFaults(
  entailer: Entailer,
  sentence: string,
  premises: readonly string[],
  ownWords: readonly string[],
): Promise<ClaimFault[]> {
  const results = await entailer.entail(sentence, premises);
  if (results.every(({ contradiction }) => contradiction >= LEAST_CONTRADICTION))
    return [{ kind: "entailment", reason: "The entailment model finds that the passage contradicts it." }];
  if (ownWords.length === 0 || results.some(({ entailment }) => entailment >= LEAST_ENTAILMENT)) return [];
  const words = ownWords.map((word) => `"${word}"`).join(", ");
  return [{ kind: "entailment", reason: `The entailment model finds nothing in the passage for ${words}.` }];
}
