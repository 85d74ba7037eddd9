import { unreadable } from "../../corpus/lines.js";
import type { Run, ScoredCase } from "../runs/run.js";

export type Answered = Pick<ScoredCase, "id" | "evidence"> & { turns: string[]; answer: string };

/** A decline is an answer too. A case that failed has none. */
export function answeredIn({ kind, cases }: Run, path: string): Answered[] {
  const answered = cases.flatMap(({ id, turns, answer, evidence }) =>
    turns && answer ? [{ id, turns, answer, evidence }] : [],
  );
  if (kind === "answers" && answered.length > 0) return answered;
  throw unreadable(path, "it holds no answers. Give a run that `eval answers` wrote with --out");
}
