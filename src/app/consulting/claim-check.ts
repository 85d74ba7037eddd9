import type { ThreadMemory } from "../../domain/case/redacted-text.js";
import { OncoAgentError } from "../../domain/errors.js";
import { hasWords } from "../case-text.js";
import type { Parts } from "../parts.js";
import type { ClaimCheck } from "../types/public.js";

/** In characters. A passage of the library has at most 6,000. */
const LONGEST = { claim: 4_000, passage: 20_000 };

function checked(part: keyof typeof LONGEST, text: string): string {
  if (typeof text !== "string" || !hasWords(text))
    throw new OncoAgentError("invalid_argument", `The ${part} is empty.`);
  if (text.length <= LONGEST[part]) return text;
  const limit = LONGEST[part].toLocaleString("en-US");
  throw new OncoAgentError("invalid_argument", `The ${part} is over ${limit} characters. Check it in parts.`);
}

/** The rules read the texts as they are. A model reads them only once they are redacted. Nothing is stored. */
export async function checkClaim(parts: Parts, claim: string, passage: string): Promise<ClaimCheck> {
  const words = checked("claim", claim);
  const sources = [{ text: checked("passage", passage), context: [] }];
  let memory: ThreadMemory | undefined;
  async function redact(text: string): Promise<string> {
    const redacted = await parts.reading().redactor.redact(text, memory);
    memory = redacted.memory;
    return redacted.text;
  }
  const checker = parts.checker();
  const { faults, notes } = await checker.byRules(words, sources);
  const all = faults.length > 0 ? faults : await checker.byModels(words, sources, { redact });
  // A model that is not installed is the operator's to mend, and no verdict on the claim.
  if (all.some(({ kind }) => kind === "unchecked")) await parts.entailment();
  return { supported: all.length === 0, reasons: all.map(({ reason }) => reason), notes };
}
