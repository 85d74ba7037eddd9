import type { Actor } from "../../domain/access/access.js";
import type { CaseFacts } from "../../domain/case/case-facts.js";
import type { Corrections } from "../../domain/case/corrections.js";
import type { RedactedText, ThreadMemory } from "../../domain/case/redacted-text.js";
import { AUDIENCES } from "../../domain/consultation/audience.js";
import type { Consultation } from "../../domain/consultation/consultation.js";
import { OncoAgentError } from "../../domain/errors.js";
import { unknownPatient } from "../../domain/stores/consultation-store.js";
import { openShelf } from "../../retrieval/shelf.js";
import type { Stores } from "../../storage/stores/stores.js";
import { checkedCase, checkedQuestion } from "../case-text.js";
import type { Parts } from "../parts.js";
import { patientId } from "../patient-ids.js";
import { type AdmittedRecord, admitBundle } from "../records/admitted-record.js";
import { type Recorded, recordedTurn, threadOfRecord } from "../records/record-turn.js";
import type { AskOptions } from "../types/public.js";
import { type CorrectedValues, namedCorrections } from "./correction-names.js";
import { preparedCase } from "./prepared-case.js";

export type Manner = Omit<AskOptions, "patient" | "fileName" | "bundle">;

/** A turn whose text is redacted. It is plain JSON, so it can be stored, and it holds nothing that an earlier turn may yet change. */
export interface Ready extends Pick<Manner, "tier" | "audience"> {
  followed: string | null;
  text: RedactedText;
  correction?: { read: CaseFacts; values: CorrectedValues };
  /** Where the text opens with a record: the part that gives the facts, its patient's key, and the id that it waited under. */
  recorded?: Pick<Recorded, "disease"> & { key: string | null; waiting: string | undefined };
  memory?: ThreadMemory;
  /** What its record keeps beside the graph's state. */
  kept: Pick<Consultation, "fileName" | "redactions" | "corrections" | "record">;
  /** Spent on it so far. */
  milliseconds: number;
}

export function checkManner({ tier, audience }: Manner): void {
  if (![1, 2].includes(tier ?? 1)) throw new OncoAgentError("invalid_argument", "The tier must be 1 or 2.");
  if (audience !== undefined && !AUDIENCES.includes(audience))
    throw new OncoAgentError("invalid_argument", "The audience must be clinician, patient or researcher.");
}

/** Checks and redacts what was asked, before anything is stored or run. */
export class TurnIntake {
  constructor(
    private readonly stores: Stores,
    private readonly parts: Parts,
    private readonly actor: Actor,
  ) {}

  async admit(bundle: unknown): Promise<AdmittedRecord> {
    const { redactor, terminology } = this.parts.reading();
    return admitBundle(bundle, { vocabulary: terminology.core, secret: this.stores.secret(), redactor });
  }

  /** A turn that opens with a record, and follows its patient's thread. The question may be empty. */
  async readyOnRecord(
    admitted: AdmittedRecord,
    question: string,
    options: AskOptions,
    waiting?: string,
  ): Promise<Ready> {
    const named = options.patient === undefined ? null : patientId(options.patient);
    const patient = (await threadOfRecord(this.stores.threads, this.actor, admitted.key, named)) ?? undefined;
    const ready = await this.ready(checkedQuestion(question), { ...options, patient }, admitted.memory);
    const { text, disease, record } = recordedTurn(admitted, ready.text, this.parts.reading().terminology.core);
    return { ...ready, text, recorded: { disease, key: admitted.key, waiting }, kept: { ...ready.kept, record } };
  }

  async ready(text: string, options: AskOptions, firstMemory?: ThreadMemory): Promise<Ready> {
    const startedAt = performance.now();
    checkManner(options);
    const { tier, audience } = options;
    const written = checkedCase(text);
    const followed = options.patient === undefined ? null : patientId(options.patient);
    if (followed && !(await this.stores.consultations.patient(followed))) throw unknownPatient();
    await openShelf(this.stores.library, audience ?? "clinician");
    await this.parts.warmUp();
    // Redaction comes before the graph, which checkpoints its input.
    const { redactor } = this.parts.reading();
    const redacted = await preparedCase(
      this.parts,
      written,
      followed ? await this.stores.consultations.memory(followed) : firstMemory,
    );
    const { memory, findings } = redacted;
    const kept = {
      ...(options.fileName && { fileName: await redactor.redactFileName(options.fileName, memory) }),
      redactions: findings.map(({ type, placeholder }) => ({ type, placeholder })),
    };
    return { followed, text: redacted.text, memory, kept, tier, audience, milliseconds: performance.now() - startedAt };
  }

  /** A new turn with an earlier one's question, tier and audience, and its facts corrected. */
  async readyAgain(asked: Consultation, given: Corrections, options: Manner): Promise<Ready> {
    const startedAt = performance.now();
    checkManner(options);
    const { text, ...read } = asked.case;
    const { terminology } = this.parts.reading();
    const { corrections, values } = await namedCorrections(given, read, terminology);
    const audience = options.audience ?? asked.audience ?? "clinician";
    await openShelf(this.stores.library, audience);
    return {
      followed: asked.patient,
      text,
      correction: { read, values },
      kept: { corrections, redactions: asked.redactions ?? [], ...(asked.record && { record: asked.record }) },
      tier: options.tier ?? asked.routing.override ?? undefined,
      audience,
      milliseconds: performance.now() - startedAt,
    };
  }
}
