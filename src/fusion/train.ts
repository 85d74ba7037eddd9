import { OncoAgentError } from "../domain/errors.js";
import type { Episode, Policy, TrainingSource } from "../domain/tools/fusion.js";
import { fitPlatt } from "./calibration.js";
import { contextFeatures } from "./context.js";
import { type Frame, isUsable } from "./features.js";
import { learnFromFeedback, type RatedLesson } from "./feedback.js";
import { classOf, type Lesson, lessonOf, lossOf } from "./lessons.js";
import { Network } from "./network.js";
import { clamp, normalised, sum } from "./numbers.js";
import { neutralFrame, type PolicyShape, sealed } from "./policy.js";
import { optimise } from "./ppo.js";
import { Random } from "./random.js";
import { BATCH, type Restraint, type Run } from "./run.js";
import { bestByValidation, splitsOf } from "./validation.js";
import { warmUp } from "./warm-up.js";

const PASSES = 10;
const STEPS = { fewest: 150, most: 5000 };
/** Episodes of PPO. */
const PLAYED = { fewest: 2000, most: 20_000 };
/** `simple` leaves little but a calibrated pool with one standing weight for each tool. */
const RESTRAINTS = {
  usual: { linear: 100, attention: 5 },
  simple: { linear: 1000, attention: 300 },
  free: { linear: 10, attention: 2 },
};
/** With fewer cases validation is luck, and with more the restraint hardly matters. */
const VALIDATED = { fewest: 40, most: 10_000, held: 800 };
/** The log-likelihood that another restraint must gain in each fold, so that luck seldom displaces the usual one. */
const CLEAR_GAIN = 0.5;

export interface TrainingOptions {
  /** A policy to continue, or the shape of a new one, whose context is by default all that the episodes have. */
  from: Policy | PolicyShape;
  source: TrainingSource;
  seed: number;
  /** Each is on by default, and is turned off to measure its worth. */
  groupReward?: boolean;
  calibration?: boolean;
}

function calibrationOf(frame: Frame, episodes: readonly Episode[], scaling: boolean): Frame["calibration"] {
  const known = episodes.flatMap(({ answers, outcome }) =>
    "truth" in outcome ? { answers, truth: classOf(frame, outcome.truth) } : [],
  );
  if (known.length === 0) return frame.calibration;
  const classes = frame.classes.length;
  const shares = normalised(frame.classes.map((_, index) => 1 + known.filter(({ truth }) => truth === index).length));
  if (!scaling) return { ...frame.calibration, shares };
  const tools = frame.tools.map(({ name }) => {
    const cases = known.flatMap(({ answers, truth }) => {
      const answer = answers.find(({ tool }) => tool === name);
      return answer && isUsable(answer, classes)
        ? { probabilities: normalised(answer.probabilities ?? []), truth }
        : [];
    });
    return fitPlatt(cases, classes);
  });
  return { shares, tools };
}

function frameOf({ from, calibration = true }: TrainingOptions, episodes: readonly Episode[]): Frame {
  const { classes, context, tools, ...rest } =
    "weights" in from
      ? from
      : neutralFrame({ ...from, context: from.context ?? contextFeatures(episodes.map((episode) => episode.context)) });
  const frame = { classes, context, tools, calibration: rest.calibration };
  // Trained weights were fitted to the scaling that they came with.
  const isTrained = "weights" in from && from.trainedOn.length > 0;
  return isTrained ? frame : { ...frame, calibration: calibrationOf(frame, episodes, calibration) };
}

function stepsFor({ length }: readonly Lesson[]): number {
  return Math.round(clamp((PASSES * length) / BATCH, STEPS.fewest, STEPS.most));
}

/** Each is tried by a short warm-up, and judged on cases held out of it. */
function restraintFor(lessons: readonly Lesson[], start: (restraint: Restraint, cases: number) => Run): Restraint {
  if (lessons.length < VALIDATED.fewest || lessons.length > VALIDATED.most) return RESTRAINTS.usual;
  const splits = splitsOf(new Random(0).shuffled(lessons), VALIDATED.held);
  return bestByValidation(splits, Object.values(RESTRAINTS), (restraint, { training, held }) => {
    const run = start(restraint, training.length);
    warmUp(run, training, Math.round(stepsFor(training) / 2));
    const loss = sum(held.map((lesson) => lossOf(lesson, run.network.attention.forward(lesson.situation))));
    return restraint === RESTRAINTS.usual ? loss : loss + CLEAR_GAIN;
  });
}

/** The same episodes and options give the same policy. The episodes may mix the three kinds of outcome. */
export function train(episodes: readonly Episode[], options: TrainingOptions): Policy {
  const { from, source, seed, groupReward = true, calibration = true } = options;
  const frame = frameOf(options, episodes);
  const lessons = episodes
    .map((episode) => lessonOf(frame, episode))
    .filter(({ situation }) => situation.readings.length > 0);
  if (lessons.length === 0) {
    throw new OncoAgentError("invalid_argument", "No tool answered in any episode, so there is nothing to learn.");
  }
  const earlier = "weights" in from ? from : null;
  const start = (restraint: Restraint, cases: number): Run => ({
    network: new Network(frame, earlier ?? { seed }),
    random: new Random(seed),
    cases,
    restraint,
    anchor: earlier?.weights ?? null,
    calibrating: calibration,
  });
  const taught = lessons.filter(({ feedback }) => feedback === null);
  const rated = lessons.filter((lesson): lesson is RatedLesson => lesson.feedback !== null);
  const run = start(restraintFor(taught, start), lessons.length);
  if (taught.length > 0) {
    warmUp(run, taught, stepsFor(taught));
    optimise(run, taught, clamp(2 * taught.length, PLAYED.fewest, PLAYED.most), groupReward);
  }
  if (rated.length > 0) learnFromFeedback(run, rated, stepsFor(rated));
  const trainedOn = [...(earlier?.trainedOn ?? []), { source, episodes: episodes.length, seed }];
  return sealed({ format: 1, ...frame, trainedOn, weights: run.network.weights() });
}
