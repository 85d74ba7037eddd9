import type { CallToolResult, Tool, ToolAnnotations } from "@modelcontextprotocol/sdk/types.js";
import { z } from "zod";
import type { Desk } from "../../app/types/desk.js";
import { invalidRequest } from "../faults.js";

/** All that a model may do on a site. Nothing here decides a review. */
export type ModelDesk = Pick<
  Desk,
  "ask" | "consultation" | "report" | "search" | "concepts" | "runTool" | "checkClaim"
>;

interface Call {
  desk: ModelDesk;
  signal: AbortSignal;
  /** Reaches only a client that asked for progress. */
  tell(message: string): void;
}

export interface McpTool {
  listing: Tool;
  run(given: unknown, call: Call): Promise<CallToolResult>;
}

interface Definition<Input, Output> {
  name: string;
  title: string;
  description: string;
  annotations?: ToolAnnotations;
  input: Input;
  output: Output;
}

/** The SDK's client checks a result with a validator of this draft. */
function jsonSchema(schema: z.ZodObject, io: "input" | "output"): Tool["inputSchema"] {
  return z.toJSONSchema(schema, { io, target: "draft-7" }) as Tool["inputSchema"];
}

/** A key below an argument's name is the caller's own, and may be case text. */
function refusal({ issues }: z.ZodError): Error {
  return invalidRequest(new z.ZodError(issues.map((issue) => ({ ...issue, path: issue.path.slice(0, 1) }))));
}

/** A result holds only what its schema names. The text repeats it, for a client that reads no structured content. */
export function defineTool<Input extends z.ZodObject, Output extends z.ZodObject>(
  { input, output, annotations, ...about }: Definition<Input, Output>,
  work: (input: z.output<Input>, call: Call) => Promise<z.input<Output>>,
): McpTool {
  return {
    listing: {
      ...about,
      inputSchema: jsonSchema(input, "input"),
      outputSchema: jsonSchema(output, "output"),
      annotations: { readOnlyHint: true, openWorldHint: false, ...annotations },
    },
    async run(given, call) {
      const parsed = input.safeParse(given);
      if (!parsed.success) throw refusal(parsed.error);
      const structuredContent = output.parse(await work(parsed.data, call));
      return { content: [{ type: "text", text: JSON.stringify(structuredContent) }], structuredContent };
    },
  };
}
