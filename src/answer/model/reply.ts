import { z } from "zod";
import { SETTING_NAMES } from "../../applicability/setting.js";
import type { Question, Setting } from "../../domain/case/case-facts.js";
import type { Recommendation, Strength } from "../../domain/consultation/answer.js";
import type { Evidence } from "../../domain/library/evidence.js";

/** In characters: two or three sentences. */
export const LONGEST_TEXT = 500;
export const MOST_STATEMENTS = 4;
export const MOST_CITATIONS = 2;

const SETTINGS = Object.keys(SETTING_NAMES) as Setting[];

const cited = z.object({ citations: z.array(z.string()), text: z.string() });
const option = cited.extend({
  name: z.string(),
  line: z.enum([...SETTINGS, "unstated"]).optional(),
  strength: z.enum(["recommended", "mayBeConsidered", "notRecommended"]).optional(),
});

/** Wider than the constraint, which a server may ignore, so that the critic can say what is wrong with a reply. */
export const replySchema = z
  .object({
    statements: z.array(cited).max(20).nullable(),
    options: z.array(option).max(20).nullable(),
    criteria: z.array(cited).max(20),
    differential: z.array(cited).max(20),
    conclusion: cited.nullable(),
  })
  .partial();

export type Reply = z.infer<typeof replySchema>;
export type Cited = z.infer<typeof cited>;
export type RepliedOption = z.infer<typeof option>;

/** Null in the answer's place, and not a second shape, since strict servers take only an object as the root. */
export function decliningReply(kind: Question["kind"]): Reply {
  if (kind === "factual") return { statements: null };
  return { ...(kind === "workup" && { criteria: [], differential: [] }), options: null, conclusion: null };
}

export function declines(reply: Reply, kind: Question["kind"]): boolean {
  return (kind === "factual" ? reply.statements : reply.options) === null;
}

/** A writer may be more cautious than its source, and never less. */
export function strengthsAllowed(source: Strength): Strength[] {
  return source === "recommended" ? ["recommended", "mayBeConsidered"] : [source];
}

function citing(ids: readonly string[]) {
  return {
    citations: z.array(z.enum(ids)).min(1).max(MOST_CITATIONS),
    text: z.string().min(1).max(LONGEST_TEXT),
  };
}

function optionShape({ name, citations, strength, line }: Recommendation, evidence: readonly Evidence[]) {
  const naming = evidence.filter(
    ({ id, text }) => citations.includes(id) || text.toLowerCase().includes(name.toLowerCase()),
  );
  return z.strictObject({
    name: z.enum([name]),
    ...(strength && { line: z.enum([line ?? "unstated"]), strength: z.enum(strengthsAllowed(strength)) }),
    ...citing(naming.map(({ id }) => id)),
  });
}

/** The JSON schema that a server is asked to keep to: only these options, and only these passages' ids. */
export function constraintFor(
  kind: Question["kind"],
  candidates: readonly Recommendation[],
  evidence: readonly Evidence[],
): z.ZodType {
  const sentence = z.strictObject(citing(evidence.map(({ id }) => id)));
  const sentences = z.array(sentence).max(MOST_STATEMENTS);
  if (kind === "factual") return z.strictObject({ statements: sentences.min(1).nullable() });
  const shapes = candidates.map((candidate) => optionShape(candidate, evidence));
  return z.strictObject({
    ...(kind === "workup" && { criteria: sentences, differential: sentences }),
    options: z.array(z.union(shapes)).min(1).max(candidates.length).nullable(),
    conclusion: sentence.nullable(),
  });
}
