import { randomBytes, scrypt, timingSafeEqual } from "node:crypto";
import { OncoAgentError } from "../../domain/errors.js";

/** One of the equal settings in OWASP's Password Storage Cheat Sheet. It takes 32 MB. */
const COST = { N: 2 ** 15, r: 8, p: 3 };
const KEY_BYTES = 32;
const LENGTH = { least: 12, most: 256, ofItsOwn: 6 };
const LEAST_DISTINCT = 5;
/** What guessers try first: `1234`, `qwerty`, `abcd`, and the obvious words. */
const OBVIOUS =
  /passw[o0]rd|oncoagent|qwert[yz](?:uiop)?|asdfgh(?:jkl)?|abcd(?:ef?g?h?i?j?k?l?)?|0?1234(?:56?7?8?9?0?)?/g;

/** 256 random bits cannot be guessed, so a fast hash will do for these. */
export const newSecret = (): string => randomBytes(32).toString("base64url");

function derive(password: string, salt: Buffer, cost: typeof COST): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const options = { ...cost, maxmem: 256 * cost.N * cost.r };
    scrypt(password.normalize("NFKC"), salt, KEY_BYTES, options, (error, key) =>
      error ? reject(error) : resolve(key),
    );
  });
}

function passwordProblem(password: string, name: string): string | null {
  const characters = [...password.normalize("NFKC")];
  if (characters.length < LENGTH.least || characters.length > LENGTH.most)
    return `A password needs ${LENGTH.least} to ${LENGTH.most} characters.`;
  const own = password.toLowerCase().replace(name.toLowerCase(), "").replace(OBVIOUS, "");
  const isWeak = own.length < LENGTH.ofItsOwn || new Set(characters).size < LEAST_DISTINCT;
  return isWeak ? "That password is easy to guess. Take a few unrelated words, and not the account's name." : null;
}

/** Refuses a weak password. The hash names its own cost, so that the cost can rise later. */
export async function hashOfNewPassword(password: string, name: string): Promise<string> {
  const problem = passwordProblem(password, name);
  if (problem) throw new OncoAgentError("invalid_argument", problem);
  const salt = randomBytes(16);
  const key = await derive(password, salt, COST);
  return ["scrypt", COST.N, COST.r, COST.p, salt.toString("base64"), key.toString("base64")].join("$");
}

/** It takes as long without a hash, so that the time does not tell whether a name exists. */
export async function isPassword(password: string, hash: string | null | undefined): Promise<boolean> {
  const [, N = COST.N, r = COST.r, p = COST.p, salt = "", stored = ""] = hash?.split("$") ?? [];
  const key = await derive(password, Buffer.from(salt, "base64"), { N: Number(N), r: Number(r), p: Number(p) });
  const expected = Buffer.from(stored, "base64");
  return expected.length === key.length && timingSafeEqual(expected, key);
}
