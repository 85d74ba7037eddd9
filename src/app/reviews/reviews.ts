import type { ConsultationGraph } from "../../agent/graph.js";
import { groundsIn } from "../../agent/next-draft.js";
import { written } from "../../agent/state.js";
import { toolFindings, toolFlags } from "../../agent/tool-findings.js";
import { forAudience } from "../../answer/audiences/audiences.js";
import { withAlerts } from "../../answer/option-alerts.js";
import { readChart } from "../../cases/chart/read-chart.js";
import type { Actor } from "../../domain/access/access.js";
import type { Consultation, Decision } from "../../domain/consultation/consultation.js";
import type { Objection } from "../../domain/consultation/specialist.js";
import { OncoAgentError } from "../../domain/errors.js";
import { type ConsultationStore, checkpointThread, unknownPatient } from "../../domain/stores/consultation-store.js";
import type { Stores } from "../../storage/stores/stores.js";
import { record, refused } from "../auditing.js";
import { resultOf } from "../consulting/consultation-record.js";
import { ThreadRedactor } from "../consulting/thread-redactor.js";
import type { Parts } from "../parts.js";
import type { Edit } from "../types/views.js";
import { checkedEdit, editedDraft } from "./edited-draft.js";
import { unseenFindings } from "./edited-findings.js";

interface Reviewer {
  actor: Actor;
  /** The site's rule that nobody approves their own case. */
  secondPerson: boolean;
}

function alreadyDecided({ review }: Consultation): OncoAgentError {
  const earlier = review?.decision;
  return new OncoAgentError(
    "already_decided",
    `That consultation was already ${earlier?.verdict} by ${earlier?.reviewer}.`,
  );
}

export class Reviews {
  private readonly store: ConsultationStore;

  constructor(
    private readonly stores: Stores,
    private readonly parts: Parts,
    private readonly graph: ConsultationGraph,
    private readonly reviewer: Reviewer,
  ) {
    this.store = stores.consultations;
  }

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

  /** A patient's consultations, oldest first, with every decision carried out. */
  async thread(patient: string): Promise<Consultation[]> {
    const thread: Consultation[] = [];
    for (const stored of await this.store.thread(patient)) {
      const consultation = await this.carriedOut(stored);
      if (!consultation) throw unknownPatient();
      thread.push(consultation);
    }
    return thread;
  }

  /** The names of the options that its reviewer was shown, which a rejection or an edit takes out of its record. */
  async draftedOptions(consultation: Consultation): Promise<string[]> {
    const state = await this.graph.state(checkpointThread(consultation));
    return state?.passed?.recommendations.map(({ name }) => name) ?? [];
  }

  mayApprove({ owner }: Consultation): boolean {
    return !this.reviewer.secondPerson || owner.toLowerCase() !== this.reviewer.actor.name.toLowerCase();
  }

  async decide(id: string, verdict: Decision["verdict"], comment = ""): Promise<Consultation> {
    const consultation = await this.awaiting(id, verdict);
    return this.claim(consultation, { verdict }, comment, this.redactorFor(consultation));
  }

  /** Releases the reviewer's version if the critic passes it. If not, it gives the objections and changes nothing. */
  async edit(id: string, given: Edit, comment = ""): Promise<Consultation | Objection[]> {
    const consultation = await this.awaiting(id, "approved");
    const shown = written(consultation.answer ?? undefined);
    if (shown.recommendations.length === 0)
      throw new OncoAgentError("invalid_argument", "Only a panel's result is held here. Approve or reject it.");
    const edit = checkedEdit(given, shown);
    const state = await this.graph.state(checkpointThread(consultation));
    if (!state) throw unknownPatient();
    const redactor = this.redactorFor(consultation);
    const vocabulary = this.parts.reading().vocabulary;
    const chart = state.turn?.charts?.whole ?? readChart([consultation.case], vocabulary);
    const grounds = { ...groundsIn(state), facts: consultation.case, chart };
    const { actor } = this.reviewer;
    const drafts = { shown, checked: written(state.drafts.at(-1)) };
    const edited = await editedDraft(edit, drafts, { grounds, vocabulary, redactor, reviewer: actor.name });
    if (!edited) return this.claim(consultation, { verdict: "approved" }, comment, redactor);

    const { critic, toolbox } = await this.parts.drafting();
    const draft = withAlerts(edited.draft, await toolbox.forOptions(grounds, edited.draft.recommendations, {}));
    const critique = await critic.check(draft, grounds);
    await this.parts.runner.save();
    const findings = toolFindings(state, critique);
    const unseen = unseenFindings(findings.alerts, consultation.alerts, comment);
    const objections = [...edited.objections, ...critique.objections, ...unseen];
    if (objections.length > 0) {
      const about = { patient: consultation.patient, subject: consultation.id };
      await record(this.stores, actor, "review.edit_refused", { ...about, detail: { objections: objections.length } });
      return objections;
    }
    const presented = forAudience(draft, grounds, vocabulary);
    const answer = {
      ...presented,
      warnings: [...toolFlags(state, critique), ...presented.warnings, ...(critique.flags ?? [])],
    };
    return this.claim(
      consultation,
      { verdict: "approved", edit: { answer, notes: critique.notes ?? [], findings } },
      comment,
      redactor,
    );
  }

  private redactorFor({ patient }: Consultation): ThreadRedactor {
    return new ThreadRedactor(this.parts, this.store, patient);
  }

  /** A consultation on which this reviewer may give this verdict now. */
  private async awaiting(id: string, verdict: Decision["verdict"]): Promise<Consultation> {
    const consultation = await this.get(id);
    if (!consultation.review)
      throw new OncoAgentError("unknown_review", "That consultation was never held for review.");
    if (consultation.review.decision) throw alreadyDecided(consultation);
    if (verdict === "rejected" || this.mayApprove(consultation)) return consultation;
    const fault = new OncoAgentError(
      "second_reviewer_required",
      "This site requires that someone other than the asker approves a case.",
    );
    const about = { patient: consultation.patient, subject: consultation.id };
    throw await refused(this.stores, this.reviewer.actor, "approve", fault, about);
  }

  /** LangGraph would run two resumes at once, so the decision is first claimed in our own table. */
  private async claim(
    { id, patient }: Consultation,
    choice: Pick<Decision, "verdict" | "edit">,
    comment: string,
    redactor: ThreadRedactor,
  ): Promise<Consultation> {
    const { actor } = this.reviewer;
    const decision = {
      ...choice,
      reviewer: actor.name,
      comment: await redactor.comment(comment),
      decidedAt: new Date().toISOString(),
    };
    const claimed = await this.stores.atomically(async (records) => {
      if (!(await records.consultations.claim(id, decision))) return false;
      await redactor.remember(records.consultations);
      await record(records, actor, choice.edit ? "review.edited" : `review.${choice.verdict}`, {
        patient,
        subject: id,
      });
      return true;
    });
    const decided = await this.get(id);
    if (claimed) return decided;
    throw alreadyDecided(decided);
  }

  /**
   * Resumes the graph on a recorded decision. If the process that recorded it died, whoever looks next does so.
   * Undefined where the patient was deleted meanwhile.
   */
  async carriedOut(consultation: Consultation): Promise<Consultation | undefined> {
    const decision = consultation.review?.decision;
    if (consultation.status !== "needs_review" || !decision) return consultation;
    try {
      const state = await this.graph.resume(checkpointThread(consultation), decision);
      const { edit } = decision;
      const checked = edit?.answer.author && {
        checks: [...(consultation.checks ?? []), { author: edit.answer.author, objections: [], notes: edit.notes }],
      };
      await this.store.settle({ ...consultation, ...resultOf(state), ...edit?.findings, ...checked });
    } catch (error) {
      if (await this.store.get(consultation.id)) throw error;
    }
    const settled = await this.store.get(consultation.id);
    if (settled) return settled;
    // The resume may have written checkpoints after the deletion removed them.
    await this.store.deletePatient(consultation.patient);
    await this.store.purge();
    return undefined;
  }
}
