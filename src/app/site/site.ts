import { hasCode } from "../../domain/errors.js";
import { resourcePath } from "../../domain/resources.js";
import { Rights } from "../access/rights.js";
import { createSignIns } from "../access/sign-ins.js";
import { KeptTurns } from "../consulting/kept-turns.js";
import { deleteExpired } from "../deletion.js";
import { Home } from "../home.js";
import { withLease } from "../lease.js";
import { Labels } from "../reports/labels.js";
import type { OpenOptions } from "../types/public.js";
import type { Site } from "../types/site.js";
import { accountDesk } from "./account-desk.js";
import { askingDesk } from "./asking-desk.js";
import { auditDesk } from "./audit-desk.js";
import { changesFor } from "./changes.js";
import { hookDesk } from "./hook-desk.js";
import { intakeDesk } from "./intake-desk.js";
import { libraryDesk } from "./library-desk.js";
import { pageDesk } from "./page-desk.js";
import { reviewDesk } from "./review-desk.js";
import { threadDesk } from "./thread-desk.js";
import { tokenDesk } from "./token-desk.js";
import { toolDesk } from "./tool-desk.js";
import { trustDesk } from "./trust-desk.js";
import { Views } from "./views.js";

/** It names a person, so that the model of names starts too. */
const TRIAL_CASE = "Seen with Zenobia Quillfeather: 58M, stage III colon cancer, resected. Adjuvant therapy?";

export async function openSite(options: OpenOptions = {}): Promise<Site> {
  const labels = new Labels();
  const home = await Home.open(options);
  const { stores, operator, settings } = home;
  const views = new Views(home, labels);

  return {
    as(actor) {
      const rights = new Rights(stores, actor);
      return {
        ...askingDesk(home, rights, views),
        ...threadDesk(home, rights, views),
        ...reviewDesk(home, rights, views),
        ...pageDesk(home, rights, views.sightings),
        ...libraryDesk(home, rights, views.sightings),
        ...toolDesk(home, rights),
        ...hookDesk(home, rights),
        ...trustDesk(home, rights),
        ...intakeDesk(home, rights),
        ...accountDesk(home, rights),
        ...tokenDesk(stores, rights),
        ...auditDesk(stores, rights),
        changes: async (cursor) => changesFor(stores, await rights.actor(), cursor),
      };
    },
    values: stores.values,
    shared: stores.shared && {
      values: stores.values,
      files: stores.shared.files,
      query: stores.shared.query,
      exclusively: (work) => stores.atomically(({ values }) => work(values)),
      closeTurn: (actor, job, faultCode) => new KeptTurns(stores, home.consultations(actor)).close(job, faultCode),
    },
    signIns: createSignIns(home),
    soleUser: { ...operator, via: "loopback" },
    async prepare() {
      const library = home.library(operator);
      const addSample = async () => {
        if ((await library.list()).every(({ sample }) => sample)) await library.add([resourcePath("sample-library")]);
      };
      await (stores.shared ? withLease(stores.values, "sample library", {}, addSample) : addSample());
      try {
        await home.consultations(operator).search(TRIAL_CASE);
      } catch (error) {
        // With every document withdrawn the site must still start, or no admin could restore one.
        if (!hasCode(error, "empty_library")) throw error;
      }
    },
    async prepareIndexing() {
      await home.encoders.embedder();
    },
    async applyRetention() {
      const { days } = settings.retention;
      return days === null ? 0 : deleteExpired(stores, operator, days);
    },
    close: () => home.close(),
  };
}
