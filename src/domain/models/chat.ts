import type { ZodType } from "zod";
import type { FencedText } from "./fenced-text.js";
import type { Calling, ChatRole, EndpointPlace } from "./model-call.js";

export interface Prompt {
  /** Our own words alone, sent as the system message. */
  instructions: string;
  /** All else, sent as the user's message. */
  data: FencedText;
  /** The server is asked to keep to this. */
  constraint: ZodType;
}

/** A prompt whose reply is the calls that the model asks for, as `{ name, arguments }`. There may be none. */
export interface ToolPrompt extends Omit<Prompt, "constraint"> {
  tools: readonly { name: string; description: string; parameters: ZodType }[];
}

export interface ChatRequest<Reply> {
  role: ChatRole;
  /** The fullest first. Each endpoint is sent the first that fits its context beside the reply. */
  prompts: readonly (Prompt | ToolPrompt)[];
  mostTokens: number;
  /** What can be read as a reply. It may allow more than the constraint, so that the critic can name the fault. */
  reply: ZodType<Reply>;
}

export interface ChatReply<Reply> {
  reply: Reply;
  /** The index of the prompt that was sent. */
  prompt: number;
  model: string;
  endpoint: EndpointPlace;
}

/** A language model behind one endpoint, or two in turn. */
export interface ChatModel {
  /** Whether it may be sent a `ToolPrompt`. */
  readonly callsTools?: boolean;
  /**
   * Fails with `model_reply_invalid` where the last endpoint gave a reply that is empty, cut off or of another shape,
   * with `cancelled` on the signal, and with `model_unavailable` for all else. Each endpoint tried is told to `onCall`.
   */
  complete<Reply>(request: ChatRequest<Reply>, calling?: Calling): Promise<ChatReply<Reply>>;
}
