import { z } from "zod";
import type { Charted } from "../../domain/case/chart.js";
import { isTakenOrProposed } from "../../domain/case/medicines.js";
import type { Vocabulary } from "../../domain/library/vocabulary.js";
import { isHighRisk, type MedicineQuery, type MedicineReport } from "../medicines/checks.js";
import { alertShape, ratingShape, toolInputShape } from "../shapes.js";
import { LOCAL_TIMEOUT_SECONDS, type Tool } from "../tool.js";
import { caseFor, type Entry, failedCheck, listingOf, resultOf } from "./entry.js";

/** Below this a check has missed more of the case, or of the present, than it has covered. */
const LOW_CONFIDENCE = 0.5;

export type MedicineTool = Tool<MedicineQuery, MedicineReport>;

export function localCheck(
  { name, title, source }: Pick<MedicineTool, "name" | "title" | "source">,
  run: MedicineTool["run"],
): MedicineTool {
  return {
    name,
    title,
    source,
    group: "medicines",
    kind: "lookup",
    place: "local",
    timeoutSeconds: LOCAL_TIMEOUT_SECONDS,
    run,
    reply: z.object({
      alerts: z.array(alertShape),
      rating: ratingShape,
      summary: z.string(),
      inputs: z.array(toolInputShape),
      missing: z.array(z.string()),
    }),
    rate: ({ rating }) => rating,
  };
}

/** One drug that a general question names has nothing to be checked against. */
function hasSomethingToCheck({ chart }: Charted): boolean {
  const medicines = chart.medicines.filter(isTakenOrProposed);
  const others = [
    ...chart.allergies,
    ...chart.genotypes,
    ...Object.keys(chart.values),
    ...Object.keys(chart.conditions),
  ];
  return medicines.length > 1 || (medicines.length === 1 && others.length > 0);
}

export function medicineEntry(
  tool: MedicineTool,
  vocabulary: () => Vocabulary,
  isInUse: () => Promise<boolean> = async () => true,
): Entry {
  return {
    listing: listingOf(tool),
    bearsOnCase: (patient) => hasSomethingToCheck(patient) && isInUse(),
    bearsOnOptions: (_, options) => options.length > 0 && isInUse(),
    async report(request) {
      const { options = [], runner, signal } = request;
      const outcome = await runner.call(
        tool,
        { patient: caseFor(tool, request), options, vocabulary: vocabulary() },
        signal,
      );
      if (outcome.fault) return failedCheck(resultOf(tool, outcome), options);
      const { alerts, rating, ...found } = outcome.output;
      const risky = options.find(({ drugs }) => drugs.some((drug) => isHighRisk(drug, vocabulary())));
      const flags = [
        ...alerts
          .filter(({ severity }) => severity === "major")
          .map(({ title }) => `A major medicine finding: ${title}.`),
        ...(risky && rating.confidence < LOW_CONFIDENCE
          ? [`${risky.name} is a high-risk option, and one of its checks has low confidence: ${tool.title}.`]
          : []),
      ];
      const status = found.missing.length > 0 ? "partial" : "ok";
      return { result: { ...resultOf(tool, outcome), ...found, status }, alerts, flags };
    },
  };
}
