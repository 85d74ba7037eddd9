import type { OnProgress, Progress } from "../../domain/progress.js";
import { plain } from "./terminal.js";

/** A terminal's line is redrawn. A log gets a new line, and so gets few. */
const INTERVAL_MS = { terminal: 200, log: 10_000 };

/** An estimate from less work than this would only jump about. */
const SETTLING_MS = 3000;

function duration(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  if (seconds < 90) return `${seconds} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

function progressLine({ label, done, total }: Progress, elapsedMs: number): string {
  if (!total) return `${label}…`;
  const left =
    elapsedMs >= SETTLING_MS && done > 0 && done < total
      ? `, about ${duration((elapsedMs * (total - done)) / done)} left`
      : "";
  return `${label}: ${Math.floor((100 * done) / total)}%${left}`;
}

/** Shows a line that stands until the next one, on a terminal only. An empty one clears it. */
export function showStatus(line: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${plain(line).slice(0, (process.stderr.columns || 80) - 1)}`);
}

export function progressPrinter(): OnProgress {
  let job = { total: null as number | null, done: Infinity, startedAt: 0, shownAt: 0 };
  return (progress) => {
    const now = Date.now();
    if (progress.total !== job.total || progress.done < job.done) job = { ...progress, startedAt: now, shownAt: 0 };
    const finished = progress.done === progress.total;
    const repeated = finished && job.done === progress.done && job.shownAt > 0;
    job.done = progress.done;
    if (repeated || (!finished && now - job.shownAt < INTERVAL_MS[process.stderr.isTTY ? "terminal" : "log"])) return;
    job.shownAt = now;
    const line = progressLine(progress, now - job.startedAt);
    if (process.stderr.isTTY) showStatus(finished ? "" : line);
    else process.stderr.write(`${plain(line)}\n`);
  };
}
