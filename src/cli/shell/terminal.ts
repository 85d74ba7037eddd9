import { styleText } from "node:util";

const WIDEST = 100;

/** Control characters in a document, a file's name or a case would otherwise be commands to the terminal. */
export function plain(text: string): string {
  return text.replace(/[^\P{Cc}\n]|[\u202A-\u202E\u2066-\u2069]/gu, " ");
}

export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, null, 2));
}

/** Progress, notices and faults: one line each, on standard error, over any progress line that stands there. */
export function printError(line: string): void {
  process.stderr.write(`${process.stderr.isTTY ? "\r\x1b[K" : ""}${plain(line).replaceAll("\n", " ")}\n`);
}

export function hasColours(): boolean {
  return process.stdout.isTTY && process.stdout.hasColors();
}

export function styled(style: "bold" | "dim" | "yellow" | "red" | "green" | "strikethrough", text: string): string {
  return hasColours() ? styleText(style, text) : text;
}

/** Folds a paragraph to the terminal. `lead` opens its first line, and the others are indented as far. */
export function wrapped(text: string, lead = ""): string {
  const width = Math.min(process.stdout.columns || WIDEST, WIDEST) - lead.length;
  const lines: string[] = [];
  for (const word of plain(text).split(/\s+/)) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + word.length < width) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return lead + lines.join(`\n${" ".repeat(lead.length)}`);
}

export function table(rows: readonly (readonly string[])[]): string {
  const widths = (rows[0] ?? []).map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0),
  );
  const lines = rows.map((row) =>
    plain(row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join("  "))
      .replaceAll("\n", " ")
      .trimEnd(),
  );
  return lines.map((line, index) => (index === 0 ? styled("bold", line) : line)).join("\n");
}
