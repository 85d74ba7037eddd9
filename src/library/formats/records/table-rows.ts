import { CsvError, parse } from "csv-parse/sync";
import { columnKey, findHeader } from "../../../terminology/import/table.js";
import { unreadable } from "../../limits.js";
import { tidy } from "../../passages/html-inline.js";

export interface TableRow {
  line: number;
  /** Empty for a column that the table lacks. */
  cell(column: string): string;
}

/** A data frame writes the id 12 as `12.0`. */
const WHOLE_NUMBER_WITH_POINT = /(?<=^\d+)\.0$/;

/** A cell as a spreadsheet quotes it: `"the ""hot"" spot"`. */
function unquoted(cell: string): string {
  const inside = cell.slice(1, -1);
  const isQuoted = cell.length > 1 && cell.startsWith('"') && cell.endsWith('"');
  return isQuoted && !inside.replaceAll('""', "").includes('"') ? inside.replaceAll('""', '"') : cell;
}

type Line = { cells: string[]; line: number };

function recordsOf(body: string, delimiter: string, quoting: boolean, above: number): Line[] {
  const records: Line[] = [];
  let next = above + 1;
  try {
    parse(body, {
      delimiter,
      quote: quoting && '"',
      relax_column_count: true,
      on_record(cells, { lines }) {
        if (cells.some((cell) => unquoted(cell).trim())) {
          records.push({ cells: quoting ? cells : cells.map(unquoted), line: next });
        }
        next = above + lines + 1;
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw unreadable(`line ${next} has a quotation mark that is not closed, or stands inside a cell`);
  }
  return records;
}

/** The rows under the header that has these columns, or null if no line has them. */
export function tableRows(text: string, columns: readonly string[]): TableRow[] | null {
  const found = findHeader(text, columns);
  if (!found) return null;
  const { header, delimiter, line: above } = found;
  const body = text.split("\n").slice(above).join("\n");
  const width = header.findLastIndex(Boolean) + 1;
  const misfits = ({ cells }: Line): boolean => cells.length < width || cells.slice(header.length).some(Boolean);

  // CIViC leaves quotation marks in its cells as they are, and one that is never closed would swallow the next rows.
  let records = recordsOf(body, delimiter, delimiter !== "\t", above);
  const opensQuote = records.find(misfits)?.cells.some((cell) => cell.startsWith('"'));
  if (delimiter === "\t" && opensQuote) records = recordsOf(body, delimiter, true, above);
  const misfit = records.find(misfits);
  if (misfit) {
    const counts = `line ${misfit.line} has ${misfit.cells.length} cells, and the header ${width}`;
    throw unreadable(`${counts}; the file is cut off or damaged`);
  }
  const places = new Map(header.map((key, place) => [key, place]));
  return records.map(({ cells, line }) => ({
    line,
    cell: (column) => tidy(cells[places.get(columnKey(column)) ?? -1] ?? "").replace(WHOLE_NUMBER_WITH_POINT, ""),
  }));
}
