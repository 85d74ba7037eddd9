import { z } from "zod";
import type { Charted } from "../domain/case/chart.js";
import type { RequestableTools } from "../domain/consultation/toolbox.js";
import { hasCode } from "../domain/errors.js";
import type { ConceptEntry, Terminology } from "../domain/library/terminology.js";
import type { ToolInput } from "../domain/tools/tools.js";
import type { Calculator } from "./calculators/calculator.js";
import { CALCULATORS } from "./calculators/catalogue.js";
import { inputsFrom, typedInputs } from "./calculators/inputs.js";
import { resultOf } from "./entries/entry.js";
import type { ToolRunner } from "./runner.js";
import { LOCAL_TIMEOUT_SECONDS, type Tool } from "./tool.js";
import type { ClinicalToolbox } from "./toolbox.js";

/** A model may round a value that it converts. */
const TOLERANCE = 0.02;
const MOST_NEIGHBOURS = 8;

function agree({ value }: ToolInput, stated: ToolInput | undefined): boolean {
  if (typeof value !== "number" || typeof stated?.value !== "number") return value === stated?.value;
  return Math.abs(value - stated.value) <= TOLERANCE * stated.value;
}

/** Why a model's arguments are not the case's, or null. It holds none of them. */
function refusalOf(calculator: Calculator, given: Record<string, unknown>, patient: Charted): string | null {
  const stated = inputsFrom(calculator, patient);
  try {
    const typed = typedInputs(
      calculator,
      Object.fromEntries(Object.entries(given).map(([name, value]) => [name, String(value)])),
    );
    const invented = typed.filter(
      (input) =>
        !agree(
          input,
          stated.find(({ name }) => name === input.name),
        ),
    );
    return invented.length > 0
      ? `values that the case does not state (${invented.map(({ label }) => label).join("; ")})`
      : null;
  } catch (error) {
    if (!hasCode(error, "invalid_argument")) throw error;
    return "inputs that it does not take";
  }
}

/** What it is and what it is made of. What it may treat is for the library to say. */
function described({ name, kind, neighbours }: ConceptEntry): string {
  const named = (relation: string, inverse: boolean): string =>
    neighbours
      .filter((neighbour) => neighbour.relation === relation && neighbour.inverse === inverse)
      .slice(0, MOST_NEIGHBOURS)
      .map((neighbour) => neighbour.name)
      .join(", ");
  const [classes, parts] = [named("isA", false), named("partOf", true)];
  return [`${name} (${kind})`, classes && `a kind of ${classes}`, parts && `made of ${parts}`]
    .filter(Boolean)
    .join("; ");
}

function conceptTool(terminology: Terminology): Tool<string, string | null> {
  return {
    name: "concept",
    title: "Concept look-up",
    source: "The terminology",
    group: "terminology",
    kind: "lookup",
    place: "local",
    timeoutSeconds: LOCAL_TIMEOUT_SECONDS,
    run: async (term) => (await terminology.lookUp(term)).map(described)[0] ?? null,
    reply: z.string().nullable(),
    rate: (found) => ({ confidence: Number(found !== null), fit: 1, completeness: 1, freshness: 1 }),
  };
}

/** A calculator always runs on the values that code read. The model's own only have to agree with those. */
export function requestableTools(
  toolbox: ClinicalToolbox,
  runner: ToolRunner,
  terminology: Terminology,
): RequestableTools {
  const concepts = conceptTool(terminology);
  return {
    calculators: CALCULATORS.map(({ name, title, fields }) => ({ name, title, fields: Object.keys(fields) })),
    async calculate(name, given, patient, { signal }) {
      const calculator = CALCULATORS.find((candidate) => candidate.name === name);
      if (!calculator) return null;
      const refusal = refusalOf(calculator, given, patient);
      if (!refusal) return toolbox.run(name, { patient, signal });
      const { title } = calculator;
      const summary = `${title} was not run, since the model gave ${refusal}.`;
      return { result: { tool: name, title, status: "failed", summary }, alerts: [], flags: [] };
    },
    async lookUp(term, text, { signal }) {
      if (!term.trim() || !text.toLowerCase().includes(term.trim().toLowerCase())) return null;
      const outcome = await runner.call(concepts, term.trim(), signal);
      if (!outcome.fault && outcome.output === null) return null;
      const found = outcome.output && { tool: `concept:${term.trim().toLowerCase()}`, summary: `${outcome.output}.` };
      return { result: { ...resultOf(concepts, outcome), ...found }, alerts: [], flags: [] };
    },
  };
}
