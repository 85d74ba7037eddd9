import { isCancel, password } from "@clack/prompts";
import { OncoAgentError } from "../../domain/errors.js";

/** Well above the longest password. Standard input may have no end. */
const MOST_READ = 4096;

async function typed(message: string): Promise<string> {
  const answer = await password({ message, output: process.stderr });
  if (isCancel(answer)) throw new OncoAgentError("cancelled", "Nothing was changed.");
  return answer ?? "";
}

async function firstLine(): Promise<string> {
  let text = "";
  for await (const piece of process.stdin.setEncoding("utf8")) {
    text += piece;
    if (text.includes("\n") || text.length > MOST_READ) break;
  }
  const [line = ""] = text.replace(/^\uFEFF/, "").split(/\r?\n/);
  if (line === "") throw new OncoAgentError("invalid_argument", "Give the password as a line on standard input.");
  return line;
}

/** Never from an argument, which would stay in the shell's history and show in the process list. */
export async function newPassword(): Promise<string> {
  if (!process.stdin.isTTY) return firstLine();
  const first = await typed("New password (12 characters or more)");
  if (first === (await typed("The same again"))) return first;
  throw new OncoAgentError("invalid_argument", "The two passwords differ. Nothing was changed.");
}
