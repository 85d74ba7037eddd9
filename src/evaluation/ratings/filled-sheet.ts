import { resolve } from "node:path";
import { type OnBroken, unreadable } from "../../corpus/lines.js";
import type { OncoAgentError } from "../../domain/errors.js";
import { InputFile } from "../../terminology/import/input-file.js";
import { findHeader, type Row, rowsOf } from "../../terminology/import/table.js";
import { isBlank, numberOf } from "../fusion/log-table.js";
import { folded } from "../runs/terms.js";
import { CRITERION_NAMES, type Scores } from "./criteria.js";
import type { Key } from "./sheet.js";

export interface Rating {
  row: string;
  rater: string;
  scores: Scores;
}

const COLUMNS = ["id", ...CRITERION_NAMES];

class SheetFile extends InputFile {
  override fault(problem: string, line?: number): OncoAgentError {
    return unreadable(this.path, line === undefined ? problem : `at line ${line}, ${problem}`);
  }
}

async function scoredRows(file: SheetFile): Promise<Row[]> {
  const text = await file.text("windows-1252");
  if (!findHeader(text, COLUMNS))
    throw file.fault(`no line has the columns ${COLUMNS.join(", ")}. Save the sheet as CSV, with its header`);
  const isScored = (row: Row): boolean => CRITERION_NAMES.some((name) => !isBlank(row.cell(name)));
  // Sheets that were pasted under each other repeat the header.
  return rowsOf(file, text, ["id"]).filter((row) => isScored(row) && row.cell("id").toLowerCase() !== "id");
}

function scoresIn(row: Row, invalid: (criterion: string) => void): Scores {
  const scores: Scores = {};
  for (const name of CRITERION_NAMES.filter((own) => !isBlank(row.cell(own)))) {
    const score = numberOf(row.cell(name)) ?? 0;
    if ([1, 2, 3, 4, 5].includes(score)) scores[name] = score;
    else invalid(name);
  }
  return scores;
}

/** A row with an invalid score is reported and skipped whole, since its other cells may have slipped too. */
export async function readFilledSheets(paths: readonly string[], key: Key, onBroken: OnBroken): Promise<Rating[]> {
  const ratings = new Map<string, Rating>();
  for (const path of paths) {
    const file = new SheetFile(path, 0);
    const rows = await scoredRows(file);
    const idOf = (row: Row): string =>
      row
        .cell("id")
        .toUpperCase()
        .replace(/\s*\p{Pd}\s*/u, "-");
    if (rows.length === 0) throw file.fault("no row of it has a score");
    if (!rows.some((row) => Object.hasOwn(key.rows, idOf(row))))
      throw file.fault("none of its ids is in the key, which is another sheet's");
    const raterOf = (row: Row): string => folded(row.cell("rater")).replace(/\s+/g, " ");
    // One name, typed once, stands for the whole sheet. With none, the file does.
    const [onlyRater = resolve(path), another] = new Set(rows.map(raterOf).filter(Boolean));
    for (const row of rows) {
      const [id, rater] = [idOf(row), raterOf(row) || (another ? "" : onlyRater)];
      const problems: string[] = [];
      const scores = scoresIn(row, (name) => problems.push(`its ${name} is not a whole number from 1 to 5`));
      const earlier = ratings.get(`${id} ${rater}`);
      if (!rater) problems.push("it names no rater, and the sheet has several");
      if (earlier && JSON.stringify(earlier.scores) !== JSON.stringify(scores))
        problems.push("its rater has given it other scores already");
      const broken = (problem: string): void => onBroken({ file: path, line: row.line, problem });
      if (!Object.hasOwn(key.rows, id)) broken("its id is not in the key");
      else if (problems.length > 0) broken(`in the row ${id}, ${problems.join(", and ")}`);
      else ratings.set(`${id} ${rater}`, { row: id, rater, scores });
    }
  }
  if (ratings.size === 0) throw unreadable(paths.join(", "), "no row has valid scores");
  return [...ratings.values()];
}
