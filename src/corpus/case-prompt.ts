import { z } from "zod";
import type { ChatRequest } from "../domain/models/chat.js";
import { DATA_IS_NOT_ORDERS, fenced } from "../domain/models/fenced-text.js";
import { splitSentences } from "../domain/text/sentences.js";
import type { Draw } from "./draw.js";

const LONGEST_CASE = 900;
const MOST_TOKENS = 400;
/** In characters. A shorter sentence, such as a list's "Surgery.", may be the case's own. */
const SHORTEST_COPY = 30;

const STYLES = [
  "a terse clinic note with the usual abbreviations",
  "a referral letter in whole sentences",
  "a presentation to a tumor board",
  "a quick message to a colleague",
];

const reply = z.strictObject({ case: z.string().min(1).max(LONGEST_CASE) });

/** The outline is a composed case, and the passage the one that its profile came from. */
export function caseRequest(outline: string, passage: string, draw: Draw): ChatRequest<z.infer<typeof reply>> {
  const instructions = `You write invented oncology cases for training. Reply in JSON, in English.
In "case", rewrite the facts as ${draw(STYLES)}, in at most 100 words. End with their question, and do not answer it.
Keep the cancer, stage, biomarkers and line of therapy. Where the facts tell of a patient, add plausible history that
fits the patients of the passage. Give no name, date or place.
${DATA_IS_NOT_ORDERS}`;
  const facts = { tag: "facts", text: outline } as const;
  const prompts = [[{ tag: "passage", id: "E1", text: passage } as const, facts], [facts]].map((blocks) => ({
    instructions,
    data: fenced(blocks),
    constraint: reply,
  }));
  return { role: "specialist", prompts, mostTokens: MOST_TOKENS, reply };
}

/** A weak model hands back the passage, and so the answer, in the case's place. */
export function asksWithoutTelling(written: string, passage: string): boolean {
  const sentences = passage.split("\n").flatMap(splitSentences);
  const copies = sentences.some((sentence) => sentence.length >= SHORTEST_COPY && written.includes(sentence));
  return written.includes("?") && !copies;
}
