import { z } from "zod";
import type { SearchAid } from "../../domain/consultation/retrieval.js";
import { hasCode } from "../../domain/errors.js";
import type { ChatModel } from "../../domain/models/chat.js";
import { type Block, DATA_IS_NOT_ORDERS, fenced } from "../../domain/models/fenced-text.js";
import type { Calling } from "../../domain/models/model-call.js";

const TASKS = {
  grader: {
    instructions: `Say whether the passage helps to answer the oncology query. Reply in JSON: "relevant" is true or false.`,
    schema: z.strictObject({ relevant: z.boolean() }),
    mostTokens: 20,
  },
  rewriter: {
    instructions: `The query found too little. Rewrite it as one short search of oncology guidelines, in their words. Add no fact about the patient. Reply in JSON, with the search as "text".`,
    schema: z.strictObject({ text: z.string().min(1).max(300) }),
    mostTokens: 150,
  },
  hyde: {
    instructions: `Write two sentences that an oncology guideline might hold in answer to the query. Reply in JSON, with them as "text".`,
    schema: z.strictObject({ text: z.string().min(1).max(500) }),
    mostTokens: 250,
  },
};

type Role = keyof typeof TASKS;

/** `unreadable` where the model answered with something else, and null where it did not answer. */
async function ask<Asked extends Role>(chat: ChatModel, role: Asked, blocks: readonly Block[], calling: Calling) {
  const { instructions, mostTokens } = TASKS[role];
  const schema = TASKS[role].schema as z.ZodType as z.ZodType<z.infer<(typeof TASKS)[Asked]["schema"]>>;
  const prompt = { instructions: `${instructions}\n${DATA_IS_NOT_ORDERS}`, data: fenced(blocks), constraint: schema };
  try {
    return (await chat.complete({ role, prompts: [prompt], mostTokens, reply: schema }, calling)).reply;
  } catch (error) {
    if (hasCode(error, "model_reply_invalid")) return "unreadable";
    if (hasCode(error, "model_unavailable")) return null;
    throw error;
  }
}

export function createSearchAid(chat: ChatModel, uses: { grade: boolean; rewrite: boolean; hyde: boolean }): SearchAid {
  const write = (role: "rewriter" | "hyde") => async (query: string, calling: Calling) => {
    const reply = await ask(chat, role, [{ tag: "query", text: query }], calling);
    return reply === "unreadable" ? null : (reply?.text ?? null);
  };
  const grade: SearchAid["grade"] = (query, passages, calling) =>
    Promise.all(
      passages.map(async (text) => {
        const blocks: Block[] = [
          { tag: "query", text: query },
          { tag: "passage", id: "E1", text },
        ];
        const reply = await ask(chat, "grader", blocks, calling);
        return reply === "unreadable" ? false : (reply?.relevant ?? null);
      }),
    );
  return {
    ...(uses.grade && { grade }),
    ...(uses.rewrite && { rewrite: write("rewriter") }),
    ...(uses.hyde && { imagine: write("hyde") }),
  };
}
