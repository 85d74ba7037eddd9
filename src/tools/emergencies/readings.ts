import type { Chart, Measured } from "../../domain/case/chart.js";
import type { QuantityName } from "../../domain/case/quantities.js";
import type { Calculator } from "../calculators/calculator.js";
import { CORRECTED_CALCIUM, NEUTROPHIL_COUNT } from "../calculators/laboratory.js";

interface Reading {
  value: number;
  from: Measured[];
}

/** A quantity's present value. One that is worked out from a later turn's figures replaces one that was stated. */
export function readingOf(quantity: QuantityName, chart: Chart): Reading | null {
  const stated = statedValue(quantity, chart);
  const derived = derivedValue(quantity, chart);
  return derived && (!stated || turnOf(derived) > turnOf(stated)) ? derived : stated;
}

/** The turn of the figure that a reading chiefly rests on: a new albumin does not make an old calcium new. */
export function turnOf({ from }: Reading): number {
  return from[0]?.turn ?? 0;
}

function statedValue(quantity: string, chart: Chart): Reading | null {
  const stated = chart.values[quantity as QuantityName];
  return stated && !stated.past && !stated.supposed ? { value: stated.value, from: [stated] } : null;
}

function derivedValue(quantity: QuantityName, chart: Chart): Reading | null {
  if (quantity === "neutrophils") return calculated(NEUTROPHIL_COUNT, chart);
  if (quantity === "correctedCalcium") return calculated(CORRECTED_CALCIUM, chart) ?? statedValue("calcium", chart);
  return null;
}

/** The calculator's fields must be named for the chart's quantities. */
function calculated({ fields, compute }: Calculator, chart: Chart): Reading | null {
  const values: Record<string, number> = {};
  const from: Measured[] = [];
  for (const [name, { need }] of Object.entries(fields)) {
    const input = statedValue(name, chart);
    if (!input && need === "required") return null;
    if (!input) continue;
    values[name] = input.value;
    from.push(...input.from);
  }
  const { value } = compute(values);
  return value === null ? null : { value, from };
}
