import { expect, it } from "vitest";
import type { Redactor } from "../../src/domain/case/redacted-text.js";
import type { NameTagger } from "../../src/domain/models/encoders.js";
import { createRedactor, type RedactorOptions } from "../../src/privacy/redactor.js";
import { terminology } from "./cases.js";

const FINDS_NOTHING: NameTagger = { identity: { name: "scripted", version: "1" }, tag: async () => [] };

/** The rules alone, on 15 June 2025. */
export function redactorWithoutModel(options: Partial<RedactorOptions> = {}): Redactor {
  return createRedactor({
    terminology,
    names: async () => FINDS_NOTHING,
    today: () => new Date(2025, 5, 15),
    ...options,
  });
}

const rules = redactorWithoutModel();

export async function byRules(text: string): Promise<string> {
  return (await rules.redact(text)).text;
}

/** Runs a table in which a row is a text and what is left of it, or a near miss that stays whole. */
export function itRedacts(rows: readonly (string | [string, string])[], redact = byRules): void {
  const pairs = rows.map((row) => (typeof row === "string" ? [row, row] : row));
  it.each(pairs)("%j", async (text, expected) => expect(await redact(text)).toBe(expected));
}
