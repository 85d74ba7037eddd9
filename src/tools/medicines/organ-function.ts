import type { Charted } from "../../domain/case/chart.js";
import { QUANTITIES, type QuantityName, unitOf } from "../../domain/case/quantities.js";
import type { ToolInput } from "../../domain/tools/tools.js";
import { calculate } from "../calculators/calculate.js";
import type { Calculator } from "../calculators/calculator.js";
import { inputsFrom } from "../calculators/inputs.js";
import { CKD_EPI, COCKCROFT_GAULT } from "../calculators/kidneys.js";
import { QTC } from "../calculators/laboratory.js";
import { CHILD_PUGH } from "../calculators/scores/child-pugh.js";
import { everHad, present } from "../calculators/scores/history.js";
import { MEASURES } from "./data.js";

export type Measure = (typeof MEASURES)[number];

interface Reading {
  value: number;
  /** Such as `Creatinine clearance: 42 mL/min.` */
  sentence: string;
  inputs: ToolInput[];
  /** A lower bound. */
  isPartial?: boolean;
}

export type Readings = Partial<Record<Measure, Reading | undefined>>;

/** On dialysis, a creatinine says nothing of the kidneys. */
const CLEARANCE_ON_DIALYSIS = 0;
/** With this clearance, dialysis in the history has ended. Kidney failure is under 15 (KDIGO 2012). */
const KIDNEYS_RECOVERED = 30;
/** A long QT that has no figure is taken as over every limit. */
const LONG_QT = 501;
/** A value this bad keeps its warnings after it has changed, until the new one is given. The limits are judgements. */
const IS_GRAVE: Record<Measure, (value: number) => boolean> = {
  clearance: (value) => value < 30,
  bilirubin: (value) => value > 3,
  transaminases: (value) => value > 200,
  childPugh: (value) => value >= CLASSES.b,
  qtc: (value) => value > 500,
};
/** The lowest score of each class, worst first. */
const CLASSES = { c: 10, b: 7, a: 5 };

function stated({ chart }: Charted, name: QuantityName): Reading | undefined {
  const measured = chart.values[name];
  if (!measured || measured.past || measured.outdated) return undefined;
  const { label } = QUANTITIES[name];
  const [value, unit] = [Number(measured.value.toFixed(1)), unitOf(QUANTITIES[name])];
  const input = { name, label, value, unit, words: measured.words, turn: measured.turn };
  return { value, sentence: `${label}: ${value} ${unit}.`, inputs: [input] };
}

/** These diseases last, and are mostly listed under the past history. */
function condition(patient: Charted, id: string, label: string, value: number): Reading | undefined {
  const said = everHad(patient, id);
  if (!said) return undefined;
  const input = { name: id, label, value: true, unit: null, words: said.words, turn: said.turn };
  return { value, sentence: `${label} is stated.`, inputs: [input] };
}

/** Values of the past give no reading. */
function workedOut(patient: Charted, calculator: Calculator): Reading | undefined {
  const inputs = inputsFrom(calculator, patient);
  const { result } = calculate(calculator, inputs, patient);
  const isDated = inputs.some(
    ({ name }) => name !== "weight" && name !== "height" && calculator.fields[name]?.read(patient)?.past,
  );
  return typeof result.value === "number" && !isDated
    ? { value: result.value, sentence: result.summary, inputs, isPartial: result.status === "partial" }
    : undefined;
}

/** The one that rests on the latest turn, and of those the first. */
function newest(...readings: (Reading | undefined)[]): Reading | undefined {
  const turnOf = ({ inputs }: Reading) =>
    Math.max(
      0,
      ...inputs.filter(({ name }) => !["age", "sex", "weight", "height"].includes(name)).map(({ turn }) => turn ?? 0),
    );
  return readings.filter((reading) => reading !== undefined).sort((first, second) => turnOf(second) - turnOf(first))[0];
}

function childPugh(patient: Charted): Reading | undefined {
  const classes = Object.entries(CLASSES).map(([name, points]) =>
    condition(patient, `child-pugh-${name}`, `Child-Pugh class ${name.toUpperCase()}`, points),
  );
  // Low albumin and ascites are common in cancer without cirrhosis.
  const scored = everHad(patient, "cirrhosis") && workedOut(patient, CHILD_PUGH);
  // A partial score is a lower bound, so a low one does not show class A.
  const shows = scored && (scored.value >= CLASSES.b || !scored.isPartial);
  return newest(...classes, shows ? scored : undefined);
}

function currentReadings(patient: Charted): Readings {
  const [ast, alt] = [stated(patient, "ast"), stated(patient, "alt")];
  const clearance = newest(
    stated(patient, "creatinineClearance"),
    stated(patient, "egfr"),
    workedOut(patient, COCKCROFT_GAULT),
    workedOut(patient, CKD_EPI),
  );
  const isOffDialysis = !present(patient, "dialysis") && (clearance?.value ?? 0) >= KIDNEYS_RECOVERED;
  const dialysis = isOffDialysis ? undefined : condition(patient, "dialysis", "Dialysis", CLEARANCE_ON_DIALYSIS);
  const anuria = present(patient, "anuria") && condition(patient, "anuria", "Anuria", 0);
  const qtc = newest(stated(patient, "qtc"), workedOut(patient, QTC));
  const longQt = condition(patient, "long-qt", "A long QT interval", LONG_QT);
  return {
    clearance: dialysis ?? newest(anuria, clearance),
    bilirubin: stated(patient, "bilirubin"),
    transaminases: (ast?.value ?? 0) > (alt?.value ?? 0) ? ast : alt,
    childPugh: childPugh(patient),
    qtc: newest(qtc, longQt),
  };
}

export function readOrganFunction(patient: Charted): Readings {
  const readings = currentReadings(patient);
  if (!Object.values(patient.chart.values).some(({ outdated }) => outdated)) return readings;
  const values = Object.entries(patient.chart.values).map(([name, { outdated, ...measured }]) => [name, measured]);
  const before = currentReadings({ ...patient, chart: { ...patient.chart, values: Object.fromEntries(values) } });
  for (const measure of MEASURES) {
    const last = before[measure];
    if (!last || !IS_GRAVE[measure](last.value)) continue;
    readings[measure] ??= { ...last, sentence: `${last.sentence} It has changed since: give the current value.` };
  }
  return readings;
}
