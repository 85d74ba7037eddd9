import { z } from "zod";
import { OncoAgentError } from "../../domain/errors.js";
import { DOCUMENT_KINDS, SETTABLE } from "../../domain/library/document.js";
import type { SettingChanges } from "../../domain/library/library-status.js";
import type { StoredDocument } from "../../domain/stores/library-store.js";
import { isFarAhead } from "../passages/dates.js";

const line = (name: string, longest: number) => {
  const error = `The ${name} must be one line, of 1 to ${longest} characters.`;
  return z
    .string({ error })
    .trim()
    .min(1, { error })
    .max(longest, { error })
    .regex(/^\P{Cc}*$/u, { error });
};

/** A missing month or day is filled in, so that one check serves all three forms. */
const isDate = (text: string): boolean =>
  [4, 7, 10].includes(text.length) && z.iso.date().safeParse(`${text}-01-01`.slice(0, 10)).success;

const DATE = { error: "The date must be a real one, written as YYYY-MM-DD, YYYY-MM or YYYY." };
const AHEAD = { error: "The date must not be later than next year." };
const AUTHORITY = { error: "The authority must be a number from 0 to 1." };

const changesSchema = z.strictObject({
  publisher: line("publisher", 200).nullish(),
  date: z
    .string(DATE)
    .trim()
    .refine(isDate, DATE)
    .refine((date) => !isFarAhead(date), AHEAD)
    .nullish(),
  licence: line("licence note", 1000).nullish(),
  authority: z.number(AUTHORITY).min(0, AUTHORITY).max(1, AUTHORITY).nullish(),
  kind: z.enum(DOCUMENT_KINDS, { error: `The kind must be one of: ${DOCUMENT_KINDS.join(", ")}.` }).nullish(),
});

export function checkedSettings(given: SettingChanges): SettingChanges {
  const parsed = changesSchema.safeParse(given);
  if (parsed.success) return parsed.data;
  throw new OncoAgentError(
    "invalid_argument",
    [...new Set(parsed.error.issues.map(({ message }) => message))].join(" "),
  );
}

export function withSettings(document: StoredDocument, changes: SettingChanges): StoredDocument {
  const changed = { ...document, asRead: { ...document.asRead } };
  for (const name of SETTABLE) {
    const value = changes[name];
    if (value === undefined) continue;
    const asRead = name in document.asRead ? document.asRead[name] : document[name];
    Object.assign(changed, { [name]: value ?? asRead });
    if (value === null) delete changed.asRead[name];
    else Object.assign(changed.asRead, { [name]: asRead });
  }
  return changed;
}

/** Carries the operator's settings over to a new reading. A date that was set for one version yields to the next one's own. */
export function withSettingsOf(before: StoredDocument, now: StoredDocument): StoredDocument {
  const isRedated = before.version !== now.version && now.date !== null && now.date !== before.asRead.date;
  const names = SETTABLE.filter((name) => name in before.asRead && !(name === "date" && isRedated));
  return withSettings(now, Object.fromEntries(names.map((name) => [name, before[name]])));
}
