import { hkdfSync } from "node:crypto";
import { OncoAgentError } from "../../domain/errors.js";
import type { AdmittedRecord } from "./admitted-record.js";

/** A record goes out of date. Opening the chart again gives a new link. */
const LASTS = "1h";

function keyFrom(secret: Uint8Array): Uint8Array {
  return new Uint8Array(hkdfSync("sha256", secret, "", "record link", 32));
}

/** The link itself carries the record, encrypted, so that nothing is stored for the many charts that are only opened. */
export async function sealRecord(record: AdmittedRecord, secret: Uint8Array): Promise<string> {
  const { EncryptJWT } = await import("jose");
  return new EncryptJWT({ record })
    .setProtectedHeader({ alg: "dir", enc: "A256GCM", zip: "DEF" })
    .setExpirationTime(LASTS)
    .encrypt(keyFrom(secret));
}

export async function unsealRecord(link: string, secret: Uint8Array): Promise<AdmittedRecord> {
  const { jwtDecrypt } = await import("jose");
  try {
    const options = { keyManagementAlgorithms: ["dir"], requiredClaims: ["exp"] };
    return (await jwtDecrypt<{ record: AdmittedRecord }>(link, keyFrom(secret), options)).payload.record;
  } catch {
    const message = "This link is over an hour old, or was cut short. Open the chart again, and follow its new link.";
    throw new OncoAgentError("invalid_argument", message);
  }
}
