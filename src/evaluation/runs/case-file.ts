import { createHash } from "node:crypto";
import { basename } from "node:path";
import { z } from "zod";
import { jsonLinesOf, type OnBroken, unreadable } from "../../corpus/lines.js";
import type { Run } from "./run.js";

/** Every case is kept in memory with its answer. The largest public exams have a few thousand. */
const MOST_CASES = 50_000;

/** A case without one is named by its line. */
export const caseIdSchema = z.union([z.string().min(1).max(200), z.number()]).transform(String);

const lettersOf = (field: string): string => field.toLowerCase().replace(/[ _-]/g, "");

/** Reads `must_not` as `mustNot`. A label that was passed over would make a wrong answer count as right. */
export function labelsSchema<Shape extends z.ZodRawShape>(shape: Shape) {
  const fields = new Map(Object.keys(shape).map((field) => [lettersOf(field), field]));
  return z.preprocess((written) => {
    if (typeof written !== "object" || written === null) return written;
    const respelled = Object.entries(written).map(([field, value]) => [fields.get(lettersOf(field)) ?? field, value]);
    return { ...Object.fromEntries(respelled), ...written };
  }, z.object(shape));
}

export interface Reading {
  onBroken: OnBroken;
  limit?: number | undefined;
}

export interface CaseSet<Case> {
  cases: (Case & { id: string })[];
  set: Run["set"];
}

export function setOf(path: string, cases: readonly unknown[]): Run["set"] {
  const hash = createHash("sha256");
  for (const each of cases) hash.update(`${JSON.stringify(each)}\n`);
  return { name: basename(path), sha256: hash.digest("hex") };
}

/** So that a few cases still span the kinds of a sorted file. */
export function evenlySpaced<Item>(items: readonly Item[], limit = items.length): Item[] {
  const count = Math.min(limit, items.length);
  const places = new Set(Array.from({ length: count }, (_, step) => Math.floor((step * items.length) / count)));
  return items.filter((_, place) => places.has(place));
}

/** Reads JSON Lines. A broken line, or one that repeats an id, is reported and skipped. */
export async function readCaseFile<Case extends { id?: string | undefined }>(
  path: string,
  schema: z.ZodType<Case>,
  { onBroken, limit }: Reading,
): Promise<CaseSet<Case>> {
  const byId = new Map<string, Case & { id: string }>();
  for await (const { line, value } of jsonLinesOf(path, schema, onBroken)) {
    const id = value.id ?? `line-${line}`;
    if (byId.has(id)) onBroken({ file: path, line, problem: "an earlier line has its id" });
    else byId.set(id, { ...value, id });
    if (byId.size > MOST_CASES) throw unreadable(path, "it has over 50,000 cases");
  }
  if (byId.size === 0) throw unreadable(path, "no line of it is a case in JSON, as docs/evaluation.md describes");
  const cases = evenlySpaced([...byId.values()], limit);
  return { cases, set: setOf(path, cases) };
}
