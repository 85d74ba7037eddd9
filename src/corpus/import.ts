import { LONGEST_TEXT } from "../answer/model/reply.js";
import { checkedCase, hasWords, LONGEST_CASE } from "../app/case-text.js";
import { preparedCase } from "../app/consulting/prepared-case.js";
import type { Home } from "../app/home.js";
import { answerKind } from "../domain/case/case-facts.js";
import type { RedactedText } from "../domain/case/redacted-text.js";
import type { Evidence } from "../domain/library/evidence.js";
import { splitSentences } from "../domain/text/sentences.js";
import { COLUMNS, type Published, publishedIn } from "./data-sets.js";
import { checkedExample, exampleOf } from "./example.js";
import { type Job, journalPath, type Running, runJobs, type Tally } from "./journal.js";
import { briefFor, firstTurn, type Lesson, lessonFor, openSchool, retrievalOf, type School } from "./lesson.js";
import { headOf, type OnBroken, problemIn, unreadable } from "./lines.js";
import { isOncology } from "./oncology.js";
import { MOST_SENTENCES } from "./quoted-reply.js";
import type { Dropped, Example } from "./record.js";
import { rowsOf } from "./rows.js";
import { taught } from "./teachers.js";

/** With `checksAnswers`, a record's own answer must pass the critic as a teacher's does. */
type Importing = School & { checksAnswers: boolean };

/** A summary tells a story and asks nothing. */
const ASKING = "What are the treatment options now?";

/** Whole sentences, as many to a statement as a reply allows. */
function statementsIn(answer: string): string[] {
  const statements: string[][] = [];
  for (const sentence of answer.split("\n").flatMap(splitSentences)) {
    const last = statements.at(-1);
    if (last && last.length < MOST_SENTENCES && [...last, sentence].join(" ").length <= LONGEST_TEXT)
      last.push(sentence);
    else statements.push([sentence]);
  }
  return statements.map((sentences) => sentences.join(" "));
}

function evidenceOf({ source, origin }: Published, title: string, text: RedactedText): Evidence {
  return {
    id: "E1",
    source: origin,
    title,
    publisher: source,
    headings: [],
    text,
    background: { study: [], sections: [] },
    date: null,
    levelOfEvidence: null,
    sample: false,
    documentId: origin,
    documentVersion: "",
  };
}

async function fromLibrary(school: School, summary: string): Promise<Example | Dropped> {
  const { text } = await preparedCase(school.parts, `${checkedCase(summary)}\n${ASKING}`);
  const brief = await briefFor(school, firstTurn(school, text));
  if (answerKind(brief.facts) === "factual") return { dropped: "It does not read as a case to advise on." };
  const lesson = await lessonFor(school, brief);
  return "dropped" in lesson ? lesson : taught(school, lesson);
}

async function withAnswer(school: Importing, lesson: Lesson, answer: RedactedText): Promise<Example | Dropped> {
  const statements = statementsIn(answer).map((text) => ({ citations: ["E1"], text }));
  if (!school.checksAnswers) return exampleOf(school, lesson, { statements }, "source, unchecked");
  const example = await checkedExample(school, lesson, { statements }, "source");
  return "dropped" in example && school.teacher ? taught(school, lesson) : example;
}

/** The record's own text is the one passage, and its question is a factual one about that. */
async function fromPassage(
  school: Importing,
  record: Published,
  { kind, text }: NonNullable<Published["passage"]>,
): Promise<Example | Dropped> {
  const passage = await preparedCase(school.parts, checkedCase(text));
  const question = await preparedCase(school.parts, checkedCase(record.text), passage.memory);
  const retrieval = retrievalOf(question.text, [evidenceOf(record, kind, passage.text)]);
  const read = await briefFor(school, firstTurn(school, question.text), retrieval);
  const facts = { ...read.facts, question: { ...read.facts.question, kind: "factual" as const } };
  const lesson = await lessonFor(school, { ...read, facts });
  if ("dropped" in lesson) return lesson;

  const answer = record.answer && (await preparedCase(school.parts, record.answer, question.memory)).text;
  const example = await (answer ? withAnswer(school, lesson, answer) : taught(school, lesson));
  if ("dropped" in example) return example;
  // Two questions on one note are two examples, though nearly all their words are the same.
  const about = kind === "Clinical note" ? `${example.about}; ${question.text}` : example.about;
  return { ...example, about, text: `${question.text}\n${passage.text}`, passages: [] };
}

async function exampleFrom(school: Importing, record: Published): Promise<Example | Dropped> {
  const texts = [record.text, record.passage?.text, record.answer].filter((text) => text !== undefined);
  if (texts.some((text) => text.length > LONGEST_CASE || text.includes("\0") || !hasWords(text)))
    return { dropped: "It is too long, or is not text." };
  if (!(await isOncology(school.terminology, record))) return { dropped: "It is not about oncology." };
  return record.passage ? fromPassage(school, record, record.passage) : fromLibrary(school, record.text);
}

async function* jobsIn(school: Importing, files: readonly string[], onBroken: OnBroken): AsyncGenerator<Job> {
  for (const file of files) {
    let records = 0;
    for await (const row of rowsOf(file, COLUMNS, onBroken)) {
      const { data: record, error } = publishedIn(row);
      if (record) {
        records++;
        yield { ...record, work: () => exampleFrom(school, record) };
      } else onBroken({ file, line: row.line, problem: problemIn(error.issues) });
    }
    if (records === 0) throw unreadable(file, "it holds no record of PMC-Patients, Asclepius or PubMedQA");
  }
}

/** Records that the folder holds already are passed over, whichever file they came from. */
export async function importFiles(
  home: Home,
  files: readonly string[],
  folder: string,
  { checksAnswers = false, ...options }: Running & { checksAnswers?: boolean | undefined },
): Promise<Tally> {
  // A wrong name is told now, and not after the hours that the files before it take.
  for (const file of files) await headOf(file);
  const school = { ...(await openSchool(home, options.contextTokens)), checksAnswers };
  return runJobs(journalPath(folder, "imported"), jobsIn(school, files, options.onBroken), options);
}
