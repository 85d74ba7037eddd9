import { caseTooLong, LONGEST_CASE } from "../app/case-text.js";
import { printError } from "./terminal.js";

/** The words of the command line, or else standard input, which is refused as soon as it passes the limit. */
export async function caseFrom(words: readonly string[]): Promise<string> {
  if (words.length > 0) return words.join(" ");
  if (process.stdin.isTTY) printError("Type or paste the case, then press Enter and Ctrl-D.");
  let text = "";
  for await (const piece of process.stdin.setEncoding("utf8")) {
    text += piece;
    if (text.length > LONGEST_CASE) throw caseTooLong();
  }
  return text;
}
