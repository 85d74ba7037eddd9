import { STATE_FEATURES } from "../domain/tools/tool-state.js";
import type { Reading } from "./features.js";
import { Layer } from "./layer.js";

export const HIDDEN = 24;
/** Likeness to all others, to the nearest, and to its own group; whether it has a peer there; and how few answered. */
const COMPANY_FEATURES = 5;

export const inputsFor = (classes: number): number => STATE_FEATURES.length + 2 * classes + COMPANY_FEATURES;

/** One tool's own layers, and what its last pass left for the pass back. */
export class Seat {
  readonly embedding = new Layer(0, HIDDEN);
  /** Gives the score and the reliability. */
  readonly head = new Layer(HIDDEN, 2);
  /** Corrects the evidence for what the tool confuses, and for what others have already said. */
  readonly mixing: Layer;
  readonly input: Float64Array;
  readonly hidden = new Float64Array(HIDDEN);
  readonly verdict = new Float64Array(2);
  readonly evidence: Float64Array;
  readonly opinion: Float64Array;

  constructor(
    readonly group: string,
    classes: number,
  ) {
    this.mixing = new Layer(classes, classes);
    this.input = new Float64Array(inputsFor(classes));
    this.evidence = new Float64Array(classes);
    this.opinion = new Float64Array(classes);
  }

  /** Writes its input: its state, its evidence, the others' mean evidence, and its company. */
  describe(reading: Reading, readings: readonly Reading[], seats: readonly Seat[]): void {
    const { input, group } = this;
    const classes = reading.evidence.length;
    const others = readings.length - 1;
    const start = STATE_FEATURES.length;
    const company = { all: 0, nearest: 0, group: 0, peers: 0 };
    input.fill(0).set(reading.state);
    for (const other of readings) {
      const offset = other === reading ? start : start + classes;
      const share = other === reading ? 1 : 1 / others;
      for (let index = 0; index < classes; index += 1) {
        input[offset + index] = (input[offset + index] ?? 0) + share * (other.evidence[index] ?? 0);
      }
      if (other === reading) continue;
      const likeness = 4 * (reading.likeness[other.tool] ?? 0) - 2;
      company.all += likeness / others;
      company.nearest = Math.max(company.nearest, likeness);
      if (seats[other.tool]?.group !== group) continue;
      company.group += likeness;
      company.peers += 1;
    }
    const end = start + 2 * classes;
    input[end] = company.all;
    input[end + 1] = company.nearest;
    input[end + 2] = company.group / Math.max(1, company.peers);
    input[end + 3] = Math.min(1, company.peers);
    input[end + 4] = 2 / readings.length - 1;
  }
}
