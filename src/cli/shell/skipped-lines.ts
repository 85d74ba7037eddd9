import { basename } from "node:path";
import type { OnBroken } from "../../corpus/lines.js";
import { counted } from "../../domain/text/wording.js";
import { printError } from "./terminal.js";

/** A file of another kind has a fault on every line. */
const MOST_NAMED = 100;

/** Tells of each skipped line on standard error, until there are too many to read. */
export class SkippedLines {
  private readonly named: string[] = [];
  private count = 0;

  readonly onBroken: OnBroken = ({ file, line, problem }) => {
    this.count += 1;
    if (this.count === MOST_NAMED + 1) printError("More lines are skipped, and are not named.");
    if (this.count > MOST_NAMED) return;
    const note = `Line ${line} of ${basename(file)} was skipped: ${problem}.`;
    this.named.push(note);
    printError(note);
  };

  /** For the end of the output, where the lines have been named already. */
  total(): string[] {
    return this.count > 0 ? [`Skipped ${counted(this.count, "line")} in all.`] : [];
  }

  /** For a file that is read later. */
  notes(): string[] {
    return this.count > MOST_NAMED ? [...this.named, ...this.total()] : this.named;
  }
}
