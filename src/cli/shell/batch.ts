import { z } from "zod";
import type { AskOptions, OncoAgent } from "../../app/types/public.js";
import { isWrongCall, OncoAgentError } from "../../domain/errors.js";
import { linesOf } from "./batch-file.js";
import { faultOf } from "./faults.js";
import { print } from "./terminal.js";

const name = z.union([z.string(), z.number()]);
const lineSchema = z.object({ text: z.string(), thread: name.nullish(), patient: z.string().nullish() });
const refSchema = z.object({ ref: z.json() });

function parsed(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

function refIn(value: unknown, line: number): unknown {
  try {
    return refSchema.safeParse(value).data?.ref ?? null;
  } catch {
    throw new OncoAgentError("invalid_argument", `The ref of line ${line} is nested too deeply.`);
  }
}

/** One JSON line out for each line in. A fault of one line is its result, and any other ends the run. */
export async function runBatch<Line>(
  path: string,
  schema: z.ZodType<Line>,
  work: (line: Line) => Promise<object>,
  needs = '"text" as a string',
): Promise<void> {
  let number = 0;
  for await (const line of linesOf(path)) {
    number += 1;
    if (!line.trim()) continue;
    const value = parsed(line.trim());
    let ref: unknown = null;
    try {
      ref = refIn(value, number);
      const { data } = schema.safeParse(value);
      if (!data) throw new OncoAgentError("invalid_argument", `Line ${number} is not a JSON object with ${needs}.`);
      print(JSON.stringify({ ref, ...(await work(data)) }));
    } catch (error) {
      const { code, message } = faultOf(error);
      if (!isWrongCall(code) && code !== "internal") throw error;
      print(JSON.stringify({ ref, error: { code, message } }));
    }
  }
}

export function askBatch(agent: OncoAgent, path: string, options: AskOptions): Promise<void> {
  const patients = new Map<string, string>();
  return runBatch(path, lineSchema, async (data) => {
    const thread = String(data.thread ?? "");
    const consultation = await agent.ask(data.text, { ...options, patient: data.patient ?? patients.get(thread) });
    if (thread) patients.set(thread, consultation.patient);
    return consultation;
  });
}
