import { STATE_FEATURES } from "../domain/tools/tool-state.js";
import type { Frame, Reading, Situation } from "./features.js";
import { Layer } from "./layer.js";
import { centredLogs, sigmoid, softmax, sum } from "./numbers.js";
import type { Random } from "./random.js";
import { HIDDEN, inputsFor, Seat } from "./seat.js";

/** Scores stay within this of 0, so that no tool that answered has a weight of nothing. */
const WIDEST_SCORE = 3;
const DROPOUT = 0.05;
const MASKING = 0.03;

/** The arrays are in the order of the situation's readings. */
export interface Attended {
  scores: number[];
  weights: number[];
  reliability: number[];
  /** The weights times the pool's sharpness. */
  masses: number[];
  /** Of the classes. */
  probabilities: number[];
}

/** A loss's slopes at the classes' logits, and at each reading's score and the logit of its reliability. */
export interface Slopes {
  logits: number[];
  scores: number[];
  reliability: number[];
}

/**
 * Scores each tool from the context, its state, its answer and the others' answers. Classes are fused in a logarithmic
 * pool (Genest and Zidek, 1986), whose sharpness grows with the scores: agreeing tools can make it surer than any of them.
 */
export class Attention {
  readonly context: Layer;
  readonly encoder: Layer;
  /** What the context, and which calls failed, say of the classes. */
  readonly prior: Layer;
  /** At 0 the pool is a geometric mean, and at 1 a product of independent evidence. */
  readonly independence = new Layer(0, 1);
  readonly seats: Seat[];
  private readonly shares: number[];
  private readonly setting: Float64Array;
  private readonly shared = new Float64Array(HIDDEN);
  private readonly hiddenSlopes = new Float64Array(HIDDEN);
  private readonly pair = new Float64Array(2);
  private readonly classBuffer: Float64Array;
  private kept = 1;

  constructor({ classes, context, tools, calibration }: Frame) {
    this.setting = new Float64Array(2 * context.length + tools.length);
    this.context = new Layer(2 * context.length, HIDDEN);
    this.encoder = new Layer(inputsFor(classes.length), HIDDEN);
    this.prior = new Layer(this.setting.length, classes.length);
    this.seats = tools.map(({ group }) => new Seat(group, classes.length));
    this.shares = centredLogs(calibration.shares);
    this.classBuffer = new Float64Array(classes.length);
  }

  seatOf({ tool }: Reading): Seat {
    return this.seats[tool] as Seat;
  }

  /** With `noise` it drops hidden units and masks features, as training does. */
  forward(situation: Situation, noise?: Random): Attended {
    const { context, readings, failed } = situation;
    this.kept = noise ? 1 - DROPOUT : 1;
    this.setting.fill(0).set(context);
    for (const tool of failed) this.setting[context.length + tool] = 1;
    for (let index = 0; noise && index < context.length; index += 2) {
      if (noise.chance(MASKING)) this.setting.set([0, 1], index);
    }
    this.context.addTo(this.shared.fill(0), this.setting);
    const scores = readings.map((reading) => this.score(reading, readings, noise));
    const reliability = readings.map((reading) => sigmoid(reading.claim + (this.seatOf(reading).verdict[1] ?? 0)));
    return { scores, reliability, ...this.pool(situation, scores) };
  }

  /** Fuses by these scores, which may be other than those of the last pass. */
  pool({ readings }: Situation, scores: readonly number[]): Omit<Attended, "scores" | "reliability"> {
    const discount = ((this.independence.weights[0] ?? 0) - 1) * Math.log(readings.length);
    const masses = scores.map((score) => Math.exp(score + discount));
    this.prior.addTo(this.classBuffer.fill(0), this.setting);
    const logits = this.shares.map((share, index) => share + (this.classBuffer[index] ?? 0));
    readings.forEach((reading, place) => {
      const { opinion } = this.seatOf(reading);
      for (let index = 0; index < logits.length; index += 1) {
        logits[index] = (logits[index] ?? 0) + (masses[place] ?? 0) * (opinion[index] ?? 0);
      }
    });
    return { weights: softmax(scores), masses, probabilities: softmax(logits) };
  }

  /** Adds to the layers' gradients, for the last pass. */
  backward({ readings }: Situation, { scores, masses }: Attended, slopes: Slopes): void {
    const { classBuffer, pair, hiddenSlopes, shared, kept } = this;
    classBuffer.set(slopes.logits);
    this.prior.learn(this.setting, classBuffer);
    shared.fill(0);
    const massSlopes = readings.map((reading, place) => {
      const seat = this.seatOf(reading);
      let massSlope = 0;
      slopes.logits.forEach((slope, index) => {
        classBuffer[index] = slope * (masses[place] ?? 0);
        massSlope += (classBuffer[index] ?? 0) * (seat.opinion[index] ?? 0);
      });
      seat.mixing.learn(seat.evidence, classBuffer);
      pair[0] = (massSlope + (slopes.scores[place] ?? 0)) * (1 - ((scores[place] ?? 0) / WIDEST_SCORE) ** 2);
      pair[1] = slopes.reliability[place] ?? 0;
      seat.head.learn(seat.hidden, pair);
      seat.head.passBack(hiddenSlopes.fill(0), pair);
      for (let unit = 0; unit < HIDDEN; unit += 1) {
        hiddenSlopes[unit] = (seat.hidden[unit] ?? 0) > 0 ? (hiddenSlopes[unit] ?? 0) / kept : 0;
        shared[unit] = (shared[unit] ?? 0) + (hiddenSlopes[unit] ?? 0);
      }
      this.encoder.learn(seat.input, hiddenSlopes);
      seat.embedding.learn(seat.input, hiddenSlopes);
      return massSlope;
    });
    this.context.learn(this.setting, shared);
    pair[0] = sum(massSlopes) * Math.log(Math.max(1, readings.length));
    this.independence.learn(pair, pair);
  }

  private score(reading: Reading, readings: readonly Reading[], noise?: Random): number {
    const seat = this.seatOf(reading);
    const { input, hidden } = seat;
    seat.describe(reading, readings, this.seats);
    if (noise?.chance(MASKING * STATE_FEATURES.length)) input[noise.below(STATE_FEATURES.length)] = 0;
    hidden.set(this.shared);
    this.encoder.addTo(hidden, input);
    seat.embedding.addTo(hidden, input);
    for (let unit = 0; unit < HIDDEN; unit += 1) {
      const level = hidden[unit] ?? 0;
      hidden[unit] = level <= 0 || noise?.chance(DROPOUT) ? 0 : level / this.kept;
    }
    seat.head.addTo(seat.verdict.fill(0), hidden);
    seat.evidence.set(reading.evidence);
    seat.opinion.set(seat.evidence);
    seat.mixing.addTo(seat.opinion, seat.evidence);
    return WIDEST_SCORE * Math.tanh((seat.verdict[0] ?? 0) / WIDEST_SCORE);
  }
}
