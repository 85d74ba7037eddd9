import { randomInt } from "node:crypto";
import type { Records } from "../domain/stores/records.js";

/** Crockford's base 32, which has no I, L, O or U to misread. */
const ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/** `PT-7K2Q`, however it was typed. */
export function patientId(typed: string): string {
  return `PT-${typed.trim().toUpperCase().replace(/^PT-/, "")}`;
}

/** Four characters give a million ids. They grow longer only in a home that has used most of those. */
export async function createPatient({ consultations, audit }: Records, owner: string): Promise<string> {
  for (let attempt = 0; ; attempt += 1) {
    const length = 4 + Math.floor(attempt / 10);
    const id = patientId(Array.from({ length }, () => ALPHABET[randomInt(ALPHABET.length)]).join(""));
    // The audit record outlives a thread, and must not seem to be about a later one.
    if (await audit.namesPatient(id)) continue;
    if (await consultations.createPatient(id, owner, new Date().toISOString())) return id;
  }
}
