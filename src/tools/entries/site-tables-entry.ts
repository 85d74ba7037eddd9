import { OncoAgentError } from "../../domain/errors.js";
import type { Vocabulary } from "../../domain/library/vocabulary.js";
import type { InteractionStore } from "../../domain/stores/tool-store.js";
import { namesToLookUp, siteTableReport } from "../medicines/checks.js";
import type { Entry } from "./entry.js";
import { localCheck, medicineEntry } from "./medicine-entry.js";

const ABOUT = { name: "site-interactions", title: "The site's interaction tables", source: "Imported by this site" };

/** All the imported tables as one, which is as old as the oldest. */
export function siteTablesEntry(store: InteractionStore, vocabulary: () => Vocabulary): Entry {
  const tool = localCheck(ABOUT, async (query) => {
    const tables = await store.tables();
    const [updated = ""] = tables.map((table) => table.updated).sort();
    const names = tables.map((table) => table.name);
    return siteTableReport(query, { names, updated, ...(await store.among(namesToLookUp(query))) });
  });
  const hasTables = async (): Promise<boolean> => (await store.tables()).length > 0;
  const entry = medicineEntry(tool, vocabulary, hasTables);
  return {
    ...entry,
    async report(request) {
      if (await hasTables()) return entry.report(request);
      throw new OncoAgentError("invalid_argument", "No table is imported. Run: oncoagent tools import FILE");
    },
  };
}
