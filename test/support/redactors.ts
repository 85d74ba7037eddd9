import type { NameTagger } from "../../src/domain/encoders.js";
import type { Redactor } from "../../src/domain/redacted-text.js";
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
