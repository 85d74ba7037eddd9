export { capitalised, counted } from "../../domain/text/wording.js";

// The month is spelt out, since 03/04 is two different days.
const MOMENT = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });
const DAY = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short" });
const TIME = new Intl.DateTimeFormat("en-GB", { timeStyle: "short" });

export const moment = (iso: string): string => MOMENT.format(new Date(iso));

/** The time for today, and the day for any other. */
export function shortMoment(iso: string): string {
  const date = new Date(iso);
  return (date.toDateString() === new Date().toDateString() ? TIME : DAY).format(date);
}

export const seconds = (count: number): string => `${count.toFixed(count < 10 ? 1 : 0)} s`;

export const percent = (share: number): string => `${Math.round(share * 100)}%`;

export const joined = (...parts: (string | false | null | undefined)[]): string => parts.filter(Boolean).join(" · ");

/** For lists that are shown as they came, and whose items have no id. */
export function keyed<Item>(items: readonly Item[]): [key: number, item: Item][] {
  return [...items.entries()];
}
