import type { RedactedText, ThreadMemory } from "../../domain/case/redacted-text.js";
import type { ConsultationStore } from "../../domain/stores/consultation-store.js";
import { checkedCase, hasWords } from "../case-text.js";
import type { Parts } from "../parts.js";

/** Redacts what is written about a patient, knowing the names in the thread. It stores nothing before `remember`. */
export class ThreadRedactor {
  private memory: ThreadMemory | undefined;

  constructor(
    private readonly parts: Parts,
    private readonly store: ConsultationStore,
    private readonly patient: string,
  ) {}

  async redact(text: string): Promise<RedactedText> {
    const known = this.memory ?? (await this.store.memory(this.patient));
    const redacted = await this.parts.reading().redactor.redact(checkedCase(text), known);
    this.memory = redacted.memory;
    return redacted.text;
  }

  /** Null, and no model is loaded, where it has no words. */
  async comment(text: string): Promise<RedactedText | null> {
    return hasWords(text) ? this.redact(text) : null;
  }

  async remember(store: ConsultationStore): Promise<void> {
    if (this.memory) await store.remember(this.patient, this.memory);
  }
}
