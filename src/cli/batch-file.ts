import { createReadStream } from "node:fs";
import { hasCode, OncoAgentError } from "../domain/errors.js";
import { fileProblem } from "../library/files.js";

/** Far above the longest case. It only keeps a file without line ends from filling the memory. */
const LONGEST_LINE = 10_000_000;

/** The path is left out, since `--batch` may have been given a case by mistake. */
function unreadable(problem: string): OncoAgentError {
  return new OncoAgentError("unreadable_file", `Cannot read the batch file: ${problem}.`);
}

async function* piecesOf(path: string): AsyncGenerator<string> {
  try {
    yield* createReadStream(path, "utf8");
  } catch (error) {
    // Node's own messages quote the path.
    const isKnown = hasCode(error, "ENOENT", "ENOTDIR", "EACCES", "EPERM", "EISDIR");
    throw unreadable(isKnown ? fileProblem(error) : "it cannot be opened");
  }
}

/** Splits at line feeds alone. Newer versions of `readline` also split at U+2028, which a JSON string may hold. */
export async function* linesOf(path: string): AsyncGenerator<string> {
  let unfinished = "";
  let isFirstLine = true;
  for await (const piece of piecesOf(path)) {
    const lines = (unfinished + piece).split("\n");
    if (isFirstLine && lines[0]?.includes("\0")) throw unreadable("it is not text in UTF-8");
    unfinished = lines.pop() ?? "";
    isFirstLine &&= lines.length === 0;
    yield* lines;
    if (unfinished.length > LONGEST_LINE) throw unreadable("it has a line of over ten million characters");
  }
  yield unfinished;
}
