import { once } from "node:events";
import { createInterface } from "node:readline";
import { caseTooLong, LONGEST_CASE } from "../../app/case-text.js";
import { OncoAgentError } from "../../domain/errors.js";
import { printError } from "./terminal.js";

/**
 * A terminal's own line editor drops what is past 4,095 bytes of a pasted paragraph, and its Ctrl-D ends standard
 * input before a draft can be signed. `readline` does neither.
 */
async function typedCase(): Promise<string> {
  const editor = createInterface({ input: process.stdin, output: process.stderr, terminal: true, prompt: "" });
  const lines: string[] = [];
  let interrupted = false;
  editor.on("line", (line) => lines.push(line));
  editor.on("SIGINT", () => {
    interrupted = true;
    editor.close();
  });
  printError("Type or paste the case, then press Enter and Ctrl-D.");
  await once(editor, "close");
  if (interrupted) throw new OncoAgentError("cancelled", "The consultation was cancelled.");
  return lines.join("\n");
}

/** Refused as soon as it passes the limit, since it may have no end. */
async function pipedCase(): Promise<string> {
  let text = "";
  for await (const piece of process.stdin.setEncoding("utf8")) {
    text += piece;
    if (text.length > LONGEST_CASE) throw caseTooLong();
  }
  return text;
}

/** The words of the command line, or else standard input. */
export async function caseFrom(words: readonly string[]): Promise<string> {
  if (words.length > 0) return words.join(" ");
  return process.stdin.isTTY ? typedCase() : pipedCase();
}
