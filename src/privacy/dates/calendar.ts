import { DAY_MS } from "../../domain/day.js";

/** A date as far as it was written. Months count from 1. */
export interface WrittenDate {
  year?: number | undefined;
  month: number;
  day?: number | undefined;
}

export type DateOrder = "day-first" | "month-first";

const MONTHS = [/jan|ene/, /feb/, /mar/, /apr|abr/, /may/, /jun/, /jul/, /aug|ago/, /sep|set/, /oct/, /nov/, /dec|dic/];
const ROMAN_MONTHS = "i ii iii iv v vi vii viii ix x xi xii".split(" ");
const HAN_DIGITS = "〇一二三四五六七八九";
/** A two-digit year further ahead than this is of the last century. */
const MOST_YEARS_AHEAD = 5;
/** Taiwan counts its years from 1912. */
const MINGUO_OFFSET = 1911;

/** "二〇二五" is 2025, "十二" 12, and "二十" 20. */
function withArabicDigits(written: string): string {
  const digits = written.replace(/[〇零一二三四五六七八九]/g, (digit) =>
    String(Math.max(0, HAN_DIGITS.indexOf(digit))),
  );
  return digits.replace(/(\d?)十(\d?)/g, (_, tens, ones) => `${tens || 1}${ones || 0}`);
}

/** The order that a date of numbers proves, as 25/04/2025 does. */
export function provenOrder(written: string): DateOrder | undefined {
  const [, first, second] = /^(\d\d?)[-/.](\d\d?)(?!\d)/.exec(written) ?? [];
  if (Number(first) > 12) return "day-first";
  return Number(second) > 12 ? "month-first" : undefined;
}

/** Reads what a recogniser of dates has found. Undefined where that is not one day or month of the calendar. */
export function readDate(written: string, order: DateOrder, today: Date): WrittenDate | undefined {
  const date = partsOf(withArabicDigits(written.toLowerCase()), provenOrder(written) ?? order);
  if (!date?.month || date.month > 12) return undefined;
  const { month, day } = date;
  let { year } = date;
  if (year !== undefined && year < 100) year += 2000 + year > today.getFullYear() + MOST_YEARS_AHEAD ? 1900 : 2000;
  // 2000 was a leap year.
  const exists = day === undefined || new Date(Date.UTC(year ?? 2000, month - 1, day)).getUTCDate() === day;
  return exists ? { year, month, day } : undefined;
}

function partsOf(written: string, order: DateOrder): Partial<WrittenDate> | undefined {
  const numbers = (written.match(/\d+/g) ?? []).map(Number);
  const [first = 0, second, third] = numbers;
  if (numbers.length > 3) return undefined;
  const roman = ROMAN_MONTHS.indexOf(/^\d+\W([ivx]+)\W/.exec(written)?.[1] ?? "") + 1;
  if (roman > 0) return { day: first, month: roman, year: second };
  const named = MONTHS.findIndex((month) => month.test(written)) + 1;
  if (named > 0) {
    if (numbers.length === 0) return { month: named };
    if (first > 31 || /^\D+['’]/.test(written)) return { year: first, month: named, day: second };
    return third === undefined ? { day: first, month: named, year: second } : undefined;
  }
  if (written.includes("月") && numbers.length === 1) return { month: first };
  if (first > 10_000_000)
    return { year: Math.floor(first / 10_000), month: Math.floor(first / 100) % 100, day: first % 100 };
  if (/^(?:民国|1\d\d年)/.test(written)) return { year: first + MINGUO_OFFSET, month: second, day: third };
  if (first > 31 || written.includes("年")) return { year: first, month: second, day: third };
  if (second !== undefined && second > 31) return { month: first, year: second };
  const isDayFirst = order === "day-first" && !written.includes("月");
  return isDayFirst ? { day: first, month: second, year: third } : { month: first, day: second, year: third };
}

/** Days since 1970. A month without a day stands for its middle. */
export function dayNumber({ month, day = 15 }: WrittenDate, year: number): number {
  return Date.UTC(year, month - 1, day) / DAY_MS;
}

export function ageOn(today: Date, { month, day = 15 }: WrittenDate, year: number): number {
  const hadBirthday = (today.getMonth() + 1) * 100 + today.getDate() >= month * 100 + day;
  return today.getFullYear() - year - (hadBirthday ? 0 : 1);
}
