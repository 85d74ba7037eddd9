import type { FusionContext } from "../../domain/tools/fusion.js";
import { entropyConfidence } from "../../domain/tools/tool-state.js";
import { indexOfLargest, normalised, sum } from "../../fusion/numbers.js";
import { Random } from "../../fusion/random.js";
import { isSame, type KnownCase, type Panel } from "./cases.js";
import { columnsOf, type LogColumns, type ToolColumns } from "./log-columns.js";
import { isBlank, type LogRow, type LogTable, logFault, numberOf, readLogText, tableOf } from "./log-table.js";
import { ToolHistory } from "./tool-history.js";

/** With fewer, a fold of the test has under ten cases. */
const FEWEST_ROWS = 50;
/** A context column is of numbers where this share of its cells are. */
const MOSTLY = 0.9;
/** More than rounding explains, in a sum of probabilities. */
const LOOSE_SUM = 0.05;
/** Of a guess's accuracy, which leaves room for luck. */
const WORSE_THAN_A_GUESS = 0.7;
const COLUMNS_NAMED = 10;
const BINARY_WORDS = new Map(Object.entries({ false: "0", no: "0", true: "1", yes: "1" }));

export interface ToolLog extends Panel {
  cases: KnownCase[];
  /** What was assumed or left out. */
  notes: string[];
}

function truthIn({ cells, line }: LogRow, { truth, classes, tools }: LogColumns): string {
  const cell = cells[truth] ?? "";
  const spellings = [cell, String(numberOf(cell) ?? cell), BINARY_WORDS.get(cell.toLowerCase()) ?? cell];
  for (const spelling of spellings) {
    const known = classes.find((name) => isSame(name, spelling));
    if (known !== undefined) return known;
  }
  const needed = `Each other class needs a column of its own, as in tool:${tools[0]?.name}:CLASS`;
  throw logFault(`the truth is not one of the classes ${classes.join(", ")}. ${needed}`, line);
}

/** Null for a failed call. */
function probabilitiesIn({ cells, line }: LogRow, { places }: ToolColumns, header: readonly string[]): number[] | null {
  const given = places.flatMap((place) => {
    const cell = cells[place] ?? "";
    if (isBlank(cell)) return [];
    const number = numberOf(cell, cell.includes(",") ? "," : ".");
    if (number === null)
      throw logFault(`${header[place]} is not a number. Leave the cell empty for a failed call`, line);
    if (number >= 0 && number <= 1) return number;
    const hint = number > 1 && number <= 100 && !cell.includes("%") ? ". Write a percentage with its % sign" : "";
    throw logFault(`${header[place]} is ${number}, which is out of range: a probability is from 0 to 1${hint}`, line);
  });
  if (given.length < places.length) return null;
  const [first = 0] = given;
  if (given.length === 1) return [1 - first, first];
  return sum(given) > 0 ? given : null;
}

function contextsIn(
  rows: readonly LogRow[],
  { context, tools }: LogColumns,
): { contexts: FusionContext[]; strays: number } {
  const hasComma = rows.some(({ cells }) => tools.some(({ places }) => cells[places[0] ?? 0]?.includes(",")));
  const columns = context.map(({ name, place }) => {
    const words = rows.map(({ cells }) => (isBlank(cells[place] ?? "") ? null : (cells[place] ?? "").toLowerCase()));
    const numbers = words.map((word) => (word === null ? null : numberOf(word, hasComma ? "," : ".")));
    const count = (values: readonly unknown[]) => values.filter((value) => value !== null).length;
    const values = count(numbers) >= MOSTLY * count(words) ? numbers : words;
    return { name, values, strays: count(words) - count(values) };
  });
  const contexts = rows.map((_, row) => Object.fromEntries(columns.map(({ name, values }) => [name, values[row]])));
  return { contexts, strays: sum(columns.map(({ strays }) => strays)) };
}

/** Whether the truth changes from row to row under a tenth as often as it would by chance. */
function isSorted(truths: readonly string[], classes: readonly string[]): boolean {
  const alike = sum(classes.map((name) => (truths.filter((truth) => truth === name).length / truths.length) ** 2));
  const changes = truths.filter((truth, row) => row > 0 && truth !== truths[row - 1]).length;
  return changes < 0.1 * (1 - alike) * truths.length;
}

/** A tool that mostly fails, or is right less often than a guess, points to a fault of the log. */
function doubtAbout(name: string, cases: readonly KnownCase[], classes: readonly string[]): string | false {
  const hits = cases.flatMap(({ answers, outcome }) => {
    const probabilities = answers.find(({ tool }) => tool === name)?.probabilities;
    return probabilities ? Number(classes[indexOfLargest(probabilities)] === outcome.truth) : [];
  });
  if (hits.length < cases.length / 2)
    return `${name} has no answer in ${cases.length - hits.length} of ${cases.length} rows.`;
  const isReversed = sum(hits) < (WORSE_THAN_A_GUESS * hits.length) / classes.length;
  return (
    isReversed && `${name} is right in only ${sum(hits)} of ${hits.length} rows. Check that the truth is not reversed.`
  );
}

function logOf({ header, rows: all }: LogTable): ToolLog {
  const columns = columnsOf(header);
  const { classes } = columns;
  const rows = all.filter(({ cells }) => !isBlank(cells[columns.truth] ?? ""));
  const { contexts, strays } = contextsIn(rows, columns);
  const read = rows.map((row, index) => ({
    truth: truthIn(row, columns),
    outputs: columns.tools.map((tool) => probabilitiesIn(row, tool, header)),
    context: contexts[index] ?? {},
  }));
  const answered = read.filter(({ outputs }) => outputs.some(Boolean)).length;
  if (answered < FEWEST_ROWS) {
    throw logFault(
      `it has too few rows: ${answered} with a truth and an answer, and at least ${FEWEST_ROWS} are needed`,
    );
  }
  const truths = read.map(({ truth }) => truth);
  if (new Set(truths).size < 2) throw logFault("every row has the same truth, and at least two classes are needed");

  // In a sorted log, a tool's history would give the truth away.
  const sorted = isSorted(truths, classes);
  const tools = columns.tools.map(({ name }) => ({ name, history: new ToolHistory() }));
  const cases = (sorted ? new Random(0).shuffled(read) : read).map(({ truth, outputs, context }) => {
    const answers = tools.map(({ name: tool, history }, place) => {
      if (!outputs[place]) return { tool, state: history.record(null, 0) };
      const probabilities = normalised(outputs[place]);
      const rating = { confidence: entropyConfidence(probabilities), fit: 1, completeness: 1, freshness: 1 };
      return { tool, state: history.record(rating, 0), probabilities };
    });
    return { context, answers, outcome: { truth } };
  });
  const loose = read
    .flatMap(({ outputs }) => outputs)
    .filter((output) => output && Math.abs(sum(output) - 1) > LOOSE_SUM);
  const short = rows.filter(({ cells }) => cells.length <= header.findLastIndex(Boolean));
  const notes = [
    all.length > rows.length && `Rows left out for having no truth: ${all.length - rows.length}.`,
    columns.others.length > 0 &&
      `Columns left out for being none of truth, tool:NAME and context:NAME: ${columns.others.slice(0, COLUMNS_NAMED).join(", ")}.`,
    short.length > 0 &&
      `Rows with fewer cells than the header, read as lacking the last ones: ${short.length}, from line ${short[0]?.line}.`,
    ...tools.map(({ name }) => doubtAbout(name, cases, classes)),
    strays > 0 && `Words in context columns of numbers, taken as unknown: ${strays}.`,
    loose.length > 0 && `Answers whose probabilities did not sum to 1, and were scaled to: ${loose.length}.`,
    sorted && "The rows are sorted by their truth, so they were shuffled before the tools' histories were taken.",
  ].filter((note) => note !== false);
  return { classes, tools: tools.map(({ name }) => ({ name, group: "log" })), cases, notes };
}

/** A log holds no latencies or groups: the tools form one group, and their states follow from the rows, oldest first. */
export function parseLog(text: string): ToolLog {
  return logOf(tableOf(text));
}

export function readLog(path: string): ToolLog {
  return parseLog(readLogText(path));
}
