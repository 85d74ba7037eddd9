import { OncoAgentError } from "../../domain/errors.js";
import type { Vocabulary } from "../../domain/library/vocabulary.js";
import type { InteractionStore } from "../../domain/stores/tool-store.js";
import type { Trust } from "../../domain/tools/trust.js";
import { RETRIEVER_TOOLS } from "../../retrieval/recall/retriever-group.js";
import { CALCULATORS } from "../../tools/calculators/catalogue.js";
import { calculatorEntry } from "../../tools/entries/calculator-entry.js";
import { emergencyEntry } from "../../tools/entries/emergency-entry.js";
import { type Entry, listingOf } from "../../tools/entries/entry.js";
import { localCheck, medicineEntry } from "../../tools/entries/medicine-entry.js";
import { siteTablesEntry } from "../../tools/entries/site-tables-entry.js";
import { findingsTool } from "../../tools/http/findings.js";
import { predictionEntry } from "../../tools/http/predictions.js";
import type { ToolSettings } from "../../tools/http/settings.js";
import { MEDICINE_CHECKS } from "../../tools/medicines/checks.js";
import { panelEntry } from "../../tools/panels/panel-entry.js";
import { pneumoniaEntries } from "../../tools/panels/pneumonia-entries.js";
import { sitePanel } from "../../tools/panels/site-panel.js";

/** The search calls these itself. They are listed for their health. */
function retrieverEntries(): Entry[] {
  const refusal = "A retriever runs only within a search. Run: oncoagent search TEXT";
  return RETRIEVER_TOOLS.map((tool) => ({
    listing: listingOf(tool),
    report: () => Promise.reject(new OncoAgentError("invalid_argument", refusal)),
  }));
}

/** The built-in tools, and then the site's. */
export function toolEntries(
  settings: ToolSettings,
  interactions: InteractionStore,
  vocabulary: () => Vocabulary,
  trust: Trust,
): Entry[] {
  const { http, panels = [] } = settings;
  const seated = new Set(panels.flatMap(({ tools }) => tools));
  const entries = [
    emergencyEntry(vocabulary),
    ...CALCULATORS.map((calculator) => calculatorEntry(calculator, vocabulary)),
    ...MEDICINE_CHECKS.map((check) => medicineEntry(localCheck(check, check.check), vocabulary)),
    siteTablesEntry(interactions, vocabulary),
    ...retrieverEntries(),
    ...pneumoniaEntries(settings, trust),
    ...panels.map((panel) => panelEntry(sitePanel(panel, settings), trust)),
    ...http.map((service) => {
      if (service.returns === "findings") return medicineEntry(findingsTool(service), vocabulary);
      const entry = predictionEntry(service);
      // In a consultation, only its panel calls a panel's tool.
      return seated.has(service.name) ? { ...entry, bearsOnCase: () => false } : entry;
    }),
  ];
  const names = entries.map(({ listing }) => listing.name);
  const repeated = names.find((name, index) => names.indexOf(name) < index);
  if (!repeated) return entries;
  const setting = panels.some(({ name }) => name === repeated) ? "tools.panels" : "tools.http";
  throw new OncoAgentError("invalid_settings", `${setting}: another tool is called ${repeated}. Give it a new name.`);
}
