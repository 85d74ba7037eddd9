/** A unit as the rules compare it. `factor` leads from the written number to the unit's own scale. */
export interface Unit {
  /** Such as `g/m2`, `Gy`, `days`, `%`, `cycles` or `hazard ratio`. Empty for a bare number. */
  unit: string;
  kind: "dose" | "schedule" | "time" | "statistic" | "label" | "number";
  factor: number;
}

const MONTH = 365.25 / 12;

type Row = readonly [written: string, unit: string, kind: Unit["kind"], factor?: number];

const AFTER_NUMBER: readonly Row[] = [
  ["mg|milligrams?|miligramos?|毫克", "g", "dose", 1e-3],
  ["mcg|ug|micrograms?|microgramos?|微克", "g", "dose", 1e-6],
  ["ng|nanograms?", "g", "dose", 1e-9],
  ["g|gm|gram(?:me|o)?s?|克", "g", "dose"],
  ["cgy|centigrays?|rads?", "Gy", "dose", 0.01],
  ["gye?|grays?", "Gy", "dose"],
  ["million (?:international )?(?:units?|i?u)|mi?u", "units", "dose", 1e6],
  ["(?:international )?units?|i?u", "units", "dose"],
  ["mci|millicuries?", "Bq", "dose", 37e6],
  ["gbq", "Bq", "dose", 1e9],
  ["mbq", "Bq", "dose", 1e6],
  ["kbq", "Bq", "dose", 1e3],
  ["mmol", "mmol", "dose"],
  ["meq", "mEq", "dose"],
  ["%|per ?cent(?:age points?)?", "%", "statistic"],
  ["min(?:ute)?s?", "days", "time", 1 / 1440],
  ["h|hrs?|hours?", "days", "time", 1 / 24],
  ["(?:consecutive )?days?|d", "days", "time"],
  ["weeks?|wks?", "days", "time", 7],
  ["months?|mos?", "days", "time", MONTH],
  ["years?|yrs?|y", "days", "time", 12 * MONTH],
  ["(?:(?:daily|weekly|equal) )?(?:fractions?|fx)", "fractions", "schedule"],
  ["(?:(?:more|further|additional|planned|adjuvant) )?(?:cycles?|courses?)", "cycles", "schedule"],
  ["cm", "mm", "number", 10],
  ["mm", "mm", "number"],
  ["kg", "kg", "number"],
  ["ml", "mL", "number"],
];

/** What a dose is divided by. A mass in a volume is a laboratory value, and no dose. */
const DIVISORS: readonly [written: string, divisor: string][] = [
  [String.raw`m ?\^?2|square met(?:er|re)|met(?:er|re) squared|sq\.? ?m`, "m2"],
  ["kg|kilo(?:gram)?", "kg"],
  ["ml", "mL"],
  ["dl", "dL"],
  ["l", "L"],
];

const BEFORE_NUMBER: readonly Row[] = [
  [String.raw`(?:auc|area under the (?:[\w-]+ ){0,3}curve)[\])]?(?: of| =|,|:)?`, "AUC", "dose"],
  [String.raw`p(?:[- ]value)?(?: of| for \w+)? ?[=<>≤≥]?`, "P", "statistic"],
  [String.raw`(?:hr|hazard ratio)[a-z \[\]()-]{0,40}?[,:=]?`, "ratio", "statistic"],
  [String.raw`(?:rr|(?:risk|odds|rate) ratio|relative risk)[a-z \[\]()-]{0,40}?[,:=]?`, "ratio", "statistic"],
  ["phase-?", "phase", "label"],
  ["grades?-?", "grade", "label"],
  ["days?", "day", "schedule"],
];

const ENDS_WORD = String.raw`(?![a-z\d])`;
const toUnit = ([, unit, kind, factor = 1]: Row): Unit => ({ unit, kind, factor });
const AFTER = AFTER_NUMBER.map((row) => [new RegExp(`^[ -]?(?:${row[0]})${ENDS_WORD}`, "i"), toUnit(row)] as const);
const BEFORE = BEFORE_NUMBER.map((row) => [new RegExp(`\\b${row[0]} ?$`, "i"), toUnit(row)] as const);
const PER = DIVISORS.map(
  ([written, divisor]) => [new RegExp(`^(?: ?/ ?| per )(?:${written})${ENDS_WORD}`, "i"), divisor] as const,
);

function firstMatch<Value>(table: readonly (readonly [RegExp, Value])[], text: string): [Value, number] | null {
  for (const [pattern, value] of table) {
    const match = pattern.exec(text);
    if (match) return [value, match[0].length];
  }
  return null;
}

/** The unit that opens the text after a number, and its length. */
export function unitAfter(text: string): [Unit, number] | null {
  const found = firstMatch(AFTER, text);
  const per = found?.[0].kind === "dose" ? firstMatch(PER, text.slice(found[1])) : null;
  if (!found || !per) return found;
  const [{ unit, factor }, length] = found;
  return [{ unit: `${unit}/${per[0]}`, kind: per[0].endsWith("L") ? "number" : "dose", factor }, length + per[1]];
}

/** The unit that ends the text before a number, as in `AUC 5` or `HR, 0.69`, and its length. */
export function unitBefore(text: string): [Unit, number] | null {
  return firstMatch(BEFORE, text);
}
