import { randomUUID } from "node:crypto";
import { exportJWK, generateKeyPair, type JWTHeaderParameters, type JWTPayload, SignJWT } from "jose";
import { expect } from "vitest";
import { z } from "zod";
import type { Card } from "../../src/server/cds-hooks/card.js";
import { RECORD_PARTS } from "../../src/server/cds-hooks/services.js";

/** A record system's keys, its entry in the settings, and its JWTs. */
export async function recordSystem(alg = "ES384") {
  const { publicKey, privateKey } = await generateKeyPair(alg);
  const issuer = "https://ehr.example/";
  return {
    client: { name: "ehr", issuer, jwks: { keys: [{ ...(await exportJWK(publicKey)), kid: "1" }] } },
    async bearer(aud: string, claims: JWTPayload = {}, header: Partial<JWTHeaderParameters> = {}, key?: Uint8Array) {
      const iat = Math.floor(Date.now() / 1000);
      const jwt = new SignJWT({ iss: issuer, aud, iat, exp: iat + 300, jti: randomUUID(), ...claims });
      return `Bearer ${await jwt.setProtectedHeader({ alg, typ: "JWT", kid: "1", ...header }).sign(key ?? privateKey)}`;
    },
  };
}

/** The patient is invented, and is the one of `IDENTIFIED`. */
export const PATIENT_ID = "99887766";
const subject = { reference: `Patient/${PATIENT_ID}` };

export const PATIENT = {
  resourceType: "Patient",
  id: PATIENT_ID,
  name: [{ given: ["Zenobia"], family: "Quillfeather" }],
  gender: "female",
  birthDate: "1961-03-14",
};
export const COLON_CANCER = { resourceType: "Condition", subject, code: { text: "Stage III colon cancer" } };

export function order(text: string, more: object = {}) {
  const id = text.replace(/\W/g, "").slice(0, 20);
  return {
    resourceType: "MedicationRequest",
    id,
    status: "draft",
    subject,
    medicationCodeableConcept: { text },
    ...more,
  };
}

export const taking = (text: string) => order(text, { status: "active" });
export const allergy = (text: string) => ({ resourceType: "AllergyIntolerance", patient: subject, code: { text } });

export function observation(code: string, value: object, daysAgo = 0) {
  const effectiveDateTime = new Date(Date.now() - daysAgo * 86_400_000).toISOString();
  const coding = [{ system: "http://loinc.org", code }];
  return { resourceType: "Observation", status: "final", subject, code: { coding }, effectiveDateTime, ...value };
}

export function bundleOf(...resources: object[]) {
  return { resourceType: "Bundle", entry: resources.map((resource) => ({ resource })) };
}

/** A request with every key prefetched. The reader does not mind under which key a resource comes. */
export function hookRequest(hook: string, record: object[], context: object = {}) {
  const nothing = Object.fromEntries(Object.keys(RECORD_PARTS).map((part) => [part, null]));
  return {
    hook,
    hookInstance: randomUUID(),
    context: { userId: "Practitioner/1", patientId: PATIENT_ID, ...context },
    prefetch: { ...nothing, patient: PATIENT, conditions: bundleOf(...record) } as Record<string, unknown>,
  };
}

const text = z.string().min(1);
const filled = <Item extends z.ZodType>(item: Item) => z.array(item).min(1).optional();
const coding = z.strictObject({ system: text, code: text, display: text });
const action = z.strictObject({ type: z.literal("delete"), description: text, resourceId: text });

/** The specification's rules for a card, in which nothing is null or empty. */
const cardSchema = z
  .strictObject({
    uuid: z.uuid(),
    summary: text.max(139),
    detail: text.optional(),
    indicator: z.enum(["info", "warning", "critical"]),
    source: z.strictObject({ label: text, topic: coding.optional() }),
    suggestions: filled(z.strictObject({ uuid: z.uuid(), label: text, actions: filled(action) })),
    selectionBehavior: z.enum(["at-most-one", "any"]).optional(),
    overrideReasons: filled(coding),
    links: filled(z.strictObject({ label: text, url: z.url(), type: z.enum(["absolute", "smart"]) })),
  })
  .refine(({ suggestions, selectionBehavior }) => !suggestions || selectionBehavior);

/** Each as `critical: Major: Capecitabine and warfarin`, once all are found valid. */
export function summariesOf(cards: readonly Card[]): string[] {
  expect(z.array(cardSchema).safeParse(cards).error?.issues).toBeUndefined();
  return cards.map(({ indicator, summary }) => `${indicator}: ${summary}`);
}
