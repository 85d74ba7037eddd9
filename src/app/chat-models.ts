import { z } from "zod";
import { createChatModel } from "../chat/chat-model.js";
import { chatEndpointSchema } from "../chat/settings.js";
import type { Tier } from "../domain/consultation/answer.js";
import type { SearchAid } from "../domain/consultation/retrieval.js";
import type { ChatModel } from "../domain/models/chat.js";
import { createSearchAid } from "../retrieval/question/model-aid.js";

export const chatSettingsSchema = z
  .strictObject({
    tier1: chatEndpointSchema.optional(),
    tier2: chatEndpointSchema.optional(),
    /** Grades, rewrites and imagines in Tier 1's place. */
    grader: chatEndpointSchema.optional(),
    judge: z.boolean().default(true),
    /** On by default where there is a grader of its own. */
    grade: z.boolean().optional(),
    rewrite: z.boolean().default(false),
    hyde: z.boolean().default(false),
  })
  .refine(({ tier1, grader, grade, rewrite, hyde }) => tier1 || grader || !(grade || rewrite || hyde), {
    error: "grade, rewrite and hyde need a model: set grader or tier1",
  });

export type ChatSettings = z.infer<typeof chatSettingsSchema>;

export interface ChatModels {
  tiers: Partial<Record<Tier, ChatModel>>;
  judge?: ChatModel | undefined;
  aid?: SearchAid | undefined;
}

/** No role has a default: without settings there is no model. One model in two roles has one circuit breaker. */
export function chatModelsFor(settings: ChatSettings, env: NodeJS.ProcessEnv): ChatModels {
  const [first, second, grader] = [settings.tier1, settings.tier2, settings.grader].map(
    (endpoint) => endpoint && createChatModel(endpoint, { env }),
  );
  const helper = grader ?? first;
  return {
    tiers: { ...(first && { 1: first }), ...(second && { 2: second }) },
    judge: settings.judge ? first : undefined,
    aid: helper && createSearchAid(helper, { ...settings, grade: settings.grade ?? grader !== undefined }),
  };
}
