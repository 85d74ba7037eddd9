import { createReadStream } from "node:fs";
import { hasCode, OncoAgentError } from "../../domain/errors.js";
import { fileProblem } from "../../library/adding/files.js";

/** Far above the longest case. It only keeps a file without line ends from filling the memory. */
const LONGEST_LINE = 10_000_000;

/** The path is left out, since it may name the patient, or be a case given by mistake. Node's own messages quote it. */
export function unreadableFile(what: string, cause: unknown): OncoAgentError {
  const isKnown = hasCode(cause, "ENOENT", "ENOTDIR", "EACCES", "EPERM", "EISDIR");
  const problem = isKnown ? fileProblem(cause) : typeof cause === "string" ? cause : "it cannot be opened";
  return new OncoAgentError("unreadable_file", `Cannot read the ${what}: ${problem}.`);
}

const unreadable = (cause: unknown) => unreadableFile("batch file", cause);

async function* piecesOf(path: string): AsyncGenerator<string> {
  try {
    yield* createReadStream(path, "utf8");
  } catch (error) {
    throw unreadable(error);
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
