import { z } from "zod";
import type { Charted } from "../../domain/case/chart.js";
import { drugsIn, type Vocabulary } from "../../domain/library/vocabulary.js";
import type { ToolInput } from "../../domain/tools/tools.js";
import { bearingOn } from "../calculators/bearing.js";
import { calculate } from "../calculators/calculate.js";
import type { Calculator } from "../calculators/calculator.js";
import { fieldsOf, inputsFrom, typedInputs } from "../calculators/inputs.js";
import { ratingShape, toolResultShape } from "../shapes.js";
import { LOCAL_TIMEOUT_SECONDS, type Tool } from "../tool.js";
import { type Entry, listingOf, type Offered, resultOf, type ToolRequest } from "./entry.js";

type Calculation = ReturnType<typeof calculate>;

/** What was typed, and for every other field what the case says. */
export function inputsFor(
  form: Pick<Calculator, "name" | "fields">,
  { patient, typed = {} }: ToolRequest,
): ToolInput[] {
  const inputs = [...(patient ? inputsFrom(form, patient) : []), ...typedInputs(form, typed)];
  return [...new Map(inputs.map((input) => [input.name, input])).values()];
}

export function calculatorEntry(calculator: Calculator, vocabulary: () => Vocabulary): Entry {
  const { name, title, source, unit } = calculator;
  const tool: Tool<{ inputs: ToolInput[]; patient: Charted | null }, Calculation> = {
    name,
    title,
    source,
    group: unit === "points" ? "scores" : "formulas",
    kind: "calculator",
    place: "local",
    timeoutSeconds: LOCAL_TIMEOUT_SECONDS,
    run: ({ inputs, patient }) => calculate(calculator, inputs, patient),
    reply: z.object({ result: toolResultShape, rating: ratingShape }),
    rate: ({ rating }) => rating,
  };
  const bears = (patient: Charted, options: readonly Offered[]): boolean => {
    const ids = options.flatMap(({ drugs }) => drugsIn(drugs.join(", "), vocabulary())).map(({ id }) => id);
    return bearingOn(patient, ids, vocabulary(), [calculator]).length > 0;
  };
  return {
    listing: { ...listingOf(tool), unit, fields: fieldsOf(calculator) },
    bearsOnCase: (patient) => bears(patient, []),
    bearsOnOptions: (patient, options) => bears(patient, options) && !bears(patient, []),
    async report(request) {
      const { patient, runner, signal } = request;
      const outcome = await runner.call(tool, { inputs: inputsFor(calculator, request), patient }, signal);
      return { result: { ...resultOf(tool, outcome), ...outcome.output?.result }, alerts: [], flags: [] };
    },
  };
}
