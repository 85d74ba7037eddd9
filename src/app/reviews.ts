import type { ConsultationGraph } from "../agent/graph.js";
import type { Consultation, Decision } from "../domain/consultation.js";
import { type ConsultationStore, checkpointThread } from "../domain/consultation-store.js";
import { OncoAgentError } from "../domain/errors.js";
import type { RedactedText } from "../domain/redacted-text.js";
import { checkedCase, hasWords } from "./case-text.js";
import { resultOf } from "./consultation-record.js";
import type { Parts } from "./parts.js";

export interface Reviewer {
  name: string;
  /** The site's rule that nobody approves their own case. */
  secondPerson: boolean;
}

export class Reviews {
  constructor(
    private readonly store: ConsultationStore,
    private readonly parts: Parts,
    private readonly graph: ConsultationGraph,
    private readonly reviewer: Reviewer,
  ) {}

  /** What waits for a decision, oldest first. */
  async list(): Promise<Consultation[]> {
    const held = await this.store.held();
    for (const consultation of held) await this.carriedOut(consultation);
    return held.filter(({ review }) => !review?.decision);
  }

  async get(id: string): Promise<Consultation> {
    const stored = await this.store.get(id.trim().toLowerCase());
    const consultation = stored && (await this.carriedOut(stored));
    if (consultation) return consultation;
    throw new OncoAgentError(
      "unknown_review",
      "There is no such consultation, whose id is not its patient's. For their ids, run: oncoagent review list",
    );
  }

  mayApprove({ owner }: Consultation): boolean {
    return !this.reviewer.secondPerson || owner !== this.reviewer.name;
  }

  async decide(id: string, verdict: Decision["verdict"], comment = ""): Promise<Consultation> {
    const consultation = await this.get(id);
    if (!consultation.review)
      throw new OncoAgentError("unknown_review", "That consultation was never held for review.");
    if (verdict === "approved" && consultation.status === "needs_review" && !this.mayApprove(consultation)) {
      throw new OncoAgentError(
        "second_reviewer_required",
        "This site requires that someone other than the asker approves a case.",
      );
    }
    const decision = {
      verdict,
      reviewer: this.reviewer.name,
      comment: await this.redactedComment(comment, consultation.patient),
      decidedAt: new Date().toISOString(),
    };
    // LangGraph would run two resumes at once, so the decision is first claimed in our own table.
    const claimed = await this.store.claim(consultation.id, decision);
    const decided = await this.get(consultation.id);
    if (claimed) return decided;
    const earlier = decided.review?.decision;
    throw new OncoAgentError(
      "already_decided",
      `That consultation was already ${earlier?.verdict} by ${earlier?.reviewer}.`,
    );
  }

  private async redactedComment(comment: string, patient: string): Promise<RedactedText | null> {
    if (!hasWords(comment)) return null;
    const { redactor } = this.parts.reading();
    const { text, memory } = await redactor.redact(checkedCase(comment), await this.store.memory(patient));
    await this.store.remember(patient, memory);
    return text;
  }

  /**
   * Resumes the graph on a recorded decision. If the process that recorded it died, whoever looks next does so.
   * Undefined where the patient was deleted meanwhile.
   */
  private async carriedOut(consultation: Consultation): Promise<Consultation | undefined> {
    const decision = consultation.review?.decision;
    if (consultation.status !== "needs_review" || !decision) return consultation;
    try {
      const state = await this.graph.resume(checkpointThread(consultation), decision);
      await this.store.settle({ ...consultation, ...resultOf(state) });
    } catch (error) {
      if (await this.store.get(consultation.id)) throw error;
    }
    const settled = await this.store.get(consultation.id);
    // The resume may have written checkpoints after the deletion removed them.
    if (!settled) await this.store.deletePatient(consultation.patient);
    return settled;
  }
}
