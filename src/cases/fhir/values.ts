import type { Chart, Measured } from "../../domain/case/chart.js";
import { isInRange, QUANTITIES, type QuantityName, unitOf } from "../../domain/case/quantities.js";
import { amountAt, converted, unitAt } from "../chart/amounts.js";
import { loadValueRules, type ValueRule } from "../chart/value-rules.js";
import { INSIDE_BOUND } from "../chart/values.js";
import { fold } from "../note/wording.js";
import type { Entries } from "./entries.js";
import type { Result } from "./shapes.js";
import { firstOf, remembered, termsOf } from "./terms.js";
import { ageOf, timeOf } from "./time.js";

/** UCUM's spellings that a clinician's differ from, once brackets and annotations are gone. */
const UCUM: Record<string, string> = {
  cel: "°C",
  degf: "°F",
  lb_av: "lb",
  in_i: "in",
  ft_i: "ft",
  "1": "",
  ph: "",
  ratio: "",
  inr: "",
};
/** What LOINC's long names add to a measurement of blood without making it another. */
const DECORATION =
  /\[[^\]]*\]|(?:mass|moles)\/volume|\b(?:in|of) (?:(?:serum|plasma|platelet poor plasma|(?:arterial |venous |whole )?blood|or),? ?)+|\bby .*|\b(?:serum|plasma|level|count|measured|total|body(?= temp))\b|[,.()]/g;

function rulesNamed(term: string): ValueRule[] {
  const whole = fold(term).trim();
  const bare = whole.replace(DECORATION, " ").replace(/\s+/g, " ").trim();
  if (/urine|fluid|venous.*\b(?:ph|oxygen)\b|\b(?:ph|oxygen)\b.*venous/.test(whole) || term === "EGFR") return [];
  return loadValueRules().filter(
    ({ quantity, name }) => quantity && [whole, bare].some((text) => name.exec(text)?.[0] === text),
  );
}

function unitIn(written: string): string | undefined {
  const plain = fold(written)
    .replace(/\{1\.73_m2\}/, "1.73m2")
    .replace(/\{[^}]*\}|[[\]()]/g, "")
    .replace("1.73.m2", "1.73m2")
    .trim();
  const found = unitAt(plain);
  if (Object.hasOwn(UCUM, plain)) return UCUM[plain];
  return plain === "" ? "" : found?.length === plain.length ? found.unit : undefined;
}

interface Amount {
  number: number;
  comparator: string;
  units: string[];
}

function amountOf({ valueQuantity, valueString = "", valueInteger }: Result): Amount | undefined {
  const { value = valueInteger, comparator = "", code, unit } = valueQuantity ?? {};
  const written = [code, unit].flatMap((each) => each ?? []);
  if (value !== undefined)
    return {
      number: value,
      comparator,
      units: written.length > 0 ? written.flatMap((each) => unitIn(each) ?? []) : [""],
    };
  const [sign = ""] = /^[<>]=? ?/.exec(valueString) ?? [];
  const amount = amountAt(fold(valueString.slice(sign.length)));
  const isWhole = amount?.length === valueString.length - sign.length;
  return isWhole ? { number: amount.number, comparator: sign.trim(), units: [amount.unit ?? ""] } : undefined;
}

function measure(rule: ValueRule, { number, comparator, units }: Amount, when: string | null): Measured | undefined {
  const quantity = QUANTITIES[rule.quantity as QuantityName];
  const exact = firstOf(units, (unit) =>
    converted(quantity, number * (unit.includes("g/") ? rule.massFactor : 1), unit),
  );
  if (exact === undefined || !isInRange(exact, quantity.range)) return undefined;
  const step = { "<": -INSIDE_BOUND, ">": INSIDE_BOUND }[comparator] ?? 0;
  const figure = `${comparator}${Number(exact.toPrecision(4))} ${unitOf(quantity)}`.trim();
  const words = `${quantity.label}${when ? ` (${when})` : ""} ${figure}`;
  return { value: Number((exact + step).toPrecision(6)), turn: 1, words };
}

interface RecordValues {
  values: Chart["values"];
  times: Map<string, number>;
}

/** The latest of each quantity. Where that cannot be read, no older value takes its place. */
export function readRecordValues(entries: Entries): RecordValues {
  const rulesOf = remembered(rulesNamed);
  const latest = new Map<QuantityName, { measured: Measured | undefined; time: number }>();
  for (const observation of entries.of("Observation")) {
    const time = timeOf(observation);
    for (const result of [observation, ...(observation.component ?? [])]) {
      const rules = termsOf(result.code)
        .map(rulesOf)
        .find((named) => named.length > 0);
      const amount = rules && amountOf(result);
      if (!rules || (!amount && !result.valueString)) continue;
      const readings = rules.map((rule) => ({
        rule,
        measured: amount && measure(rule, amount, ageOf(time, entries.now).words),
      }));
      const { rule, measured } = readings.find((reading) => reading.measured) ?? (readings[0] as (typeof readings)[0]);
      const name = rule.quantity as QuantityName;
      const before = latest.get(name);
      const isRival = before?.measured && before.time === time;
      if (isRival && !measured) continue;
      const differs = isRival && (before.measured?.oneOfSeveral || before.measured?.value !== measured?.value);
      latest.set(name, { measured: measured && differs ? { ...measured, oneOfSeveral: true } : measured, time });
    }
  }
  const read: RecordValues = { values: {}, times: new Map() };
  for (const [name, { measured, time }] of latest) {
    if (measured) read.values[name] = measured;
    else
      entries.tellOfChart(
        `Skipped: ${QUANTITIES[name].label}, whose latest value has an unknown unit or is out of range`,
      );
    read.times.set(name, time);
  }
  return read;
}
