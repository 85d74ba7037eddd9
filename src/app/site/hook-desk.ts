import { recordKey } from "../../cases/fhir/patient.js";
import type { PatientRecord } from "../../cases/fhir/read-record.js";
import { hasCode } from "../../domain/errors.js";
import { sha256 } from "../../domain/sha256.js";
import { OVERRIDE_REASONS } from "../../domain/stores/card-feedback.js";
import type { Rights } from "../access/rights.js";
import { record as audit } from "../auditing.js";
import { checkedText, hasWords } from "../case-text.js";
import type { Home } from "../home.js";
import { admitRecord } from "../records/admitted-record.js";
import { holdsPatient, readHookRecord, readOrders, resourcesOf } from "../records/hook-record.js";
import { orderAlerts, recordAlerts, skippedBeside } from "../records/record-checks.js";
import { sealRecord, unsealRecord } from "../records/record-links.js";
import { keepRecord } from "../records/waiting-records.js";
import type { HookDesk, HookRecord, ViewFindings } from "../types/hooks.js";

export function hookDesk(home: Home, rights: Rights): HookDesk {
  const { stores, parts } = home;

  /** A thread that came from a bundle without its server's address is under another key. An id alone gives none. */
  async function threadOf({ patient, resources }: HookRecord, { patient: { identity } }: PatientRecord) {
    const identities = [
      ...(patient.server ? [patient] : []),
      ...(identity && holdsPatient(resources) ? [identity] : []),
    ];
    const keys = identities.map((each) => recordKey(stores.secret(), each));
    for (const key of keys) {
      const [thread] = await stores.threads.ofRecord(key);
      if (thread) return { key, thread: thread.id };
    }
    return { key: keys[0] ?? null, thread: null };
  }

  async function latestIn(thread: string | null): Promise<ViewFindings["latest"]> {
    const last = thread ? (await stores.consultations.thread(thread)).at(-1) : undefined;
    return last ? { patient: last.patient, status: last.status, createdAt: last.createdAt } : null;
  }

  async function linkTo(sent: HookRecord, record: PatientRecord, key: string | null): Promise<string> {
    const secret = stores.secret();
    const admitted = await admitRecord(resourcesOf(sent), { vocabulary: parts.reading().vocabulary, secret }, record);
    const lacking = sent.lacking.map((part) => `The record system did not give the ${part}, or not all.`);
    const readings = admitted.readings.map((reading) => ({ ...reading, notes: [...lacking, ...reading.notes] }));
    return sealRecord({ ...admitted, key, readings }, secret);
  }

  async function redacted(text: string | null): Promise<string | null> {
    if (!text || !hasWords(text)) return null;
    return (await parts.reading().redactor.redact(checkedText(text))).text;
  }

  return {
    async checkRecord(sent) {
      await rights.withRole("checkRecord", ["clinician"]);
      const record = readHookRecord(sent, parts.reading().vocabulary);
      const { key, thread } = await threadOf(sent, record);
      const alerts = await recordAlerts(home, record);
      return {
        alerts,
        skipped: skippedBeside(alerts, record),
        latest: await latestIn(thread),
        // A record that cannot be consulted on, such as one without a cancer, has its alerts all the same.
        link: record.cancers.length === 0 ? null : await linkTo(sent, record, key).catch(unlessInvalid),
      };
    },

    async checkOrders(sent, drafts) {
      await rights.withRole("checkOrders", ["clinician"]);
      const { vocabulary } = parts.reading();
      const record = readHookRecord(sent, vocabulary);
      const orders = readOrders(drafts, sent, vocabulary);
      const chosen = orders.filter(({ isChosen }) => isChosen);
      const ordered = orders.flatMap(({ medicines }) => medicines);
      const alerts = await orderAlerts(home, record, ordered);
      return {
        alerts,
        skipped: skippedBeside(alerts, record),
        orders: chosen.map(({ resource, medicines }) => ({ resource, drugs: medicines.map(({ name }) => name) })),
      };
    },

    async openRecordLink(link) {
      const actor = await rights.withRole("openRecordLink", ["clinician"]);
      return keepRecord(stores, actor, await unsealRecord(link, stores.secret()));
    },

    async giveCardFeedback(sent) {
      const actor = await rights.withRole("giveCardFeedback", ["clinician"]);
      for (const { at, ...given } of sent) {
        const { card, outcome } = given;
        const isOffered = Object.values(OVERRIDE_REASONS).some((reason) => reason === given.reason);
        const reason = isOffered ? given.reason : await redacted(given.reason);
        const words = { reason, comment: await redacted(given.comment) };
        const id = sha256([actor.name, card, outcome, at].join(" "));
        await stores.atomically(async (records) => {
          const feedback = { ...given, ...words, account: actor.name, createdAt: new Date().toISOString() };
          if (await records.cardFeedback.add(id, feedback))
            await audit(records, actor, "feedback.given", { subject: card, detail: { outcome } });
        });
      }
    },
  };
}

function unlessInvalid(error: unknown): null {
  if (hasCode(error, "invalid_bundle")) return null;
  throw error;
}
