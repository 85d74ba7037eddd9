import { type Alert, gravestFirst } from "../../domain/case/alerts.js";
import { capitalised, counted, listed } from "../../domain/text/wording.js";
import type { ToolInput } from "../../domain/tools/tools.js";
import { freshness, loadInteractionRules } from "./data.js";
import { type Drug, has } from "./drug.js";
import { about, type Exposure, exposuresOf, type MedicineQuery, type MedicineReport, pairsOf } from "./query.js";
import { filled, findingsOf, leftOut } from "./wording.js";

export const INTERACTION_SOURCE = "US and EU product labels, and the FDA's table of CYP enzymes and transporters";

/** One unknown medicine could be a misspelt warfarin, so it halves the confidence however long the list is. */
const CONFIDENCE_KEPT = { drug: 1, class: 0.9, none: 0.5 };

/** What the rules say of two drugs, or null. */
export function interactionOf(one: Drug, other: Drug): Pick<Alert, "severity" | "text" | "source"> | null {
  const byMechanism = new Map<string, Pick<Alert, "severity" | "text" | "source">>();
  for (const { mechanism, first, second, severity, text, source } of loadInteractionRules()) {
    if (byMechanism.has(mechanism)) continue;
    const holds = (left: Drug, right: Drug) => has(left, ...first) && has(right, ...second);
    const [left, right] = holds(one, other) ? [one, other] : [other, one];
    if (!holds(left, right)) continue;
    byMechanism.set(mechanism, { severity, source, text: filled(text, { first: left.name, second: right.name }) });
  }
  const findings = gravestFirst([...byMechanism.values()]);
  if (!findings[0]) return null;
  return {
    severity: findings[0].severity,
    text: [...findings.map(({ text }) => text), "See both labels."].join(" "),
    source: [...new Set(findings.map(({ source }) => source))].join("; "),
  };
}

/** The treatment of the cancer is named first. */
export function pairAlert(pair: [Exposure, Exposure], finding: Pick<Alert, "severity" | "text" | "source">): Alert {
  const drugs = pair.toSorted((first, second) => Number(second.treatsCancer) - Number(first.treatsCancer));
  return {
    kind: "interaction",
    title: capitalised(listed(drugs.map(({ name }) => name))),
    ...finding,
    ...about(drugs),
  };
}

export function medicineInputs(exposures: readonly Exposure[]): ToolInput[] {
  return exposures.flatMap(({ name, told }) => {
    if (!told) return [];
    const label = told.status === "asked" ? "Asked about" : "Taking";
    return [{ name: "medicine", label, value: name, unit: null, words: told.words, turn: told.turn }];
  });
}

export function uncheckedAlert(drug: Exposure, pairs: readonly Exposure[][]): Alert {
  const met = pairs.filter((pair) => pair.includes(drug)).flat();
  const options = drug.treatsCancer ? drug.options : about([drug, ...met]).options;
  const isClass = drug.coverage === "class";
  return {
    kind: "unchecked",
    severity: "unknown",
    title: `${capitalised(drug.name)} was ${isClass ? "checked only as a class" : "not checked"}`,
    text: isClass
      ? `Only what holds for the whole class was checked for "${drug.name}". Name the drug to have its own interactions checked.`
      : `The medicine data do not cover "${drug.name}", so its interactions and cautions are unknown. Check its spelling and its label.`,
    ...about([drug]),
    options,
    source: INTERACTION_SOURCE,
  };
}

export function checkInteractions(query: MedicineQuery): MedicineReport {
  const exposures = exposuresOf(query);
  const pairs = pairsOf(exposures, query);
  const paired = new Set(pairs.flat());
  const found = pairs.flatMap((pair) => {
    const finding = interactionOf(...pair);
    return finding ? [pairAlert(pair, finding)] : [];
  });
  const unchecked = exposures.filter((drug) =>
    paired.has(drug) ? drug.coverage !== "drug" : drug.coverage === "none" && drug.told?.status === "taking",
  );
  const lacksList =
    exposures.length > 0 && exposures.every((drug) => drug.treatsCancer || drug.told?.status === "asked");
  const unknown = unchecked.filter(({ coverage }) => coverage === "none").map(({ name }) => name);
  const checked = pairs.filter((pair) => pair.every(({ coverage }) => coverage !== "none"));
  const names = [...new Set(checked.flat())].map(({ name }) => name);
  const outcome =
    checked.length === 0
      ? "No interaction was checked, since the case gives no two known medicines that would be taken together"
      : `Checked ${counted(checked.length, "pair")} among ${listed(names)} against the built-in interactions: ${findingsOf(found)}`;
  const missing = lacksList ? ["Current medicines"] : [];
  return {
    alerts: gravestFirst([...found, ...unchecked.map((drug) => uncheckedAlert(drug, pairs))]),
    rating: {
      confidence: freshness() * Math.min(1, ...unchecked.map(({ coverage }) => CONFIDENCE_KEPT[coverage])),
      fit: 1 - unchecked.length / Math.max(1, exposures.length),
      completeness: missing.length > 0 ? 0.5 : 1,
      freshness: freshness(),
    },
    summary: `${outcome}${unknown.length > 0 ? `; not checked: ${listed(unknown)}` : ""}.${leftOut(query.patient.chart)}`,
    inputs: medicineInputs(exposures),
    missing,
  };
}
