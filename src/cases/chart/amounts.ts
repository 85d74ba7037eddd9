import { type Quantity, unitOf } from "../../domain/case/quantities.js";

const MICRO = "(?:[uμ]|mc|micro ?)";
const PER = " ?(?:/|per) ?";
const LITRE = "l(?:it(?:er|re))?";
const PER_LITRE = `(?:${PER}${LITRE}|[ .·]l ?-1)`;
const PER_DECILITRE = `(?:${PER}(?:dl|deci${LITRE}|100 ?ml)|[ .·]dl ?-1| ?%)`;
const PER_MICROLITRE = `(?:${PER}(?:${MICRO}${LITRE}|mm(?: ?\\^?3)?|cu\\.? ?mm|cmm|cubic millimet(?:er|re)))`;
const CELLS = "(?: ?(?:cells?|cel(?:ulas)?|个))?";
/** "x10^9", "× 10 9", "*10E9", and "× 109" where the raising was lost. */
const power = (exponent: number) => `(?:[x×*·] ?)?10 ?(?:\\^|\\*{1,2}|e|\\()?${exponent}\\)?`;

/** How each unit is written in folded text. Where one spelling opens another, the longer comes first. */
const SPELLINGS: Record<string, string> = {
  "10⁹/L": `${power(9)}${CELLS}${PER_LITRE}|${power(3)}${CELLS}${PER_MICROLITRE}|(?=[x×*])(?:${power(9)}|${power(3)})|(?:k|thou(?:sand)?|mil)(?:${PER_MICROLITRE}|(?! ?[:=+]?[ ]?\\d))|/nl`,
  "10⁴/µL": `${power(4)}${CELLS}${PER_MICROLITRE}|万`,
  "/µL": `${CELLS}${PER_MICROLITRE}|${power(6)}${PER_LITRE}|cells`,
  "mL/min/1.73 m²": `ml${PER}min(?:ute)?(?:${PER}| )1[.,]73 ?m ?\\^?2`,
  "mg/mL·min": "mg/ml[ ·./*x]{1,3}min|mg[ ·.*x]{1,3}min/ml",
  "mL/min": `(?:ml|cc)${PER}min(?:ute)?`,
  "mL/s": "ml/s(?:ec)?",
  "kg/m²": "kg ?/ ?m ?\\^?2",
  "mg/dL": `(?:mg|milligrams?)${PER_DECILITRE}`,
  "mg/L": `mg${PER_LITRE}|${MICRO}g/ml`,
  "g/dL": `(?:g[mr]?|grams?)${PER_DECILITRE}`,
  "g/L": `(?:gm?|grams?)${PER_LITRE}`,
  "ng/mL": `ng${PER}ml|${MICRO}g${PER_LITRE}`,
  "µmol/L": `${MICRO}mol(?:es?)?${PER_LITRE}?|μm`,
  "mmol/L": `(?:m|milli)mol(?:es?)?${PER_LITRE}?`,
  "mEq/L": `meq${PER_LITRE}?`,
  "µkat/L": `${MICRO}kat${PER_LITRE}`,
  "U/L": `(?:i?u|ui|units?)${PER_LITRE}`,
  "L/L": "l/l",
  mmHg: "mm ?(?:of )?hg|torr|毫米汞柱",
  kPa: "kpa",
  "/min": `(?:(?:beats?|breaths?|times|cycles|respirations|b|次) ?)?(?:/|per|a) ?(?:min(?:ute)?s?|分钟?)|[blr]pm|beats|breaths`,
  "°C": "(?:[°ºo˚] ?|deg(?:rees?)? |grados )?(?:c|celsius|centigrade)|℃|摄氏度",
  "°F": "(?:[°º˚] ?|^o|deg(?:rees?)? )?(?:f|fahrenheit)|℉",
  "%": "%|per ?cent",
  ms: "ms(?:ecs?)?|milliseconds?|毫秒",
  s: "s(?:ec(?:ond)?s?)?",
  kg: "kgs?|kilo(?:gram(?:me|o)?)?s?|公斤|千克",
  lb: "lbs?|pounds?|libras",
  st: "st|stones?",
  cm: "cms?|centimet(?:er|re|ro)s?|厘米",
  m: "m|met(?:er|re|ro)s?|米",
  in: 'in(?! [a-z[\\d])|inch(?:es)?|["”]',
  ft: "ft|feet|foot|'",
};

/** "1,200" and "150 000" are thousands, and "1,2" is a decimal. */
const NUMBER =
  /^(?:(?<grouped>[1-9]\d{0,2}(?:,\d{3}){1,2}|[1-9]\d{0,2} \d00(?= ?(?:\/|cel)))(?!\d)|\d{1,7}(?:[.·]\d{1,17}|,\d{1,3}(?![\d.]))?|\.\d{1,3})/;
/** "5'7\"", "5 ft 7 in", "11 st 4 lb" */
const TWO_PARTS =
  /^(?:(?<feet>[3-7]) ?(?:['′]|ft\.?|feet|foot),? ?(?:and )?(?<inches>\d\d?(?:\.\d)?)(?!\d)(?: ?(?:["”″]|''|inch(?:es)?|in\b))?|(?<stones>\d\d?) ?st(?:ones?)? ?(?<pounds>\d\d?)(?!\d)(?: ?(?:lbs?|pounds?))?)/;
const UNITS = Object.keys(SPELLINGS);
const UNIT = new RegExp(
  `^[ -]{0,3}(?:${Object.values(SPELLINGS)
    .map((spelling) => `(${spelling})`)
    .join("|")})(?:(?<![a-z0-9])|(?![a-z0-9]|/(?:[a-z]|24)))`,
);

/** A number as it was written. */
export interface Amount {
  number: number;
  unit: string | null;
  /** Of its words. */
  length: number;
}

/** The unit that a folded text opens with. */
export function unitAt(folded: string): { unit: string; length: number } | null {
  const match = UNIT.exec(folded);
  const unit = match && UNITS[match.slice(1).findIndex((spelling) => spelling !== undefined)];
  return unit ? { unit, length: match[0].length } : null;
}

/** The amount that a folded text opens with. */
export function amountAt(folded: string): Amount | null {
  const parts = TWO_PARTS.exec(folded);
  if (parts?.groups) {
    const { feet, inches, stones, pounds } = parts.groups;
    const number = feet ? Number(feet) * 12 + Number(inches) : Number(stones) * 14 + Number(pounds);
    return { number, unit: feet ? "in" : "lb", length: parts[0].length };
  }
  const digits = NUMBER.exec(folded);
  if (!digits) return null;
  const { unit = null, length = 0 } = unitAt(folded.slice(digits[0].length)) ?? {};
  // Cells are counted whole, so "1.200/mm3" has a point between its thousands.
  const isGrouped = digits.groups?.grouped !== undefined || (unit === "/µL" && /^[1-9]\d*\.\d{3}$/.test(digits[0]));
  const number = Number(isGrouped ? digits[0].replace(/\D/g, "") : digits[0].replace(/[,·]/, "."));
  return { number, unit, length: digits[0].length + length };
}

/** A number in the quantity's own unit, or null where the unit is not one of its units. */
export function converted(quantity: Quantity, number: number, unit = unitOf(quantity)): number | null {
  const factor = quantity.units[unit];
  if (factor === undefined) return null;
  return Number(((unit === "°F" ? number - 32 : number) * factor).toPrecision(6));
}
