import { isUtf8 } from "node:buffer";
import { readFileSync, statSync } from "node:fs";
import { CsvError, parse } from "csv-parse/sync";
import { decodeBuffer } from "encoding-sniffer";
import { OncoAgentError } from "../../domain/errors.js";
import { fileProblem } from "../../library/adding/files.js";

const LARGEST_LOG = 50 * 2 ** 20;
const MOST_ROWS = 200_000;
const MOST_LINES_ABOVE = 100;
const DELIMITERS = [",", ";", "\t", "|"];
/** How spreadsheets, R and pandas write an empty cell. */
const BLANKS = new Set(["", "na", "n/a", "#n/a", "nan", "null", "-", "–", "—", "?"]);
const DECIMAL = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
/** "(0.36)" and "0.36-". */
const ACCOUNTANTS_MINUS = /^(?:\((.+)\)|(.+)-)$/;
/** "1,234.5" and "1.234,5", by the decimal mark. */
const THOUSANDS = { ".": /^-?[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?$/, ",": /^-?[1-9]\d{0,2}(?:\.\d{3})+(?:,\d+)?$/ };

export interface LogRow {
  line: number;
  cells: string[];
}

export interface LogTable {
  header: string[];
  rows: LogRow[];
}

/** A cell may be about a patient, so a problem quotes none but numbers and headings. */
export function logFault(problem: string, line?: number): OncoAgentError {
  return new OncoAgentError("unreadable_file", `The log cannot be used${line ? `, at line ${line}` : ""}: ${problem}.`);
}

export function isBlank(cell: string): boolean {
  return BLANKS.has(cell.toLowerCase());
}

/** Reads "0.91", "0,91" and "91%" alike. `mark` is the file's decimal mark, which decides what "1,234" is. */
export function numberOf(cell: string, mark: "." | "," = "."): number | null {
  const spaceless = cell.normalize("NFKC").replace(/[\s'’]/g, "");
  const bare = spaceless.replace("−", "-").replace(ACCOUNTANTS_MINUS, "-$1$2");
  const written = bare.replace(/%$/, "");
  const ungrouped = THOUSANDS[mark].test(written) ? written.replaceAll(mark === "." ? "," : ".", "") : written;
  const digits = ungrouped.replace(",", ".");
  if (!DECIMAL.test(digits)) return null;
  // Dividing by 100 would not always give the very number that "0.91" does.
  const number = bare === written ? Number(digits) : Number((Number(digits) / 100).toPrecision(15));
  return Number.isFinite(number) ? number : null;
}

export function readLogText(path: string): string {
  let bytes: Buffer | null;
  try {
    bytes = statSync(path).size > LARGEST_LOG ? null : readFileSync(path);
  } catch (error) {
    throw logFault(fileProblem(error));
  }
  if (!bytes) throw logFault("a log may have at most 50 MB");
  return decodeBuffer(bytes, { defaultEncoding: isUtf8(bytes) ? "utf-8" : "windows-1252", maxBytes: 3 });
}

/** The line, and the delimiter, that give the most columns of a log. A title may hold one by chance. */
function findHeader(lines: readonly string[]): { index: number; delimiter: string } {
  let best = { index: -1, delimiter: ",", columns: 0 };
  for (const [index, line] of lines.slice(0, MOST_LINES_ABOVE).entries()) {
    for (const delimiter of DELIMITERS) {
      const cells = line.split(delimiter).map((cell) => cell.replace(/["\s]/g, "").toLowerCase());
      const columns = cells.filter((cell) => cell === "truth" || cell.startsWith("tool:")).length;
      if (columns > best.columns) best = { index, delimiter, columns };
    }
  }
  if (best.index < 0) throw logFault("it must be a CSV file, and no line has the columns truth and tool:NAME");
  return best;
}

export function tableOf(text: string): LogTable {
  const lines = text.split(/\r\n|\n|\r/);
  const { index, delimiter } = findHeader(lines);
  const rows: LogRow[] = [];
  let next = index + 1;
  try {
    parse(lines.slice(index).join("\n"), {
      delimiter,
      relax_column_count: true,
      relax_quotes: true,
      ltrim: delimiter !== "\t",
      on_record(record, { lines: read }) {
        const cells = record.map((cell) => cell.trim());
        if (cells.some(Boolean) && !cells[0]?.startsWith("# ")) rows.push({ line: next, cells });
        if (rows.length > MOST_ROWS + 1) throw logFault("a log may have at most 200,000 rows");
        next = index + read + 1;
        return null;
      },
    });
  } catch (error) {
    throw error instanceof CsvError ? logFault("a quotation mark is not closed", next) : error;
  }
  const header = rows.shift()?.cells ?? [];
  const long = rows.find(({ cells }) => cells.slice(header.length).some(Boolean));
  if (long) throw logFault(`the row has ${long.cells.length} cells, and the header ${header.length}`, long.line);
  // Two logs that were joined repeat the header.
  return { header, rows: rows.filter(({ cells }) => cells.some((cell, place) => cell !== header[place])) };
}
