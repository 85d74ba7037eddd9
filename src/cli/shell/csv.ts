import { plain } from "./terminal.js";

/**
 * Where a spreadsheet would start a formula (OWASP, "CSV Injection"): before `=`, `+`, `-`, `@` or their full-width
 * forms, at the start of a cell or after a semicolon, at which some locales split a line.
 */
const FORMULA = /(?<=^|;)(?=[\s"]*[=+\-@＝＋－＠])/g;

/** One line by RFC 4180, without its ending. An apostrophe keeps as text what would be a formula. */
export function csvLine(cells: readonly string[]): string {
  return cells
    .map((cell) => plain(cell).replaceAll("\n", " ").replace(FORMULA, "'"))
    .map((cell) => `"${cell.replaceAll('"', '""')}"`)
    .join(",");
}
