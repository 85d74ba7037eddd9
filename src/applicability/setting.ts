import type { CaseFacts, Setting } from "../domain/case/case-facts.js";
import { bestVerdict, type Check, type Verdict } from "./check.js";

export const SETTING_NAMES: Record<Setting, string> = {
  neoadjuvant: "neoadjuvant",
  adjuvant: "adjuvant",
  firstLine: "first-line",
  maintenance: "maintenance",
  laterLine: "later-line",
};

/** By the patient's setting, and then the source's. */
const VERDICTS: Record<Setting, Record<Setting, Verdict>> = {
  neoadjuvant: {
    neoadjuvant: "match",
    adjuvant: "unlikely",
    firstLine: "neutral",
    maintenance: "unlikely",
    laterLine: "conflict",
  },
  adjuvant: {
    neoadjuvant: "conflict",
    adjuvant: "match",
    firstLine: "neutral",
    maintenance: "unlikely",
    laterLine: "conflict",
  },
  firstLine: {
    neoadjuvant: "neutral",
    adjuvant: "unlikely",
    firstLine: "match",
    maintenance: "unlikely",
    laterLine: "conflict",
  },
  maintenance: {
    neoadjuvant: "conflict",
    adjuvant: "neutral",
    firstLine: "neutral",
    maintenance: "match",
    laterLine: "unlikely",
  },
  laterLine: {
    neoadjuvant: "conflict",
    adjuvant: "conflict",
    firstLine: "conflict",
    maintenance: "unlikely",
    laterLine: "match",
  },
};

/** The setting that the question names, or else the one that the patient's history implies. */
export function settingOf(facts: CaseFacts): Setting | null {
  if (facts.setting) return facts.setting;
  if (facts.therapies.some(({ status }) => status === "progressed")) return "laterLine";
  if (facts.resection === "resected" && !facts.metastatic && !facts.recurrent) return "adjuvant";
  if (facts.priorTherapy) return facts.recurrent || facts.metastatic ? "laterLine" : null;
  return "firstLine";
}

export function checkSettings(settings: readonly Setting[], facts: CaseFacts): Check[] {
  if (settings.length === 0) return [];
  const own = settingOf(facts);
  const beyondSurgery =
    facts.metastatic && facts.resection !== "resectable" && own !== "adjuvant" && own !== "neoadjuvant";
  const verdicts = settings.map((setting): Verdict => {
    if (beyondSurgery && (setting === "adjuvant" || setting === "neoadjuvant")) return "conflict";
    if (own) return VERDICTS[own][setting];
    // Treated, and neither spread nor relapsed: what comes after the main treatment fits.
    return setting === "maintenance" || setting === "adjuvant" ? "match" : "neutral";
  });
  const requires = `${settings.map((setting) => SETTING_NAMES[setting]).join(" or ")} treatment`;
  const found = beyondSurgery && own !== "laterLine" ? "this disease is metastatic" : "";
  return [
    {
      aspect: "setting",
      verdict: bestVerdict(verdicts),
      requires,
      found: found || `this case needs ${own ? SETTING_NAMES[own] : "other"} treatment`,
    },
  ];
}
