import { z } from "zod";
import { checkedText } from "../../app/case-text.js";
import type { Redaction } from "../../domain/case/redacted-text.js";
import { OncoAgentError } from "../../domain/errors.js";
import { counted } from "../../domain/text/wording.js";
import { runBatch } from "../shell/batch.js";
import { textFrom } from "../shell/case-file.js";
import { withAgent } from "../shell/open-agent.js";
import { hasColours, plain, print, printError, printJson, styled } from "../shell/terminal.js";

interface RedactFlags {
  json?: boolean;
  file?: string;
  batch?: string;
  changes?: boolean;
}

const lineSchema = z.object({ text: z.string() });

/** Each identifier struck out in red before its green placeholder. Without colours, as Git's word diff writes it. */
export function changesText(original: string, { findings }: Redaction): string {
  const shown = (start: number, end?: number) => plain(original.slice(start, end).replaceAll("\r\n", "\n"));
  const pieces = findings.map(({ start, end, placeholder }, index) => {
    const change = hasColours()
      ? styled("red", styled("strikethrough", shown(start, end))) + styled("green", placeholder)
      : `[-${shown(start, end)}-]{+${placeholder}+}`;
    return shown(findings[index - 1]?.end ?? 0, start) + change;
  });
  return pieces.join("") + shown(findings.at(-1)?.end ?? 0);
}

function summary({ findings }: Redaction): string {
  const types = [...new Set(findings.map(({ type }) => type))];
  const counts = types.map((type) => `${type} ${findings.filter((finding) => finding.type === type).length}`);
  const list = counts.length > 0 ? ` (${counts.join(", ")})` : "";
  return `Removed ${counted(findings.length, "identifier")}${list}. Some may be missed: read the text before you share it.`;
}

export async function redact(words: string[], flags: RedactFlags): Promise<void> {
  const { batch } = flags;
  if (batch !== undefined) {
    if (words.length > 0) throw new OncoAgentError("invalid_argument", "Give a text or --batch, not both.");
    return withAgent((agent) => runBatch(batch, lineSchema, ({ text }) => agent.redact(text)));
  }
  const text = checkedText(await textFrom(words, flags.file));
  if (!text.trim())
    throw new OncoAgentError(
      "empty_case",
      "The text is empty. Give it as an argument, with --file, or on standard input.",
    );
  return withAgent(async (agent) => {
    const redaction = await agent.redact(text);
    if (flags.json) return printJson(redaction);
    // What is piped on is the redacted text alone, as it was written.
    const showsChanges = flags.changes ?? process.stdout.isTTY;
    const redacted = process.stdout.isTTY ? plain(redaction.text) : redaction.text;
    print((showsChanges ? changesText(text, redaction) : redacted).replace(/\n$/, ""));
    printError(summary(redaction));
  });
}
