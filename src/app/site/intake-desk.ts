import { OncoAgentError } from "../../domain/errors.js";
import { FETCH_OUTCOMES, type FetchReport } from "../../library/fetch/report.js";
import { MEGABYTES_BY_EXTENSION, READABLE_FORMATS } from "../../library/formats/formats.js";
import type { Rights } from "../access/rights.js";
import { record } from "../auditing.js";
import type { Home } from "../home.js";
import { fetchState, libraryFetching } from "../library/library-fetch.js";
import { keptFiles } from "../library/shared-kept-files.js";
import { isOffline } from "../settings/settings.js";
import type { Desk } from "../types/desk.js";
import type { Intake } from "../types/views.js";

async function nciState(home: Home): Promise<Intake["nci"]> {
  try {
    const obstacle = isOffline(process.env) ? "This server is set to download nothing (ONCOAGENT_OFFLINE)." : null;
    return { ...(await fetchState(home, "pdq")), obstacle };
  } catch (error) {
    // A bad mirror or a damaged ledger is no reason to take no files.
    if (!(error instanceof OncoAgentError)) throw error;
    return { mirror: null, isFetched: false, obstacle: error.message };
  }
}

function tally({ complete, pages }: FetchReport): Record<string, number | boolean> {
  const counts = FETCH_OUTCOMES.map((name) => [name, pages.filter(({ outcome }) => outcome === name).length]);
  return { complete, ...Object.fromEntries(counts) };
}

export function intakeDesk(home: Home, rights: Rights): Pick<Desk, "intake" | "addDocument" | "fetchLibrary"> {
  return {
    async intake() {
      await rights.withRole("intake", ["admin"]);
      return { formats: READABLE_FORMATS, megabytes: MEGABYTES_BY_EXTENSION, nci: await nciState(home) };
    },

    async addDocument(name, bytes, { onProgress } = {}) {
      const actor = await rights.withRole("addDocument", ["admin"]);
      return keptFiles(home, actor, onProgress).add(name, bytes);
    },

    async fetchLibrary({ signal, onProgress } = {}) {
      const actor = await rights.withRole("fetchLibrary", ["admin"]);
      const note = (action: "fetch.started" | "fetch.ended", detail: ReturnType<typeof tally> | { code: string }) =>
        record(home.stores, actor, action, { subject: "pdq", detail });
      const onNotice = (label: string) => onProgress?.({ label, done: 0, total: null });
      await note("fetch.started", {});
      try {
        const report = await libraryFetching(home, actor).fetch("pdq", { signal, onProgress, onNotice });
        await note("fetch.ended", tally(report));
        return report;
      } catch (error) {
        await note("fetch.ended", { code: error instanceof OncoAgentError ? error.code : "internal" });
        throw error;
      }
    },
  };
}
