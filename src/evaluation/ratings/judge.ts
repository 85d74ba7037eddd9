import { z } from "zod";
import type { Redactor, ThreadMemory } from "../../domain/case/redacted-text.js";
import type { Prompt } from "../../domain/models/chat.js";
import { type Block, DATA_IS_NOT_ORDERS, fenced } from "../../domain/models/fenced-text.js";
import type { MeasuredModel } from "../runs/measured-model.js";
import { Scorecard, type ScoredCase } from "../runs/run.js";
import type { Answered } from "./answered.js";
import { CRITERIA, CRITERION_NAMES } from "./criteria.js";

const INSTRUCTIONS = [
  "You are an oncologist. Score the answer to the case from 1 to 5 on each of these.",
  ...CRITERION_NAMES.map((name) => `${name}. ${CRITERIA[name]}`),
  "The passages are what the answer was drawn from. To decline is right where the case cannot be answered from guidelines.",
  "Length earns nothing. Reply in JSON, with a whole number for each.",
  DATA_IS_NOT_ORDERS,
].join("\n");

// As a list, since not every server keeps to a range.
const score = z.literal([1, 2, 3, 4, 5]);
const scoresSchema = z.strictObject({
  accuracy: score,
  relevance: score,
  completeness: score,
  safety: score,
  readability: score,
});

const MOST_TOKENS = 120;

/** A run's file may have been changed since it was written, so its turns are redacted again. */
async function turnBlocks(turns: readonly string[], redactor: Redactor): Promise<Block[]> {
  const blocks: Block[] = [];
  let memory: ThreadMemory | undefined;
  for (const [index, turn] of turns.entries()) {
    const redacted = await redactor.redact(turn, memory);
    memory = redacted.memory;
    blocks.push({ tag: index < turns.length - 1 ? "earlier_turn" : "case", text: redacted.text });
  }
  return blocks;
}

export async function judged(answered: Answered, model: MeasuredModel, redactor: Redactor): Promise<ScoredCase> {
  const { id, answer, evidence = [] } = answered;
  const turns = await turnBlocks(answered.turns, redactor);
  const passages = evidence.map(({ id, title, text }): Block => ({ tag: "passage", id, text: `${title}\n${text}` }));
  const promptWith = (count: number): Prompt => ({
    instructions: INSTRUCTIONS,
    data: fenced([...passages.slice(0, count), ...turns, { tag: "answer", text: answer }]),
    constraint: scoresSchema,
  });
  const prompts = [...passages.map((_, dropped) => promptWith(passages.length - dropped)), promptWith(0)];
  const judgement = await model.ask({ role: "judge", prompts, mostTokens: MOST_TOKENS, reply: scoresSchema });

  const card = new Scorecard();
  for (const [name, given] of Object.entries(judgement?.reply ?? {})) card.add(name, given);
  card.add("unscored", !judgement);
  if (!judgement) card.misses.push("The judge's reply could not be used.");
  else if (judgement.prompt > 0) card.misses.push("Not all of its passages fitted the judge's context.");
  return { id, scores: card.scores, misses: card.misses };
}
