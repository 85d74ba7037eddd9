import { z } from "zod";
import { fold, words } from "../../cases/note/wording.js";
import type { ToolCase } from "../../domain/consultation/toolbox.js";
import { entropyConfidence } from "../../domain/tools/tool-state.js";
import type { ToolInput, ToolResult } from "../../domain/tools/tools.js";
import type { Calculator, Field } from "../calculators/calculator.js";
import { AGE, fromFact, measured, numberField, SEX } from "../calculators/fields.js";
import { rangeFaults, valuesOf } from "../calculators/input-values.js";
import { fieldsOf, inputsFrom } from "../calculators/inputs.js";
import { inputsFor } from "../entries/calculator-entry.js";
import { type Entry, listingOf, resultOf } from "../entries/entry.js";
import type { Tool } from "../tool.js";
import { aboutService, post } from "./service.js";
import type { HttpTool, INPUT_NAMES } from "./settings.js";

type Predictor = HttpTool<"number" | "probabilities">;

/** Probabilities that were rounded to two places may miss 1 by this much. */
const ROUNDING = 0.02;

const ECOG = numberField({ label: "ECOG performance status", range: [0, 4], units: { "": 1 } }, (patient) =>
  fromFact(patient, "performanceStatus", patient.facts.performanceStatus),
);

function fieldNamed(name: (typeof INPUT_NAMES)[number]): Field {
  if (name === "age") return AGE;
  if (name === "sex") return SEX;
  return name === "performanceStatus" ? ECOG : measured(name);
}

export function formOf({ name, inputs }: Pick<Predictor, "name" | "inputs">): Pick<Calculator, "name" | "fields"> {
  return { name, fields: Object.fromEntries(inputs.map((input) => [input, fieldNamed(input)])) };
}

/** In the order of the classes. */
export function probabilitiesReply(classes: readonly string[]): z.ZodType<number[]> {
  return z
    .object({ probabilities: z.record(z.enum(classes), z.number().min(0).max(1)) })
    .transform(({ probabilities }) => classes.map((name) => probabilities[name] ?? 0))
    .refine((chances) => Math.abs(chances.reduce((sum, chance) => sum + chance) - 1) <= ROUNDING);
}

/** Its output is the one number, or the classes' probabilities. */
export function predictionTool(service: Predictor): Tool<readonly ToolInput[], number[]> {
  const isNumber = service.returns === "number";
  return {
    ...aboutService(service),
    group: service.group,
    kind: isNumber ? "calculator" : "classifier",
    run: (inputs, signal) => post(service, { inputs: valuesOf(inputs) }, signal),
    reply: isNumber
      ? z.object({ value: z.number().min(service.range[0]).max(service.range[1]) }).transform(({ value }) => [value])
      : probabilitiesReply(service.classes),
    rate: (output) => ({ confidence: entropyConfidence(output), fit: 1, completeness: 1, freshness: 1 }),
  };
}

function worded(service: Predictor, title: string, output: number[]): Pick<ToolResult, "summary" | "value" | "unit"> {
  if (service.returns === "probabilities") {
    const chances = service.classes.map((name, index) => `${name} ${output[index]?.toFixed(2)}`);
    return { summary: `${title}: ${chances.join(", ")}.`, value: null };
  }
  const { unit = null } = service;
  return { summary: `${title}: ${[output[0], unit].join(" ").trim()}.`, value: output[0] ?? null, unit };
}

/** Why the service is not to be asked, if so. */
function unready({ fields }: Pick<Calculator, "fields">, title: string, inputs: readonly ToolInput[]) {
  const missing = Object.entries(fields).flatMap(([name, { label }]) =>
    inputs.some((input) => input.name === name) ? [] : label,
  );
  if (missing.length > 0)
    return { status: "needs_input" as const, missing, summary: `${title} needs: ${missing.join("; ")}.` };
  const faults = rangeFaults({ fields }, inputs);
  return (
    faults.length > 0 && { status: "out_of_range" as const, summary: `${title} was not asked: ${faults.join("; ")}.` }
  );
}

export function hasPhrase(patient: ToolCase, phrases: readonly string[]): boolean {
  const text = fold(`${patient.text} ${patient.facts.cancer?.name ?? ""}`);
  return phrases.some((phrase) => words(fold(phrase).replace(/[^\p{L}\p{N}]/gu, "\\$&")).test(text));
}

export function isCalledFor(service: Predictor, patient: ToolCase): boolean {
  if (service.when.length > 0) return hasPhrase(patient, service.when);
  const form = formOf(service);
  return inputsFrom(form, patient).length === Object.keys(form.fields).length;
}

export function predictionEntry(service: Predictor): Entry {
  const tool = predictionTool(service);
  const form = formOf(service);
  const { name, title, source } = tool;
  return {
    listing: { ...listingOf(tool), fields: fieldsOf(form), unit: ("unit" in service && service.unit) || null },
    bearsOnCase: (patient) => isCalledFor(service, patient),
    async report(request) {
      const inputs = inputsFor(form, request);
      const refusal = unready(form, title, inputs);
      if (refusal)
        return { result: { tool: name, title, source, value: null, inputs, ...refusal }, alerts: [], flags: [] };
      const outcome = await request.runner.call(tool, inputs, request.signal);
      const said = outcome.output && worded(service, title, outcome.output);
      return { result: { ...resultOf(tool, outcome), inputs, ...said }, alerts: [], flags: [] };
    },
  };
}
