import type { Redactor, ThreadMemory } from "../../domain/case/redacted-text.js";
import { checkedCase } from "../case-text.js";
import type { Parts } from "../parts.js";

/** A site's rewrites follow redaction, so that none can hide the cue of an identifier. */
export async function preparedCase(parts: Parts, text: string, memory?: ThreadMemory): ReturnType<Redactor["redact"]> {
  const { redactor, terminology } = parts.reading();
  const redacted = await redactor.redact(text, memory);
  const rewritten = terminology.rewrite(redacted.text);
  if (rewritten === redacted.text) return redacted;
  const again = await redactor.redact(checkedCase(rewritten), redacted.memory);
  return { ...again, findings: [...redacted.findings, ...again.findings] };
}
