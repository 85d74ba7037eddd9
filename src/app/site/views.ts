import type { Actor } from "../../domain/access/access.js";
import type { Severity } from "../../domain/case/alerts.js";
import type { Consultation } from "../../domain/consultation/consultation.js";
import type { Feedback, ThreadSummary } from "../../domain/stores/thread-store.js";
import { Sightings } from "../access/sightings.js";
import type { Home } from "../home.js";
import { changedFacts } from "../reports/changed-facts.js";
import type { Labels } from "../reports/labels.js";
import { withoutFolders } from "../reports/server-paths.js";
import type { ConsultationView, HeldCase, PatientSummary } from "../types/views.js";

/** What is stored, as one reader gets it. */
export class Views {
  readonly sightings: Sightings;
  /** A draft's alerts never change, so each is read once while it waits. */
  private severities = new Map<string, Severity | null>();

  constructor(
    private readonly home: Home,
    readonly labels: Labels,
  ) {
    this.sightings = new Sightings(home.stores);
  }

  patient({ id, outline, owner, updatedAt, turns, held, hasEmergency }: ThreadSummary): PatientSummary {
    return { id, label: this.labels.of(outline), owner, updatedAt, turns, held, hasEmergency };
  }

  async held(): Promise<HeldCase[]> {
    const { threads, consultations } = this.home.stores;
    const cases: HeldCase[] = [];
    for (const { outline, ...summary } of await threads.held()) {
      let severity = this.severities.get(summary.id);
      if (severity === undefined) severity = (await consultations.get(summary.id))?.alerts[0]?.severity ?? null;
      cases.push({ ...summary, label: this.labels.of(outline), severity });
    }
    this.severities = new Map(cases.map(({ id, severity }) => [id, severity]));
    return cases;
  }

  async consultation(actor: Actor, consultation: Consultation): Promise<ConsultationView> {
    const { threads, consultations } = this.home.stores;
    const feedback = await threads.feedbackIn(consultation.patient, actor.name);
    return this.within(await consultations.thread(consultation.patient), actor, consultation, feedback);
  }

  async turns(actor: Actor, patient: string): Promise<ConsultationView[]> {
    const feedback = await this.home.stores.threads.feedbackIn(patient, actor.name);
    const thread = await this.home.reviews(actor).thread(patient);
    return thread.map((consultation) => this.within(thread, actor, consultation, feedback));
  }

  private within(
    thread: readonly Consultation[],
    actor: Actor,
    consultation: Consultation,
    feedback: Map<string, Feedback>,
  ): ConsultationView {
    const reject = consultation.status === "needs_review" && actor.roles.includes("reviewer");
    return {
      ...withoutFolders(consultation),
      may: { approve: reject && this.home.reviews(actor).mayApprove(consultation), reject },
      feedback: feedback.get(consultation.id) ?? null,
      qualifierNames: this.labels.namesOf(consultation.case.qualifiers),
      changedSince: changedFacts(consultation, thread, this.labels),
    };
  }
}
