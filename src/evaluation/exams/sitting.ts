import { z } from "zod";
import { preparedCase } from "../../app/consulting/prepared-case.js";
import type { Home } from "../../app/home.js";
import { readWithTerminology } from "../../cases/read-with-terminology.js";
import { OncoAgentError } from "../../domain/errors.js";
import type { Prompt } from "../../domain/models/chat.js";
import { type Block, DATA_IS_NOT_ORDERS, fenced } from "../../domain/models/fenced-text.js";
import type { MeasuredModel } from "../runs/measured-model.js";
import type { Question } from "./questions.js";

/** What the model is given beside a question: nothing, what a search of the library finds, or its own abstract. */
export type Context = "none" | "library" | "abstract";

export interface Sat {
  /** Null where no usable reply came. */
  choice: string | null;
  /** How many were in the prompt that was answered. */
  passages: number;
  wasRedacted: boolean;
}

const MOST_TOKENS = 24;

function promptFor({ choices }: Question, asked: readonly Block[], passages: readonly string[]): Prompt {
  const instructions = [
    "Answer the medical exam question.",
    ...(passages.length > 0 ? ["Use the passages where they bear on it."] : []),
    `Reply in JSON, with the one best choice as "answer": ${choices.join(", ")}.`,
  ];
  const blocks = passages.map((text, index): Block => ({ tag: "passage", id: `E${index + 1}`, text }));
  return {
    instructions: `${instructions.join(" ")}\n${DATA_IS_NOT_ORDERS}`,
    data: fenced([...blocks, ...asked]),
    constraint: z.strictObject({ answer: z.enum(choices) }),
  };
}

/** The search goes by the question without its options, as a clinician's would. */
async function passagesFor({ parts }: Home, text: Awaited<ReturnType<typeof preparedCase>>["text"]) {
  const { retriever, terminology } = await parts.drafting();
  const facts = await readWithTerminology(text, null, terminology);
  const evidence = await retriever.search(text, facts, "clinician", (outage) => {
    throw new OncoAgentError("model_unavailable", `${outage} The same command goes on from here.`);
  });
  return evidence.map(({ title, headings, text: words }) => `${[title, ...headings].join(" > ")}\n${words}`);
}

export async function sit(home: Home, model: MeasuredModel, context: Context, question: Question): Promise<Sat> {
  const { redactor } = home.parts.reading();
  const stem = await preparedCase(home.parts, question.text);
  const options = question.options ? await redactor.redact(question.options, stem.memory) : null;
  const abstract = context === "abstract" ? await redactor.redact(question.abstract ?? "", stem.memory) : null;
  const asked: Block[] = [{ tag: "case", text: stem.text }];
  if (options) asked.push({ tag: "options", text: options.text });

  const passages = abstract ? [abstract.text] : context === "library" ? await passagesFor(home, stem.text) : [];
  // The fullest first. The last has one passage, since without any it would be another condition.
  const counts = passages.length > 0 ? passages.map((_, index) => passages.length - index) : [0];
  const answered = await model.ask({
    role: "specialist",
    prompts: counts.map((count) => promptFor(question, asked, passages.slice(0, count))),
    mostTokens: MOST_TOKENS,
    reply: z.object({ answer: z.enum(question.choices) }),
  });
  return {
    choice: answered?.reply.answer ?? null,
    passages: counts[answered?.prompt ?? 0] ?? 0,
    wasRedacted: [stem, options, abstract].some((redaction) => redaction && redaction.findings.length > 0),
  };
}
