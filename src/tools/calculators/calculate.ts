import type { Charted } from "../../domain/case/chart.js";
import type { SelfRating, ToolInput, ToolResult } from "../../domain/tools/tools.js";
import type { Calculator, Need, Outcome } from "./calculator.js";
import { rangeFaults, valuesOf } from "./input-values.js";

/** Judgements, not measurements: how far an input is trusted by where it came from. */
const SURENESS = { typed: 1, stated: 0.95, inferred: 0.8, oneOfSeveral: 0.7, past: 0.6 };
const FIT_OUTSIDE_POPULATION = 0.3;

type Origin = keyof typeof SURENESS;
type Verdict = Required<Pick<ToolResult, "status" | "value" | "summary" | "missing" | "cautions">>;

export function calculate(
  calculator: Calculator,
  offered: readonly ToolInput[],
  patient: Charted | null,
): { result: ToolResult; rating: SelfRating } {
  const { name, title, source, unit, fields } = calculator;
  const replaced = offered.flatMap((input) => fields[input.name]?.replaces ?? []);
  const inputs = offered.filter((input) => !replaced.includes(input.name));
  const values = valuesOf(inputs);
  const outside = (calculator.outside?.(values, patient) ?? []).filter((reason) => typeof reason === "string");
  const origins = inputs.map((input) => originOf(calculator, input, patient));
  const labelsOf = (origin: Origin) => inputs.filter((_, index) => origins[index] === origin).map(({ label }) => label);
  // A formula does not guess which value is current. A score's bands seldom depend on it.
  const [unsettled, lastUsed] = unit === "points" ? [[], labelsOf("oneOfSeveral")] : [labelsOf("oneOfSeveral"), []];
  const verdict = verdictOn(calculator, inputs, unsettled);
  const dated = labelsOf("past").map((label) => `${label} is given only as an earlier value.`);
  const repeated = lastUsed.map((label) => `${label} is given more than once. The last was used.`);
  const given = inputs.filter((input) => fields[input.name]?.need !== "optional").length;
  const completeness = verdict.missing.length === 0 ? 1 : given / (given + verdict.missing.length);
  const sureness = Math.min(1, ...origins.map((origin) => SURENESS[origin]));
  const cautions = [...outside, ...verdict.cautions, ...dated, ...repeated];
  return {
    result: { tool: name, title, ...verdict, unit, inputs, cautions, source },
    rating: {
      confidence: verdict.value === null ? 0 : completeness * sureness,
      fit: outside.length > 0 ? FIT_OUTSIDE_POPULATION : 1,
      completeness,
      freshness: 1 - dated.length / Math.max(1, inputs.length),
    },
  };
}

function originOf({ fields }: Calculator, input: ToolInput, patient: Charted | null): Origin {
  const reading = patient && fields[input.name]?.read(patient);
  if (reading?.value !== input.value) return "typed";
  if (reading.past) return "past";
  if (reading.oneOfSeveral) return "oneOfSeveral";
  return reading.inferred ? "inferred" : "stated";
}

function verdictOn(calculator: Calculator, inputs: readonly ToolInput[], unsettled: readonly string[]): Verdict {
  const { title, fields } = calculator;
  const values = valuesOf(inputs);
  const absent = (need: Need): string[] =>
    Object.entries(fields).flatMap(([name, field]) => (field.need === need && !(name in values) ? [field.label] : []));
  const faults = rangeFaults(calculator, inputs);
  if (faults.length > 0) {
    const summary = `${title} was not worked out: ${faults.join("; ")}.`;
    return { status: "out_of_range", value: null, summary, missing: [], cautions: [] };
  }
  const needed = [
    ...absent("required"),
    ...(calculator.alsoNeeds?.(values) ?? []),
    ...unsettled.map((label) => `${label} (the current one, since the case gives several)`),
  ];
  const isReady = needed.length === 0 && inputs.length > 0;
  const outcome: Outcome = isReady ? calculator.compute(values) : { value: null };
  const { value, detail, cautions = [], missing = [...needed, ...absent("item")] } = outcome;
  if (value === null) {
    return { status: "needs_input", value, summary: `${title} needs: ${missing.join("; ")}.`, missing, cautions };
  }
  const rounded = Number(value.toFixed(calculator.decimals ?? 0));
  const unit = rounded === 1 && calculator.unit === "points" ? "point" : calculator.unit;
  const isPartial = missing.length > 0;
  const summary = `${title}: ${isPartial ? "at least " : ""}${rounded} ${unit}${detail ? ` (${detail})` : ""}.`;
  return { status: isPartial ? "partial" : "ok", value: rounded, summary, missing, cautions };
}
