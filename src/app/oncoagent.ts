import type { Consultation } from "../domain/consultation/consultation.js";
import { unknownPatient } from "../domain/stores/consultation-store.js";
import { record } from "./auditing.js";
import { checkClaim } from "./consulting/claim-check.js";
import { deleteThread } from "./deletion.js";
import { Home } from "./home.js";
import { libraryFetching } from "./library/library-fetch.js";
import { Terminologies } from "./library/terminologies.js";
import { patientId } from "./patient-ids.js";
import { exportFhir } from "./reports/fhir-export.js";
import { isOffline } from "./settings/settings.js";
import type { OncoAgent, OpenOptions } from "./types/public.js";

export { encodersFor } from "./home.js";

export async function openOncoAgent(options: OpenOptions = {}): Promise<OncoAgent> {
  const home = await Home.open(options);
  const { stores, parts, operator } = home;
  const consultations = home.consultations(operator);
  const reviews = home.reviews(operator);
  const library = home.library(operator);
  const recordSeen = (seen: readonly Consultation[]): Promise<void> =>
    stores.atomically(async (records) => {
      for (const { id, patient } of seen)
        await record(records, operator, "consultation.seen", { patient, subject: id });
    });

  return {
    ask: (text, askOptions) => consultations.ask(text, askOptions),
    search: (text) => consultations.search(text, { onNotice: options.onNotice }),
    redact: (text) => consultations.redact(text),
    check: (claim, passage) => checkClaim(parts, claim, passage),
    exportFhir: async (id) => exportFhir(stores, operator, await reviews.get(id)),
    library: Object.assign(
      library,
      libraryFetching(home, operator, { onProgress: options.onProgress, onNotice: options.onNotice }),
    ),
    terminology: new Terminologies({
      store: stores.concepts,
      terminology: () => parts.reading().terminology,
      refreshLibrary: () => library.refresh(),
      record: (action, detail) => record(stores, operator, action, { detail }),
      offline: isOffline(process.env),
      onProgress: options.onProgress,
      onNotice: options.onNotice,
    }),
    tools: home.tools(operator),
    trust: home.trust(operator),
    reviews: {
      async list() {
        const held = await reviews.list();
        await recordSeen(held);
        return held;
      },
      async get(id) {
        const consultation = await reviews.get(id);
        await recordSeen([consultation]);
        return consultation;
      },
      mayApprove: (consultation) => reviews.mayApprove(consultation),
      approve: (id, { comment } = {}) => reviews.decide(id, "approved", comment),
      reject: (id, { comment } = {}) => reviews.decide(id, "rejected", comment),
    },
    patients: {
      async list() {
        const patients = await stores.consultations.patients();
        if (patients.length > 0)
          await record(stores, operator, "thread.listed", { detail: { threads: patients.length } });
        return patients;
      },
      async thread(id) {
        const patient = patientId(id);
        if (!(await stores.consultations.patient(patient))) throw unknownPatient();
        await record(stores, operator, "thread.seen", { patient });
        return reviews.thread(patient);
      },
      async delete(id) {
        if (!(await deleteThread(stores, operator, patientId(id)))) throw unknownPatient();
      },
    },
    close: () => home.close(),
  };
}
