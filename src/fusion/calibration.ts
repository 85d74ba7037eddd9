import type { Platt } from "../domain/tools/fusion.js";
import { centredLogs, clamp, indexOfLargest, safeLog, softmax, sum } from "./numbers.js";

const ROUNDS = 12;
/** So few numbers need no more cases than this. */
const MOST_CASES = 2000;
/** A pull towards leaving the tool as it is, worth a few cases. It keeps the slope finite for a tool that is never wrong. */
const RIDGE = 2;
/** Added to each probability. A high one suits a tool that is sometimes sure and wrong: its 0.999 then counts as little more than 0.9. */
const FLOORS: Shape[] = [{ floor: 0.003 }, { floor: 0.03 }, { floor: 0.2 }];
/** For a tool whose surest answers are the likeliest to be faults: its 0.999 then counts for less than its 0.9. */
const DOUBTS: Shape[] = [
  { floor: 0.03, doubtFrom: 6 },
  { floor: 0.03, doubtFrom: 3 },
];
/** The doubts were measured on logs too small for the attention to learn the same, and are kept to such. */
const MOST_CASES_TO_DOUBT = 10_000;

type Shape = Pick<Platt, "floor" | "doubtFrom">;

interface Answered {
  probabilities: readonly number[];
  truth: number;
}

export function unscaled(classes: number): Platt {
  return { slope: 1, shifts: new Array<number>(classes).fill(0) };
}

function logsOf({ floor = 0, doubtFrom }: Shape, probabilities: readonly number[]): number[] {
  const logs = centredLogs(probabilities.map((probability) => probability + floor));
  if (doubtFrom === undefined) return logs;
  const top = Math.max(...probabilities);
  const logOdds = Math.max(0, safeLog(top) - safeLog(1 - top));
  return logs.map((log) => log / (1 + (logOdds / doubtFrom) ** 2));
}

function scaled({ slope, shifts }: Platt, logs: readonly number[]): number[] {
  return softmax(logs.map((log, index) => slope * log + (shifts[index] ?? 0)));
}

export function calibrated(platt: Platt, probabilities: readonly number[]): number[] {
  return scaled(platt, logsOf(platt, probabilities));
}

/** By Newton's method on the log loss, with the diagonal of the Hessian and damped steps. */
function fitShape(shape: Shape, cases: readonly Answered[], classes: number): Platt {
  // From a slope of 0 the loss only flattens, so that no step overshoots.
  const platt = { ...unscaled(classes), slope: 0, ...shape };
  const rows = cases.map(({ probabilities, truth }) => ({ logs: logsOf(platt, probabilities), truth }));
  for (let round = 0; round < ROUNDS; round += 1) {
    const slope = { gradient: 0.1 * RIDGE * (platt.slope - 1), curvature: 0.1 * RIDGE };
    const shifts = platt.shifts.map((shift) => ({ gradient: RIDGE * shift, curvature: RIDGE }));
    for (const { logs, truth } of rows) {
      const probabilities = scaled(platt, logs);
      let expected = 0;
      let expectedSquare = 0;
      shifts.forEach((shift, index) => {
        const probability = probabilities[index] ?? 0;
        expected += probability * (logs[index] ?? 0);
        expectedSquare += probability * (logs[index] ?? 0) ** 2;
        shift.gradient += probability - Number(index === truth);
        shift.curvature += probability * (1 - probability);
      });
      slope.gradient += expected - (logs[truth] ?? 0);
      slope.curvature += expectedSquare - expected ** 2;
    }
    platt.slope -= 0.8 * clamp(slope.gradient / slope.curvature, -1, 1);
    platt.shifts = shifts.map(
      ({ gradient, curvature }, index) => (platt.shifts[index] ?? 0) - 0.4 * clamp(gradient / curvature, -2, 2),
    );
  }
  return platt;
}

export function fitPlatt(all: readonly Answered[], classes: number): Platt {
  if (all.length === 0) return unscaled(classes);
  const stride = Math.ceil(all.length / MOST_CASES);
  const cases = all.filter((_, index) => index % stride === 0);
  const shapes = all.length > MOST_CASES_TO_DOUBT ? FLOORS : [...FLOORS, ...DOUBTS];
  const fits = shapes.map((shape) => fitShape(shape, cases, classes));
  const likelihoods = fits.map((platt) =>
    sum(cases.map(({ probabilities, truth }) => safeLog(calibrated(platt, probabilities)[truth] ?? 0))),
  );
  return fits[indexOfLargest(likelihoods)] as Platt;
}
