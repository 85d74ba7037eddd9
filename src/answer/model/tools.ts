import { z } from "zod";
import type { ModelBrief } from "../../domain/consultation/specialist.js";
import type { RequestableTools, ToolReport } from "../../domain/consultation/toolbox.js";
import { hasCode } from "../../domain/errors.js";
import type { ChatModel, ToolPrompt } from "../../domain/models/chat.js";
import { type Block, DATA_IS_NOT_ORDERS, fenced } from "../../domain/models/fenced-text.js";
import type { Calling } from "../../domain/models/model-call.js";

const MOST_ROUNDS = 2;
const MOST_CALLS = 4;
const MOST_TOKENS = 300;

const INSTRUCTIONS = `An oncology answer is about to be written for this case. Call a tool only where its result would help,
and is not among the tool results already. Give only values that the case states, with their units. Never guess one.
If no tool would help, call none.
${DATA_IS_NOT_ORDERS}`;

const calculation = z.object({
  calculator: z.string(),
  inputs: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])).optional(),
});
const lookUp = z.object({ term: z.string().max(100) });
const callsSchema = z.array(z.object({ name: z.string(), arguments: z.unknown() }));

function offered({ calculators }: RequestableTools): ToolPrompt["tools"] {
  const forms = calculators.map(({ name, title, fields }) => `${name} (${title}): ${fields.join(", ")}`);
  return [
    {
      name: "calculate",
      description: `Runs a clinical calculator. An input that is left out is read from the case.\n${forms.join("\n")}`,
      parameters: calculation.extend({ calculator: z.enum(calculators.map(({ name }) => name)) }),
    },
    { name: "look_up_concept", description: "Says what a term of the case or the question is.", parameters: lookUp },
  ];
}

/** Null for a call that names no tool, or whose arguments are of another shape. */
function answerTo(
  call: z.infer<typeof callsSchema>[number],
  { facts, chart, text }: ModelBrief,
  tools: RequestableTools,
  calling: Calling,
): Promise<ToolReport | null> | null {
  const [asked, sought] = [calculation.safeParse(call.arguments).data, lookUp.safeParse(call.arguments).data];
  if (call.name === "calculate" && asked && chart)
    return tools.calculate(asked.calculator, asked.inputs ?? {}, { facts, chart }, calling);
  return call.name === "look_up_concept" && sought ? tools.lookUp(sought.term, text, calling) : null;
}

/** Each round is a fresh prompt with the results so far, so that no word of the model's is sent back or shown. */
export async function useTools(
  brief: ModelBrief,
  { chat, tools }: { chat: ChatModel; tools: RequestableTools },
  calling: Calling,
): Promise<ToolReport[]> {
  const reports: ToolReport[] = [];
  let left = MOST_CALLS;
  for (let round = 0; round < MOST_ROUNDS && left > 0; round++) {
    const known = [...(brief.toolResults ?? []), ...reports.map(({ result }) => result)];
    const results = known.map(({ tool, summary }): Block => ({ tag: "tool_result", text: `${tool}: ${summary}` }));
    const data = fenced([{ tag: "case", text: brief.text }, ...results]);
    const prompts = [{ instructions: INSTRUCTIONS, data, tools: offered(tools) }];
    const calls = await chat
      .complete({ role: "tools", prompts, mostTokens: MOST_TOKENS, reply: callsSchema }, calling)
      .then(
        ({ reply }) => reply.slice(0, left),
        // The fault is among the consultation's model calls, and the draft does without.
        (error: unknown) => (hasCode(error, "model_unavailable", "model_reply_invalid") ? [] : Promise.reject(error)),
      );
    if (calls.length === 0) break;
    left -= calls.length;
    for (const call of calls) {
      const report = await answerTo(call, brief, tools, calling);
      if (report) reports.push({ ...report, result: { ...report.result, askedByModel: true } });
    }
  }
  // A refused call must not take the place of what code worked out by itself.
  return reports.filter(({ result }) => !brief.toolResults?.some(({ tool }) => tool === result.tool));
}
