import { everydayMedicines } from "../../cases/chart/medicine-names.js";
import { fold, words } from "../../cases/note/wording.js";

export interface OpioidDose {
  /** Null where the words name no opioid that is known. */
  opioid: string | null;
  /** Folded. */
  text: string;
}

const BETWEEN_DOSES = /[;\n+]|,(?!\d)| (?:and|plus|y) /;
/** The opioid comes first in "5/325 mg". */
const AMOUNT =
  /(?<![\d.,])(?<amount>\d{1,5}(?:[.,]\d{1,3})?)(?: ?(?<range>-|to) ?\d{1,4})?(?: ?\/ ?\d{3})? ?(?<unit>mg|毫克|mcg|[uμ]g|micrograms?)(?![a-z])/;
const COUNTS: Record<string, number> = {
  once: 1,
  one: 1,
  twice: 2,
  two: 2,
  three: 3,
  four: 4,
  five: 5,
  six: 6,
  一: 1,
  两: 2,
  二: 2,
  三: 3,
  四: 4,
};
const COUNT = `(?<![\\d-] ?|to )(?<count>\\d{1,2}|${Object.keys(COUNTS).join("|")})`;
const TIMES_A_DAY = words(
  `${COUNT}(?: ?(?:times?|x|doses?|veces))? ?(?:(?:a|per|each|al|/) ?(?:day|dia)|daily)`,
  `每[日天]${COUNT.replace("count", "chinese")}次`,
);
const EVERY_HOURS = words(
  "(?:q|every |cada )(?<hours>\\d{1,2}) ?(?:h|hrs?|hours?|horas)",
  "(?<![\\d-])(?<hourly>\\d{1,2})[ -]hourly",
);
const SHORTHAND: [number, RegExp][] = [
  [4, words("q\\.?i\\.?d|qds")],
  [3, words("t\\.?i\\.?d|tds")],
  [2, words("b\\.?i\\.?d|bd")],
  [
    1,
    words(
      "(?<!(?:times|x|doses) )daily|qd|od|nightly|qhs|qam|nocte|mane|diario|at (?:night|bedtime)|(?<=mg ?)(?:a|per|/) ?day",
    ),
  ],
];
const AS_NEEDED = words("prn|as (?:needed|required)|breakthrough|up to|max");
const AT_MOST = words("up to|max");
const TABLETS = words(`${COUNT}(?: ?tab(?:let)?s?)(?! ?(?:a|per|/) ?day)`, "(?<range>\\d-\\d) ?tab(?:let)?s?");

export function isOpioid(name: string): boolean {
  return everydayMedicines().isA(name, "opioid");
}

/** Words without a name or an amount of their own, such as "using 3 doses a day", belong to the dose before them. */
export function splitDoses(written: string): OpioidDose[] {
  const doses: OpioidDose[] = [];
  for (const text of fold(written)
    .split(BETWEEN_DOSES)
    .filter((part) => part.trim() !== "")) {
    const named = everydayMedicines()
      .find(text)
      .map(({ concept }) => concept.id)
      .filter(isOpioid);
    const last = doses.at(-1);
    if (named.length > 0) doses.push({ opioid: new Set(named).size === 1 ? (named[0] ?? null) : null, text });
    else if (last && !AMOUNT.test(text)) last.text += ` ${text}`;
    else doses.push({ opioid: last && /^ ?\d[^a-z]{0,8}mg(?! (?:of|de) )/.test(text) ? last.opioid : null, text });
  }
  return doses;
}

/** Null for a range. */
export function amountOf({ text }: OpioidDose): { amount: number; isMicrograms: boolean } | null {
  const { amount, range, unit } = AMOUNT.exec(text)?.groups ?? {};
  const tablets = TABLETS.exec(text)?.groups;
  // "1,000" could be one or a thousand.
  if (!amount || range || tablets?.range || /,\d{3}/.test(amount)) return null;
  return {
    amount: Number(amount.replace(",", ".")) * numberOf(tablets?.count ?? "1"),
    isMicrograms: unit !== "mg" && unit !== "毫克",
  };
}

function numberOf(count: string): number {
  return COUNTS[count] ?? Number(count);
}

/** Null where it is not stated. "Every 4 hours as needed" gives only the most that may be taken. */
export function dosesADay({ text }: OpioidDose): number | null {
  const { count, chinese } = TIMES_A_DAY.exec(text)?.groups ?? {};
  const counted = count ?? chinese;
  const needed = AS_NEEDED.exec(text);
  if (needed)
    return counted && !AT_MOST.test(text) && text.search(TIMES_A_DAY) > needed.index ? numberOf(counted) : null;
  if (counted) return numberOf(counted);
  const { hours, hourly } = EVERY_HOURS.exec(text)?.groups ?? {};
  if (Number(hours ?? hourly) > 0) return 24 / Number(hours ?? hourly);
  return SHORTHAND.find(([, pattern]) => pattern.test(text))?.[0] ?? null;
}
