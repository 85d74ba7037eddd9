import { randomUUID } from "node:crypto";
import type { RunOptions } from "../../agent/steps.js";
import type { Consultation } from "../../domain/consultation/consultation.js";
import { DAY_MS } from "../../domain/day.js";
import { OncoAgentError } from "../../domain/errors.js";
import { checkpointThread, unknownPatient } from "../../domain/stores/consultation-store.js";
import type { Records } from "../../domain/stores/records.js";
import type { Stores } from "../../storage/stores/stores.js";
import { createPatient } from "../patient-ids.js";
import type { Consultations } from "./consultations.js";
import type { Ready } from "./ready-turn.js";

const KIND = "live/turn";
/** Long enough for whoever takes its job over to learn how it ended. */
const CLOSED_MS = DAY_MS;

interface KeptTurn {
  patient: string;
  followed: string | null;
  /** Null once it is closed. */
  ready: Ready | null;
  /** Each has a consultation id, and so checkpoints, of its own. Only the last may be stored. */
  attempts: string[];
}

/** Redacted turns that wait in the database, each under its job's id, so that any replica can answer one, once. */
export class KeptTurns {
  constructor(
    private readonly stores: Stores,
    private readonly consultations: Consultations,
  ) {}

  keep(job: string, ready: Ready, owner: string): Promise<void> {
    return this.stores.atomically(async (records) => {
      const { followed, memory } = ready;
      const patient = followed ?? (await createPatient(records, owner));
      if (memory) await records.consultations.remember(patient, memory);
      await records.values.put(KIND, job, { patient, followed, ready, attempts: [] } satisfies KeptTurn, { patient });
    });
  }

  async patientOf(job: string): Promise<string> {
    const turn = await this.stores.values.get<KeptTurn>(KIND, job);
    if (!turn) throw unknownPatient();
    return turn.patient;
  }

  async answer(job: string, options: RunOptions): Promise<Consultation> {
    const id = randomUUID();
    const { turn, answered } = await this.unlessAnswered(job, ({ attempts }) => ({ attempts: [...attempts, id] }));
    if (answered) return answered;
    if (!turn?.ready) throw unknownPatient();
    const { ready, patient } = turn;
    const checkIsLast = async ({ values }: Records) => {
      const now = await values.get<KeptTurn>(KIND, job);
      if (!now) throw unknownPatient();
      if (!now.ready || now.attempts.at(-1) !== id)
        throw new OncoAgentError("cancelled", "The consultation was cancelled, or another replica took it over.");
    };
    try {
      const prepared = await this.consultations.turnOf(ready);
      return await this.consultations.answer(ready, prepared, { id, patient }, options, checkIsLast);
    } catch (error) {
      // A commit may have gone through although its reply was lost.
      if (!(await this.stores.consultations.get(id))) await this.forgetCheckpoints(patient, [id]);
      throw error;
    }
  }

  /** Gives its consultation, if it has one. No attempt is stored after this, and none leaves anything behind. */
  async close(job: string, faultCode: string): Promise<Consultation | undefined> {
    const { turn, answered } = await this.unlessAnswered(job, () => ({ ready: null }));
    if (!turn) return undefined;
    const { patient, followed, attempts } = turn;
    await this.forgetCheckpoints(
      patient,
      attempts.filter((id) => id !== answered?.id),
    );
    const expiresAt = new Date(Date.now() + CLOSED_MS);
    await this.stores.values.replace(KIND, job, turn, { ...turn, ready: null }, { patient, expiresAt });
    if (!answered) await this.consultations.abandon({ id: attempts.at(-1) ?? job, patient }, followed, faultCode);
    return answered;
  }

  private unlessAnswered(
    job: string,
    change: (turn: KeptTurn) => Partial<KeptTurn>,
  ): Promise<{ turn?: KeptTurn; answered?: Consultation }> {
    return this.stores.atomically(async ({ values, consultations }) => {
      const found = await values.get<KeptTurn>(KIND, job);
      if (!found) return {};
      const last = found.attempts.at(-1);
      const answered = last === undefined ? undefined : await consultations.get(last);
      if (answered) return { turn: found, answered };
      const turn = { ...found, ...change(found) };
      await values.put(KIND, job, turn, { patient: turn.patient });
      return { turn };
    });
  }

  private async forgetCheckpoints(patient: string, attempts: readonly string[]): Promise<void> {
    for (const id of attempts) await this.stores.checkpointer.deleteThread(checkpointThread({ patient, id }));
  }
}
