import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { z } from "zod";
import { LONGEST_CASE } from "../../app/case-text.js";
import { type OnBroken, problemIn, unreadable } from "../../corpus/lines.js";
import { rowsOf } from "../../corpus/rows.js";
import { readSmallFile } from "../../domain/small-file.js";
import { fileProblem } from "../../library/adding/files.js";
import { type CaseSet, caseIdSchema, evenlySpaced, setOf } from "../runs/case-file.js";

export interface Question {
  id: string;
  text: string;
  choices: string[];
  key: string;
  /** MedQA's, a line for each choice. */
  options?: string;
  /** PubMedQA's, without its conclusion. */
  abstract?: string;
}

export interface Exam extends CaseSet<Question> {
  notes: string[];
}

const MOST_QUESTIONS = 50_000;
const TEST_HALF = "test_ground_truth.json";
const DECISIONS = ["yes", "no", "maybe"];

const words = z
  .string()
  .trim()
  .max(LONGEST_CASE)
  .regex(/[\p{L}\p{N}]/u);

/** LONG_ANSWER, the abstract's conclusion, gives the answer away and is never read. */
const pubMedQaSchema = z
  .object({
    QUESTION: words,
    CONTEXTS: z
      .array(z.string())
      .transform((parts) => parts.join("\n"))
      .pipe(words),
    final_decision: z.string().trim().toLowerCase().pipe(z.enum(DECISIONS)),
  })
  .transform((item) => ({
    text: item.QUESTION,
    abstract: item.CONTEXTS,
    choices: DECISIONS,
    key: item.final_decision,
  }));

/** As published, `answer_idx` is the letter and `answer` its option's text. Some copies have the letter as `answer`. */
const medQaSchema = z
  .object({
    id: caseIdSchema.optional(),
    question: words,
    options: z.record(z.string().regex(/^[A-Za-z]$/), z.string().max(2000)),
    answer: z.string().trim().optional(),
    answer_idx: z.string().trim().optional(),
  })
  .transform(({ id, question, options, answer, answer_idx: letter }) => {
    const lettered = Object.entries(options).map(([own, text]) => [own.toUpperCase(), text.trim()] as const);
    lettered.sort(([one], [other]) => one.localeCompare(other));
    const byLetter = lettered.filter(([own]) => own === (letter ?? answer)?.toUpperCase());
    const byText = letter === undefined ? lettered.filter(([, text]) => text === answer) : [];
    const [key = "", rival] = new Set([...byLetter, ...byText].map(([own]) => own));
    return {
      ...(id !== undefined && { id }),
      text: question,
      options: lettered.map((pair) => pair.join(". ")).join("\n"),
      choices: lettered.map(([own]) => own),
      key: rival ? "" : key,
    };
  });

function testHalfBeside(path: string): Set<string> | null {
  const file = join(dirname(path), TEST_HALF);
  if (!existsSync(file)) return null;
  try {
    return new Set(Object.keys(JSON.parse(new TextDecoder().decode(readSmallFile(file, 10)))));
  } catch (error) {
    throw unreadable(file, error instanceof SyntaxError ? "it is not JSON" : fileProblem(error));
  }
}

/** PubMedQA's object of records by PMID, or MedQA's JSON Lines. */
export async function readExam(
  path: string,
  { onBroken, limit }: { onBroken: OnBroken; limit?: number | undefined },
): Promise<Exam> {
  const byId = new Map<string, Question>();
  for await (const { line, key, value } of rowsOf(path, [], onBroken)) {
    const broken = (problem: string): void => onBroken({ file: path, line, problem });
    const { data: read, error } = (key ? pubMedQaSchema : medQaSchema).safeParse(value);
    const question = read && { id: key ?? `line-${line}`, ...read };
    if (!question) broken(problemIn(error?.issues ?? []));
    else if (question.choices.length < 2 || !question.key) broken("its answer is not one of two or more options");
    else if (byId.has(question.id)) broken("an earlier question has its id");
    else byId.set(question.id, question);
    if (byId.size > MOST_QUESTIONS) throw unreadable(path, "it has over 50,000 questions");
  }
  const all = [...byId.values()];
  if (all.length === 0) throw unreadable(path, "it is neither PubMedQA's ori_pqal.json nor MedQA's JSON Lines");
  const isPubMedQa = all.some(({ abstract }) => abstract);
  const half = isPubMedQa ? testHalfBeside(path) : null;
  const taken = all.filter(({ id }) => half?.has(id) ?? true);
  if (taken.length === 0) throw unreadable(path, `the ${TEST_HALF} beside it names none of its questions`);
  const note = half
    ? `${TEST_HALF} chooses ${taken.length} of the ${all.length} questions.`
    : `No ${TEST_HALF} lies beside the file, so its questions are not narrowed to the published test half.`;
  const cases = evenlySpaced(taken, limit);
  return { cases, set: setOf(path, cases), notes: isPubMedQa ? [note] : [] };
}
