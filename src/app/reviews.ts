import type { ConsultationGraph } from "../agent/graph.js";
import type { Consultation, Decision } from "../domain/consultation.js";
import { type ConsultationStore, checkpointThread } from "../domain/consultation-store.js";
import { OncoAgentError } from "../domain/errors.js";
import { checkedCase } from "./case-text.js";
import { resultOf } from "./consultations.js";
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
    const held: Consultation[] = [];
    for (const consultation of await this.store.held()) held.push(await this.carriedOut(consultation));
    return held.filter(({ status }) => status === "needs_review");
  }

  async get(id: string): Promise<Consultation> {
    const consultation = await this.store.get(id.trim().toLowerCase());
    if (!consultation)
      throw new OncoAgentError(
        "unknown_review",
        "There is no such consultation. For their ids, run: oncoagent review list",
      );
    return this.carriedOut(consultation);
  }

  mayApprove({ owner }: Consultation): boolean {
    return !this.reviewer.secondPerson || owner !== this.reviewer.name;
  }

  async decide(id: string, verdict: Decision["verdict"], comment?: string): Promise<Consultation> {
    const consultation = await this.get(id);
    if (!consultation.review)
      throw new OncoAgentError("unknown_review", "That consultation was never held for review.");
    if (verdict === "approved" && consultation.status === "needs_review" && !this.mayApprove(consultation)) {
      throw new OncoAgentError(
        "second_reviewer_required",
        "This site requires that someone other than the asker approves a case.",
      );
    }
    const redacted = /[\p{L}\p{N}]/u.test(comment ?? "")
      ? await this.parts.reading().redactor.redact(checkedCase(comment ?? ""))
      : null;
    const decision = {
      verdict,
      reviewer: this.reviewer.name,
      comment: redacted?.text ?? null,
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

  /** Resumes the graph on a recorded decision. If the process that recorded it died, whoever looks next does so. */
  private async carriedOut(consultation: Consultation): Promise<Consultation> {
    const decision = consultation.review?.decision;
    if (consultation.status !== "needs_review" || !decision) return consultation;
    const state = await this.graph.resume(checkpointThread(consultation), decision);
    const settled = { ...consultation, ...resultOf(state) };
    await this.store.settle(settled);
    return settled;
  }
}
