import { z } from "zod";
import { OncoAgentError } from "../../domain/errors.js";
import { runBatch } from "../shell/batch.js";
import { caseFrom } from "../shell/input.js";
import { withAgent } from "../shell/open-agent.js";
import { print, printJson, styled, wrapped } from "../shell/terminal.js";

const lineSchema = z.object({ claim: z.string(), passage: z.string() });

export async function check(
  words: string[],
  flags: { passage?: string; batch?: string; json?: boolean },
): Promise<void> {
  const { batch, passage } = flags;
  if (batch !== undefined) {
    if (words.length > 0) throw new OncoAgentError("invalid_argument", "Give a claim or --batch, not both.");
    return withAgent((agent) =>
      runBatch(batch, lineSchema, (line) => agent.check(line.claim, line.passage), '"claim" and "passage" as strings'),
    );
  }
  if (passage === undefined)
    throw new OncoAgentError("invalid_argument", 'Give the passage too: oncoagent check "CLAIM" --passage "TEXT"');
  const claim = await caseFrom(words);
  return withAgent(async (agent) => {
    const result = await agent.check(claim, passage);
    if (flags.json) return printJson(result);
    const lines = [...result.reasons, ...result.notes.map((note) => `Note: ${note}`)];
    const verdict = styled("bold", result.supported ? "Supported" : "Not supported");
    print([verdict, ...lines.map((line) => wrapped(line, "  - "))].join("\n"));
  });
}
