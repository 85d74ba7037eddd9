import { OLDEST_AGE, POOLED_AGE } from "../../domain/case/pooled-age.js";
import { DAY_MS } from "../../domain/day.js";
import type { Span } from "../../domain/text/sentences.js";
import { pattern, surroundings } from "../recogniser.js";
import { birthDateStarts } from "../tables.js";
import type { Note } from "../words/words.js";
import { statedAges } from "./ages.js";
import { ageOn, type DateOrder, dayNumber, provenOrder, readDate, type WrittenDate } from "./calendar.js";
import { BIRTH_LABEL, WEEKDAY } from "./date-parts.js";

const DAYS_A_MONTH = 365.25 / 12;
/** Up to a quarter, an interval is given in days. A date without a year is placed only this near to its neighbour. */
const QUARTER = 92;
/** A note may have been written some years before it is pasted. */
const OLDEST_NOTE_YEARS = 5;

const LEADING_WEEKDAY = pattern("i")`^${WEEKDAY}\.?,? (?:the )?`;

export interface Calendar {
  today: Date;
  order: DateOrder | undefined;
}

interface Placed {
  day: number;
  isExact: boolean;
}

/**
 * A placeholder for each date. A date of birth becomes an age, and the others keep their distance from the first:
 * `[DATE]`, `[DATE + 4 months]`. Where 03/04/2025 can be read both ways, so can the interval.
 */
export function datePlaceholders(note: Note, dates: readonly Span[], { today, order }: Calendar): Map<Span, string> {
  const written = (span: Span) => note.text.slice(span.start, span.end).replace(LEADING_WEEKDAY, "");
  const proven = dates.map((span) => provenOrder(written(span))).find(Boolean);
  const isEuropean = note.language === "es" || dates.some((span) => /^\d\d?\.\d/.test(written(span)));
  const known = proven ?? order ?? (isEuropean ? "day-first" : undefined);
  const orders: [DateOrder, ...DateOrder[]] = known ? [known] : ["month-first", "day-first"];

  const placeholders = new Map<Span, string>();
  const stated = statedAges(note.text);
  const inBirthColumn = birthDateStarts(note.text);
  const events = dates.filter((span) => {
    const date = readDate(written(span), orders[0], today);
    const { before, after } = surroundings(note.text, span.start, span.end);
    // An interval from a day more than 89 years ago would give away the age.
    const isAncient = date?.year !== undefined && ageOn(today, date, date.year) > OLDEST_AGE;
    const isBirth =
      isAncient || inBirthColumn.has(span.start) || BIRTH_LABEL.test(before) || /^出?生(?![化命存长理])/.test(after);
    if (isBirth) placeholders.set(span, agePlaceholder(date, today, stated));
    return !isBirth;
  });

  const readings = orders.map((each) => placed(events.map((span) => readDate(written(span), each, today))));
  const anchor = Math.max(0, readings[0]?.findIndex(Boolean) ?? 0);
  const unplaced = new Map<string, number>();
  for (const [index, span] of events.entries()) {
    const intervals = new Set(readings.map((days) => intervalBetween(days[anchor], days[index])));
    const isAnchor =
      written(span) === written(events[anchor] ?? span) || (intervals.size === 1 && intervals.has(SAME_DAY));
    if (isAnchor) placeholders.set(span, "[DATE]");
    else if (!intervals.has(undefined)) placeholders.set(span, `[DATE ${[...intervals].join(" or ")}]`);
    else {
      unplaced.set(written(span), unplaced.get(written(span)) ?? unplaced.size + 2);
      placeholders.set(span, `[DATE ${unplaced.get(written(span))}]`);
    }
  }
  return placeholders;
}

function agePlaceholder(birth: WrittenDate | undefined, today: Date, stated: ReadonlySet<number>): string {
  if (birth?.year === undefined) return "[DATE OF BIRTH]";
  const ageToday = ageOn(today, birth, birth.year);
  // "3/4/29" reads as a year to come.
  if (ageToday > OLDEST_AGE || ageToday < 0) return `[age ${POOLED_AGE}]`;
  const recentAges = Array.from({ length: OLDEST_NOTE_YEARS + 1 }, (_, years) => ageToday - years);
  const age = recentAges.find((each) => stated.has(each)) ?? ageToday;
  if (age >= 2) return `[age ${age}]`;
  const months = Math.floor((today.getTime() / DAY_MS - dayNumber(birth, birth.year)) / DAYS_A_MONTH);
  return `[${Math.max(0, months)} months old]`;
}

/** A wrong interval is worse than none, so a date without a year is placed only where little doubt is left. */
function placed(dates: readonly (WrittenDate | undefined)[]): (Placed | undefined)[] {
  const dated = dates.find((date) => date?.year !== undefined);
  const first = dated ?? dates.find(Boolean);
  if (!first) return [];
  // Any common year serves a text that names none.
  let neighbour = { year: first.year ?? 2001, day: dayNumber(first, first.year ?? 2001) };
  return dates.map((date) => {
    if (!date) return undefined;
    const distance = (year: number) => dayNumber(date, year) - neighbour.day;
    const near = [-1, 0, 1].map((step) => neighbour.year + step).find((year) => Math.abs(distance(year)) <= QUARTER);
    const laterThatYear = !dated && distance(neighbour.year) > 0 ? neighbour.year : undefined;
    const year = date.year ?? laterThatYear ?? near;
    if (year === undefined) return undefined;
    neighbour = { year, day: dayNumber(date, year) };
    return { day: neighbour.day, isExact: date.day !== undefined };
  });
}

const SAME_DAY = "+ 0 days";

function intervalBetween(anchor: Placed | undefined, date: Placed | undefined): string | undefined {
  if (!anchor || !date) return undefined;
  const days = Math.abs(date.day - anchor.day);
  const counted = (count: number, unit: string) =>
    `${date.day < anchor.day ? "-" : "+"} ${count} ${unit}${count === 1 ? "" : "s"}`;
  if (!anchor.isExact || !date.isExact) return counted(Math.round(days / DAYS_A_MONTH), "month");
  return days <= QUARTER ? counted(days, "day") : counted(Math.round((days / DAYS_A_MONTH) * 10) / 10, "month");
}
