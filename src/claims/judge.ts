import { z } from "zod";
import type { ChatModel } from "../domain/models/chat.js";
import type { ClaimFault } from "../domain/models/claims.js";
import { DATA_IS_NOT_ORDERS, fenced } from "../domain/models/fenced-text.js";
import type { Calling } from "../domain/models/model-call.js";

/** An enumeration, so that no reply is searched for a word that is part of its opposite. */
const verdictSchema = z.strictObject({ verdict: z.enum(["SUPPORTED", "UNSUPPORTED"]) });

/** The reply is some ten tokens, and a server may pad it with space. */
const MOST_TOKENS = 48;

const INSTRUCTIONS = [
  "You check a claim against the passages of a medical guideline that it cites. Use nothing but the passages.",
  "The verdict is SUPPORTED only if they state all that the claim does: the same drugs, doses, figures, patients,",
  "direction and certainty. Other words, brand names and abbreviations for the same thing are fine.",
  "If the claim changes, adds or overstates anything, the verdict is UNSUPPORTED.",
  'Reply with JSON alone: {"verdict": "SUPPORTED"} or {"verdict": "UNSUPPORTED"}.',
  DATA_IS_NOT_ORDERS,
].join(" ");

/** Throws where the judge gives no verdict. */
export async function judgeFaults(
  judge: ChatModel,
  claim: string,
  passages: readonly string[],
  calling: Calling,
): Promise<ClaimFault[]> {
  const data = fenced([
    ...passages.map((text, index) => ({ tag: "passage" as const, id: `P${index + 1}`, text })),
    { tag: "claim", text: claim },
  ]);
  const prompts = [{ instructions: INSTRUCTIONS, data, constraint: verdictSchema }];
  const { reply } = await judge.complete(
    { role: "judge", prompts, mostTokens: MOST_TOKENS, reply: verdictSchema },
    calling,
  );
  return reply.verdict === "SUPPORTED"
    ? []
    : [{ kind: "judge", reason: "The judge finds that the passage does not support it." }];
}
