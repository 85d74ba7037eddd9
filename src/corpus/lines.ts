import { createReadStream } from "node:fs";
import type { z } from "zod";
import { OncoAgentError } from "../domain/errors.js";
import { fileProblem } from "../library/adding/files.js";

/** In characters, and far above any record. It only keeps a file without line ends from filling the memory. */
export const LONGEST_RECORD = 10_000_000;

/** Told of each line that is skipped. The problem never quotes it. */
export type OnBroken = (broken: { file: string; line: number; problem: string }) => void;

export function unreadable(file: string, problem: string): OncoAgentError {
  return new OncoAgentError("unreadable_file", `Cannot read ${file}: ${problem}.`);
}

/** The text of a file as it is read, without any byte order mark. */
export async function* piecesOf(file: string): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  try {
    for await (const bytes of createReadStream(file)) yield decoder.decode(bytes, { stream: true });
  } catch (error) {
    throw unreadable(file, fileProblem(error));
  }
}

export async function headOf(file: string): Promise<string> {
  for await (const piece of piecesOf(file)) return piece;
  return "";
}

export async function* linesOf(file: string): AsyncGenerator<string> {
  let unfinished = "";
  for await (const piece of piecesOf(file)) {
    const [first, ...others] = piece.split("\n");
    const lines = [unfinished + first, ...others];
    unfinished = lines.pop() ?? "";
    yield* lines;
    if (unfinished.length > LONGEST_RECORD) throw unreadable(file, "it has a line of over ten million characters");
  }
  yield unfinished;
}

/** Names the first field at fault, as in "must.0". Of several forms, the nearest is the one that was meant. */
export function problemIn([issue]: readonly z.core.$ZodIssue[]): string {
  if (issue?.code === "invalid_union" && issue.path.length === 0)
    return problemIn(issue.errors.toSorted((one, other) => one.length - other.length)[0] ?? []);
  if (!issue?.path.length) return "it lacks the fields of a record";
  const field = `"${issue.path.join(".")}"`;
  if (issue.code === "custom") return `its ${field} ${issue.message}`;
  if (issue.code === "invalid_value") return `its ${field} must be ${issue.values.join(" or ")}`;
  if (issue.code === "too_small" && issue.minimum === 1 && issue.origin !== "number") return `its ${field} is empty`;
  if (issue.code !== "invalid_type") return `its ${field} is not valid`;
  return issue.message.endsWith("undefined") ? `it has no ${field}` : `its ${field} must be a JSON ${issue.expected}`;
}

export async function* jsonLinesOf<Value>(
  file: string,
  schema: z.ZodType<Value>,
  onBroken: OnBroken,
): AsyncGenerator<{ line: number; value: Value }> {
  let line = 0;
  for await (const text of linesOf(file)) {
    line++;
    if (!text.trim()) continue;
    let written: unknown;
    try {
      written = JSON.parse(text);
    } catch {
      onBroken({ file, line, problem: "it is not JSON" });
      continue;
    }
    const parsed = schema.safeParse(written);
    if (parsed.success) yield { line, value: parsed.data };
    else onBroken({ file, line, problem: problemIn(parsed.error.issues) });
  }
}
