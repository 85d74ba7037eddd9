import { z } from "zod";
import { OncoAgentError } from "../../domain/errors.js";
import { isUnfinished } from "../../domain/library/unfinished.js";
import { isSpecific } from "../../domain/library/vocabulary.js";
import { RATINGS } from "../../domain/stores/thread-store.js";
import { inUse } from "../../retrieval/shelf.js";
import { may, noSuchConsultation, noSuchPatient, type Rights } from "../access/rights.js";
import { record } from "../auditing.js";
import { checked } from "../checked.js";
import { ThreadRedactor } from "../consulting/thread-redactor.js";
import { deleteThread } from "../deletion.js";
import type { Home } from "../home.js";
import { changedSources } from "../reports/changed-sources.js";
import { exportFhir } from "../reports/fhir-export.js";
import { releasedReport } from "../reports/report.js";
import type { Desk } from "../types/desk.js";
import { allFeedback } from "./all-feedback.js";
import type { Views } from "./views.js";

const feedbackSchema = z.strictObject({ rating: z.enum(RATINGS), comment: z.string().nullish() });
const pageSchema = z.object({ limit: z.int().min(1).max(1000), offset: z.int().min(0) });

type Lists = "figures" | "patients" | "feedback";
type OfThread = "thread" | "deletePatient" | "share" | "unshare";
type OfConsultation = "consultation" | "mentions" | "changedSources" | "report" | "exportFhir" | "giveFeedback";

export function threadDesk(home: Home, rights: Rights, views: Views): Pick<Desk, Lists | OfThread | OfConsultation> {
  const { stores } = home;

  async function opened(attempted: string, id: string) {
    const { actor, thread, stored } = await rights.toConsultation(attempted, "read", id);
    const consultation = await home.reviews(actor).carriedOut(stored);
    if (!consultation) throw noSuchConsultation();
    const noteSight = (detail = {}) =>
      views.sightings.note(actor, "consultation.seen", thread, { subject: stored.id, detail });
    return { actor, consultation, noteSight, about: { patient: stored.patient, subject: stored.id } };
  }

  return {
    async figures() {
      const { name, roles } = await rights.withRole("figures");
      const { medianMilliseconds, ...counts } = roles.includes("clinician")
        ? await stores.threads.tallyFor(name)
        : { consultations: 0, held: 0, declined: 0, medianMilliseconds: null };
      const current = (await stores.library.documents()).filter(({ status }) => status === "current");
      const documents = inUse(current);
      return {
        ...counts,
        medianSeconds: medianMilliseconds === null ? null : medianMilliseconds / 1000,
        documents: documents.length,
        passages: documents.reduce((sum, { passages }) => sum + passages, 0),
        isSample: documents.some(({ sample }) => sample),
        samplesSetAside: current.length - documents.length,
        isUnfinished: isUnfinished(await stores.library.unfinished()),
        oldAfterYears: home.settings.retrieval.oldAfterYears,
      };
    },

    async patients() {
      const { name } = await rights.withRole("patients", ["clinician"]);
      const threads = await stores.threads.summariesFor(name);
      return threads.filter(({ turns }) => turns > 0).map((thread) => views.patient(thread));
    },

    async thread(patient) {
      const { actor, thread } = await rights.toThread("thread", "read", patient);
      await views.sightings.note(actor, "thread.seen", thread);
      const manages = may(actor, "manage", thread);
      return {
        ...views.patient(thread),
        sharedWith: thread.sharedWith,
        may: { ask: may(actor, "ask", thread), share: manages, delete: manages },
        consultations: await views.turns(actor, thread.id),
      };
    },

    async deletePatient(patient) {
      const { actor, thread } = await rights.toThread("deletePatient", "manage", patient);
      if (!(await deleteThread(stores, actor, thread.id))) throw noSuchPatient();
    },

    async share(patient, name) {
      const { actor, thread } = await rights.toThread("share", "manage", patient);
      const account = await stores.access.account(name.trim());
      if (!account?.roles.includes("clinician") || account.disabled)
        throw new OncoAgentError(
          "invalid_argument",
          "No clinician has an account of that name. A thread is shared only with an account that has the clinician role.",
        );
      if (account.name === thread.owner)
        throw new OncoAgentError("invalid_argument", "The thread is that account's own.");
      await stores.atomically(async (records) => {
        if (!(await records.threads.summary(thread.id))) throw noSuchPatient();
        await records.threads.share(thread.id, account.name);
        await record(records, actor, "thread.shared", { patient: thread.id, subject: account.name });
      });
    },

    async unshare(patient, name) {
      const { actor, thread } = await rights.toThread("unshare", "manage", patient);
      const account = thread.sharedWith.find((shared) => shared.toLowerCase() === name.trim().toLowerCase());
      if (!account) return;
      await stores.atomically(async (records) => {
        await records.threads.unshare(thread.id, account);
        await record(records, actor, "thread.unshared", { patient: thread.id, subject: account });
      });
    },

    async consultation(id) {
      const { actor, consultation, noteSight } = await opened("consultation", id);
      await noteSight();
      return views.consultation(actor, consultation);
    },

    async mentions(id) {
      const { consultation, noteSight } = await opened("mentions", id);
      await noteSight({ part: "evidence" });
      const { evidence } = consultation;
      const vocabulary = await home.parts.reading().terminology.vocabularyFor(evidence.map(({ text }) => text));
      const mentionsIn = (text: string) =>
        vocabulary
          .find(text)
          .flatMap(({ concept, start, end }) => (isSpecific(concept) ? [{ id: concept.id, start, end }] : []));
      return Object.fromEntries(evidence.map((passage) => [passage.id, mentionsIn(passage.text)]));
    },

    async changedSources(id) {
      const { consultation, noteSight } = await opened("changedSources", id);
      const changed = await changedSources(stores.library, consultation);
      if (changed.length > 0) await noteSight({ part: "evidence" });
      return changed;
    },

    async report(id, options) {
      const { actor, consultation: stored, about, noteSight } = await opened("report", id);
      const report = await releasedReport(stores, actor, "report", stored, views.labels);
      await (options?.isRefresh ? noteSight() : record(stores, actor, "consultation.reported", about));
      return report;
    },

    async exportFhir(id) {
      const { actor, consultation } = await opened("export", id);
      return exportFhir(stores, actor, consultation, views.labels);
    },

    async feedback(wanted, withCards) {
      const actor = await rights.withRole("feedback", ["admin"]);
      const page = checked(pageSchema, wanted, "The page");
      const given = await (withCards ? allFeedback(stores, page) : stores.threads.allFeedback(page));
      await record(stores, actor, "feedback.listed", { detail: { count: given.length } });
      return given;
    },

    async giveFeedback(id, given) {
      const { actor, about } = await opened("giveFeedback", id);
      const { rating, comment } = checked(feedbackSchema, given, "The feedback");
      const redactor = new ThreadRedactor(home.parts, stores.consultations, about.patient);
      const feedback = { rating, comment: await redactor.comment(comment ?? "") };
      await stores.atomically(async (records) => {
        if (!(await records.threads.summary(about.patient))) throw noSuchConsultation();
        await redactor.remember(records.consultations);
        await records.threads.putFeedback(about.subject, actor.name, feedback);
        await record(records, actor, "feedback.given", { ...about, detail: { rating } });
      });
      return feedback;
    },
  };
}
