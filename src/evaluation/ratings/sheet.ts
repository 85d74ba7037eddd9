import { createHash } from "node:crypto";
import { z } from "zod";
import { OncoAgentError } from "../../domain/errors.js";
import { grouped } from "../../domain/grouped.js";
import { Random } from "../../fusion/random.js";
import { evenlySpaced } from "../runs/case-file.js";
import type { Answered } from "./answered.js";
import { CRITERION_NAMES } from "./criteria.js";

/** Which runs wrote each row's answer. It holds no word of a case or an answer. */
export const keySchema = z.object({
  runs: z.array(z.string()).min(1),
  rows: z.record(z.string(), z.object({ case: z.string(), runs: z.array(z.string()) })),
});

export type Key = z.infer<typeof keySchema>;

/** No spreadsheet takes four of these for a month or a number. */
const CONSONANTS = "BCDFGHJKLMNPQRSTVWXZ";

function caseText(turns: readonly string[]): string {
  return turns.length === 1 ? turns.join() : turns.map((turn, index) => `Turn ${index + 1}: ${turn}`).join("\n");
}

/** Without them a rater could not tell whether the answer is true to its sources. */
function citedPassages({ answer, evidence = [] }: Answered): string {
  const cited = new Set(answer.match(/\bE\d+\b/g));
  const passages = evidence.filter(({ id }) => cited.has(id));
  return passages.map(({ id, title, text }) => `[${id}] ${title}\n${text}`).join("\n\n");
}

/** The cases that every run answered, since a case's being there would otherwise tell its run. */
export function blindedSheet(
  runs: ReadonlyMap<string, readonly Answered[]>,
  { seed, limit }: { seed: number; limit?: number | undefined },
): { rows: string[][]; key: Key; leftOut: number } {
  const identity = ({ id, turns }: Answered): string => JSON.stringify([id, turns]);
  const answers = [...runs].flatMap(([run, cases]) =>
    cases.map((answered) => ({ ...answered, passages: citedPassages(answered), run })),
  );
  const shared = [...grouped(answers, identity).values()].filter(({ length }) => length === runs.size);
  if (shared.length === 0)
    throw new OncoAgentError("invalid_argument", "The runs have no case in common. Run them on the same cases.");
  // Runs that gave one answer from the same passages share a row, which is then scored once.
  const items = evenlySpaced(shared, limit).flatMap((ofCase) =>
    [...grouped(ofCase, ({ answer, passages }) => `${answer}\n${passages}`)]
      .sort(([one], [other]) => (one < other ? -1 : 1))
      .flatMap(([, same]) => same.slice(0, 1).map((first) => ({ ...first, runs: same.map(({ run }) => run) }))),
  );
  const shuffled = new Random(seed).shuffled(items);
  // Every id opens with a mark of this sheet, so that another sheet's key fits none of its rows.
  const digest = createHash("sha256").update(JSON.stringify(shuffled.map(({ id, answer }) => [id, answer])));
  const mark = Array.from(digest.digest().subarray(0, 4), (byte) => CONSONANTS[byte % CONSONANTS.length]).join("");
  const rows = shuffled.map((item, index) => ({ ...item, row: `${mark}-${index + 1}` }));
  const toFill = [...CRITERION_NAMES, "rater", "comment"];
  return {
    leftOut: new Set(answers.map(({ id }) => id)).size - shared.length,
    rows: [
      ["id", "case", "answer", "passages", ...toFill],
      ...rows.map(({ row, turns, answer, passages }) => [
        row,
        caseText(turns),
        answer,
        passages,
        ...toFill.map(() => ""),
      ]),
    ],
    key: {
      runs: [...runs.keys()],
      rows: Object.fromEntries(rows.map(({ row, id, runs }) => [row, { case: id, runs }])),
    },
  };
}
