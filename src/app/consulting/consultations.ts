import { randomUUID } from "node:crypto";
import type { ConsultationGraph } from "../../agent/graph.js";
import type { Turn } from "../../agent/state.js";
import type { RunOptions } from "../../agent/steps.js";
import { readWithTerminology } from "../../cases/read-with-terminology.js";
import type { Actor } from "../../domain/access/access.js";
import type { CaseFacts } from "../../domain/case/case-facts.js";
import type { Redaction } from "../../domain/case/redacted-text.js";
import type { Consultation } from "../../domain/consultation/consultation.js";
import type { EarlierTurn } from "../../domain/consultation/specialist.js";
import { OncoAgentError } from "../../domain/errors.js";
import type { Evidence } from "../../domain/library/evidence.js";
import { checkpointThread, unknownPatient } from "../../domain/stores/consultation-store.js";
import type { Records } from "../../domain/stores/records.js";
import { openShelf } from "../../retrieval/shelf.js";
import type { Stores } from "../../storage/stores/stores.js";
import { record } from "../auditing.js";
import { checkedCase, checkedText } from "../case-text.js";
import type { DraftingParts, Parts } from "../parts.js";
import { createPatient } from "../patient-ids.js";
import { askedIn, recordedFacts } from "../records/record-turn.js";
import { forgetRecord } from "../records/waiting-records.js";
import { recordWeighings } from "../trust/recording.js";
import type { AskOptions, OpenOptions } from "../types/public.js";
import { recordOf } from "./consultation-record.js";
import { correctedTurn } from "./corrected-turn.js";
import { preparedCase } from "./prepared-case.js";
import { checkManner, type Manner, type Ready, TurnIntake } from "./ready-turn.js";
import { chartsOf } from "./thread-charts.js";

/** As many as the fullest prompt holds. */
const TURNS_RECALLED = 8;

interface Prepared {
  turn: Turn;
  versions: DraftingParts["versions"];
  /** By `performance.now()`. */
  startedAt: number;
}

type About = Pick<Consultation, "id" | "patient">;

export function historyOf(thread: readonly Consultation[]): EarlierTurn[] {
  return thread.slice(-TURNS_RECALLED).map(({ case: { text }, status, answer }) => ({
    text,
    offered: status === "answered" ? (answer?.recommendations.map(({ name }) => name) ?? []) : [],
  }));
}

export class Consultations {
  readonly intake: TurnIntake;

  constructor(
    private readonly stores: Stores,
    private readonly parts: Parts,
    private readonly graph: ConsultationGraph,
    private readonly actor: Actor,
  ) {
    this.intake = new TurnIntake(stores, parts, actor);
  }

  async ask(text: string, options: AskOptions = {}): Promise<Consultation> {
    if (options.bundle === undefined) return this.run(await this.intake.ready(text, options), options);
    const admitted = await this.intake.admit(options.bundle);
    return this.run(await this.intake.readyOnRecord(admitted, text, options), options);
  }

  async search(
    text: string,
    { audience = "clinician", onNotice }: Pick<Manner & OpenOptions, "audience" | "onNotice"> = {},
  ): Promise<Evidence[]> {
    checkManner({ audience });
    const written = checkedCase(text);
    await openShelf(this.stores.library, audience);
    await this.parts.warmUp();
    const { terminology } = this.parts.reading();
    const redacted = await preparedCase(this.parts, written);
    await this.parts.annotator().refresh();
    const { retriever } = await this.parts.drafting();
    const facts = await readWithTerminology(redacted.text, null, terminology);
    try {
      return await retriever.search(redacted.text, facts, audience, onNotice);
    } finally {
      // The retrievers' health is not worth a search.
      await this.parts.runner.save().catch(() => {});
    }
  }

  async redact(written: string): Promise<Redaction> {
    const { text, findings } = await this.parts.reading().redactor.redact(checkedText(written));
    return { text, findings };
  }

  async run(ready: Ready, options: RunOptions): Promise<Consultation> {
    const { followed, memory } = ready;
    const turn = await this.turnOf(ready);
    const about = { id: randomUUID(), patient: followed ?? (await createPatient(this.stores, this.actor.name)) };
    try {
      if (memory) await this.stores.consultations.remember(about.patient, memory);
      return await this.answer(ready, turn, about, options);
    } catch (error) {
      const fault = options.signal?.aborted
        ? new OncoAgentError("cancelled", "The consultation was cancelled.")
        : error;
      await this.abandon(about, followed, fault instanceof OncoAgentError ? fault.code : "internal");
      throw fault;
    }
  }

  /** The graph's input, from the thread as it stands now. */
  async turnOf(ready: Ready): Promise<Prepared> {
    const startedAt = performance.now() - ready.milliseconds;
    const { followed, text, correction, tier = null, audience = "clinician" } = ready;
    const earlier = followed ? await this.factsSoFar(followed) : null;
    const { core } = this.parts.reading().terminology;
    const corrected =
      correction &&
      correctedTurn({ text, read: correction.read, latest: earlier ?? correction.read }, correction.values, core);
    const asked = corrected ? { text, earlier: null, corrected } : { text, earlier };
    await this.parts.annotator().refresh();
    const { versions, tiers = {} } = await this.parts.drafting();
    const thread = followed ? await this.stores.consultations.thread(followed) : [];
    const history = Object.keys(tiers).length > 0 ? historyOf(thread) : [];
    const { record } = ready.kept;
    const read =
      record && ready.recorded && recordedFacts({ text, disease: ready.recorded.disease, record }, thread, core);
    const fromRecord = record && {
      corrected: corrected ?? read?.facts,
      recorded: { asked: askedIn(text, record), notes: read?.notes ?? record.notes },
    };
    const charts = chartsOf(thread, asked, core, record);
    return { turn: { ...asked, ...fromRecord, tier, audience, history, charts }, versions, startedAt };
  }

  /** Runs the graph on a thread that exists, and stores the consultation, unless `check` throws in that transaction. */
  async answer(
    { kept, recorded }: Ready,
    { turn, versions, startedAt }: Prepared,
    about: About,
    { signal, onStep, onAlerts }: RunOptions,
    check?: (records: Records) => Promise<void>,
  ): Promise<Consultation> {
    try {
      const state = await this.graph.start(checkpointThread(about), turn, { signal, onStep, onAlerts });
      const milliseconds = Math.round(performance.now() - startedAt);
      const consultation = {
        ...recordOf(state, { ...about, owner: this.actor.name }, versions),
        ...kept,
        ...(kept.record && { record: { ...kept.record, notes: turn.recorded?.notes ?? [] } }),
        milliseconds,
      };
      const detail = { status: consultation.status, tier: consultation.routing.tier, corrected: "corrections" in kept };
      await this.stores.atomically(async (records) => {
        await check?.(records);
        await records.consultations.add(consultation);
        if (recorded?.key) await records.threads.linkRecord(about.patient, recorded.key);
        if (recorded?.waiting) await forgetRecord(records, this.actor, recorded.waiting);
        await record(records, this.actor, "consultation.asked", { patient: about.patient, subject: about.id, detail });
      });
      await recordWeighings(this.stores, this.parts.trust, [state.retrieval, ...state.reports], about.id);
      return consultation;
    } finally {
      // The tools' health is not worth a consultation.
      await this.parts.runner.save().catch(() => {});
    }
  }

  /** A thread that never got a turn, or was deleted meanwhile, must leave no checkpoint behind. */
  async abandon({ id, patient }: About, followed: string | null, code: string): Promise<void> {
    const store = this.stores.consultations;
    const wasDeleted = followed !== null && !(await store.patient(followed));
    if (!followed || wasDeleted) await store.deletePatient(patient).catch(() => false);
    if (wasDeleted) await store.purge();
    // The fault may be the disk's, and is then the one to report.
    await record(this.stores, this.actor, "consultation.failed", { patient, subject: id, detail: { code } }).catch(
      () => {},
    );
  }

  private async factsSoFar(id: string): Promise<CaseFacts | null> {
    const patient = await this.stores.consultations.patient(id);
    if (!patient) throw unknownPatient();
    if (!patient.latestCase) return null;
    const { text: _text, ...facts } = patient.latestCase;
    return facts;
  }
}
