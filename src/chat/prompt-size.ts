import type { ToolPrompt } from "../domain/models/chat.js";

type Sent = Omit<ToolPrompt, "tools"> & Partial<ToolPrompt>;

/** The chat template's own marks around two messages, and some room to spare. */
const TEMPLATE_TOKENS = 48;
/** A tool's name and parameters, and the template's words on how to call it. */
const TOOL_TOKENS = 200;
const LETTERS_A_TOKEN = 5;

/** A run of capitals, a word, or any one character but a single space: "EGFR", "positive", "7", "癌". */
const PIECE = /[A-Z]{2,}|[A-Za-z][a-z]*| (?![A-Za-z])|[^ ]/gu;

function pieceTokens(piece: string): number {
  if (/^[A-Z]{2}/.test(piece)) return Math.ceil(piece.length / 2);
  if (/^[A-Za-z]/.test(piece)) return Math.ceil(piece.length / LETTERS_A_TOKEN);
  return Math.max(1, Buffer.byteLength(piece) - 1);
}

/** Meant to err high, without the model's tokenizer. Qwen and SmolLM2 spend a token on every digit. */
export function estimatedTokens({ instructions, data, tools = [] }: Sent): number {
  const pieces = [instructions, data, ...tools.map(({ description }) => description)].join("\n").match(PIECE) ?? [];
  return pieces.reduce((sum, piece) => sum + pieceTokens(piece), TEMPLATE_TOKENS + tools.length * TOOL_TOKENS);
}

/** Its index, or -1. */
export function firstThatFits(prompts: readonly Sent[], tokens: number): number {
  return prompts.findIndex((prompt) => estimatedTokens(prompt) <= tokens);
}

/** Tokenizers part words at spaces, so a whole prompt has at least a token a word. */
export function fewestTokens({ instructions, data }: Sent): number {
  return `${instructions} ${data}`.match(/[\p{L}\p{N}]\S*/gu)?.length ?? 0;
}
