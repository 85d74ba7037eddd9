import { z } from "zod";
import type { Alert } from "../../domain/case/alerts.js";
import { capitalised } from "../../domain/text/wording.js";
import { freshnessOf } from "../../domain/tools/tool-state.js";
import { localCheck, type MedicineTool } from "../entries/medicine-entry.js";
import type { MedicineQuery, MedicineReport } from "../medicines/checks.js";
import { aboutService, post } from "./service.js";
import type { HttpTool } from "./settings.js";

/** Commercial interaction services are updated monthly, so one that is two years old is half as good. */
const HALF_LIFE_DAYS = 730;

/** Every field is required, so that an empty object cannot pass for "nothing found". */
function replyAbout(names: readonly string[]) {
  const name = z.string().toLowerCase().pipe(z.enum(names));
  const severity = z
    .string()
    .toLowerCase()
    .pipe(z.enum(["major", "moderate", "minor", "unknown"]));
  return z.object({
    findings: z.array(z.object({ drugs: z.array(name).min(1), severity, text: z.string().min(1).max(1000) })).max(500),
    unknown: z.array(name),
    updated: z.iso.date(),
  });
}

async function ask(
  service: HttpTool,
  { patient, options }: MedicineQuery,
  signal: AbortSignal,
): Promise<MedicineReport> {
  const { title, source } = aboutService(service);
  const named = (status: string): string[] =>
    patient.chart.medicines.filter((medicine) => medicine.status === status).map(({ name }) => name.toLowerCase());
  const proposed = [...options.map(({ drugs }) => drugs), ...named("asked").map((name) => [name])];
  const medicines = named("taking");
  const names = [...new Set([...proposed.flat(), ...medicines])];
  const reply = replyAbout(names).parse(await post(service, { options: proposed, medicines }, signal));

  const alertOn = (drugs: string[]): Pick<Alert, "drugs" | "options" | "words" | "source"> => ({
    drugs,
    options: options.filter((option) => option.drugs.some((drug) => drugs.includes(drug))).map(({ name }) => name),
    words: [],
    source: `${source}: ${title}, of ${reply.updated}`,
  });
  const unknown = [...new Set(reply.unknown)];
  const alerts = reply.findings.map(({ drugs, severity, text }): Alert => {
    return { kind: "interaction", severity, title: capitalised(drugs.join(" and ")), text, ...alertOn(drugs) };
  });
  if (unknown.length > 0) {
    const text = `${title} does not know ${unknown.join(", ")}.`;
    alerts.push({ kind: "unchecked", severity: "unknown", title: `Unchecked by ${title}`, text, ...alertOn(unknown) });
  }
  const completeness = 1 - unknown.length / Math.max(1, names.length);
  const freshness = freshnessOf(reply.updated, HALF_LIFE_DAYS);
  return {
    alerts,
    rating: { confidence: completeness * freshness, fit: 1, completeness, freshness },
    summary: `${title}, of ${reply.updated}, checked ${names.length - unknown.length} of ${names.length} drugs. Findings: ${reply.findings.length}.`,
    inputs: [{ name: "drugs", label: "Drugs", value: names.join(", "), unit: null }],
    missing: [],
  };
}

/** A site's own medicine check, which counts as the built-in ones do. */
export function findingsTool(service: HttpTool<"findings">): MedicineTool {
  const about = aboutService(service);
  return { ...localCheck(about, (query, signal) => ask(service, query, signal)), ...about };
}
