import { OncoAgentError } from "../../domain/errors.js";

export interface Threshold {
  bound: "min" | "max";
  figure: string;
  value: number;
}

/** `right=0.9`, `right = 90%` or `right=0,9`. */
const WRITTEN = /^([^=]+)=\s*(-?\d*[.,]?\d{1,12})\s*(%?)$/;

export function thresholdOf(bound: Threshold["bound"], written: string): Threshold {
  const [, figure, number, percent] = WRITTEN.exec(written.trim().slice(0, 200)) ?? [];
  if (!figure || !number)
    throw new OncoAgentError("invalid_argument", `--${bound} takes FIGURE=VALUE, such as --${bound} right=0.9.`);
  const value = Number(`${number.replace(",", ".")}${percent ? "e-2" : ""}`);
  return { bound, figure: figure.trim(), value };
}

/** A figure that was not measured is refused, since a misspelt one would otherwise always pass. */
export function checkThresholds(values: ReadonlyMap<string, number>, thresholds: readonly Threshold[]): void {
  const missed = thresholds.flatMap(({ bound, figure, value }) => {
    const [name, measured] = [...values].find(([known]) => known.toLowerCase() === figure.toLowerCase()) ?? [];
    if (measured === undefined)
      throw new OncoAgentError(
        "invalid_argument",
        `--${bound} names a figure that was not measured. These were: ${[...values.keys()].join(", ")}.`,
      );
    if (bound === "min" ? measured >= value : measured <= value) return [];
    return `${name} is ${Number(measured.toPrecision(6))}, ${bound === "min" ? "under" : "over"} ${value}`;
  });
  if (missed.length > 0) throw new OncoAgentError("threshold_missed", `Threshold missed: ${missed.join("; ")}.`);
}
