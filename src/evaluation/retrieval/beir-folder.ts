import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { jsonLinesOf, linesOf, type OnBroken, unreadable } from "../../corpus/lines.js";
import { caseIdSchema, evenlySpaced, type Reading } from "../runs/case-file.js";

export interface JudgedQuery {
  id: string;
  text: string;
  /** Each judged document's id and grade. */
  grades: [string, number][];
}

const querySchema = z.object({ _id: caseIdSchema, text: z.string() });
const documentSchema = querySchema.extend({ title: z.string().nullish(), text: z.string().nullable() });

/** Tabs, or else what a spreadsheet or TREC's own tools put between the columns. */
function cellsOf(line: string): string[] {
  const cells = line.trim().split(line.includes("\t") ? "\t" : /[,;]| +/);
  return cells.map((cell) => cell.trim().replace(/^"(.*)"$/, "$1")).filter((cell) => cell !== "");
}

const HEADERS = [/^(?:query|qid)/i, /^(?:corpus|doc)/i, /^(?:score|grade|rel)/i];

/** Rows of a query, a document and a grade, in the header's order if there is one. TREC's form has an unused column after the query. */
async function readJudgements(file: string, onBroken: OnBroken): Promise<Map<string, Map<string, number>>> {
  const judgements = new Map<string, Map<string, number>>();
  let columns: number[] | undefined;
  let line = 0;
  for await (const text of linesOf(file)) {
    line++;
    const cells = cellsOf(text);
    const named = HEADERS.map((header) => cells.findIndex((cell) => header.test(cell)));
    const isHeader = judgements.size === 0 && !named.includes(-1);
    if (isHeader) columns = named;
    if (isHeader || cells.length === 0) continue;
    const [query, document, grade] = (columns ?? (cells.length === 4 ? [0, 2, 3] : [0, 1, 2])).map((at) => cells[at]);
    if (query && document && (columns || cells.length <= 4) && Number.isInteger(Number(grade)))
      judgements.set(query, (judgements.get(query) ?? new Map<string, number>()).set(document, Number(grade)));
    else onBroken({ file, line, problem: "it is not a query's id, a document's id and a whole grade" });
  }
  return judgements;
}

/** The queries that a split judges, in the layout of BEIR (arXiv:2104.08663). */
export async function readJudgedQueries(
  folder: string,
  split: string,
  { onBroken, limit }: Reading,
): Promise<{ queries: JudgedQuery[]; notes: string[] }> {
  const qrels = join(folder, "qrels", `${split}.tsv`);
  const judgements = await readJudgements(qrels, onBroken);
  const byId = new Map<string, JudgedQuery>();
  const file = join(folder, "queries.jsonl");
  for await (const { line, value } of jsonLinesOf(file, querySchema, onBroken)) {
    const grades = judgements.get(value._id);
    if (byId.has(value._id)) onBroken({ file, line, problem: "an earlier line has its id" });
    else if (grades) byId.set(value._id, { id: value._id, text: value.text, grades: [...grades] });
  }
  if (byId.size === 0) throw unreadable(qrels, "it judges none of the queries in queries.jsonl");
  const lacking = judgements.size - byId.size;
  const notes = lacking > 0 ? [`Judged queries that queries.jsonl lacks, and that were left out: ${lacking}.`] : [];
  return { queries: evenlySpaced([...byId.values()], limit), notes };
}

/** The library refuses a file with a broken line, so it is given a copy of the sound ones. Gives their ids. */
export async function copyCorpus(file: string, copy: string, onBroken: OnBroken): Promise<Set<string>> {
  const ids = new Set<string>();
  for await (const { line, value } of jsonLinesOf(file, documentSchema, onBroken)) {
    if (ids.has(value._id)) onBroken({ file, line, problem: "an earlier line has its id" });
    else appendFileSync(copy, `${JSON.stringify({ ...value, title: value.title ?? "" })}\n`);
    ids.add(value._id);
  }
  if (ids.size === 0) throw unreadable(file, "no line of it is a document with _id and text");
  return ids;
}
