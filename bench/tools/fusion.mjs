// What the group reward and the calibration are worth, on the same cases over 5 seeds; and the time of training and fusing.
// Times are of the processor, on one core.
import { PNEUMONIA_PANEL, TRAINING_CASES } from "../../dist/evaluation/fusion/evaluate.js";
import { simulate } from "../../dist/evaluation/fusion/simulator.js";
import { stacking } from "../../dist/evaluation/fusion/stacking.js";
import { fuseClasses } from "../../dist/fusion/fuse.js";
import { deviation, indexOfLargest, mean, sum } from "../../dist/fusion/numbers.js";
import { train } from "../../dist/fusion/train.js";

const SEEDS = [1, 2, 3, 4, 5];
const STUDENT = 2.776;
const VARIANTS = { whole: {}, "no group reward": { groupReward: false }, "no calibration": { calibration: false } };
const { classes } = PNEUMONIA_PANEL;

function timed(work) {
  const start = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(start);
  return { result, seconds: (user + system) / 1e6 };
}

/** `toolBrier` is of each tool's stated chance of being right. */
function scoresOf(policy, cases) {
  const scores = cases.flatMap(({ context, answers, outcome }) => {
    const fused = fuseClasses(policy, context, answers);
    if (!fused) return [];
    const truth = classes.indexOf(outcome.truth);
    const errors = answers.flatMap(({ tool, probabilities }) =>
      probabilities ? (fused.reliability[tool] - Number(indexOfLargest(probabilities) === truth)) ** 2 : [],
    );
    return {
      accuracy: Number(fused.decision === outcome.truth),
      brier: sum(fused.probabilities.map((chance, index) => (chance - Number(index === truth)) ** 2)),
      toolBrier: mean(errors),
    };
  });
  return Object.fromEntries(Object.keys(scores[0]).map((name) => [name, mean(scores.map((score) => score[name]))]));
}

function printTimes(training, tested, { result: policy, seconds }) {
  const peer = timed(() => stacking(PNEUMONIA_PANEL, training));
  console.log(
    `Training: ${seconds.toFixed(1)} s. Logistic stacking, with its validation: ${peer.seconds.toFixed(1)} s`,
  );
  const [own, others] = [({ context, answers }) => fuseClasses(policy, context, answers), peer.result].map((method) => {
    tested.forEach(method);
    return (1e6 * timed(() => tested.forEach(method)).seconds) / tested.length;
  });
  console.log(`One fusion of six tools: ${own.toFixed(0)} µs. One prediction by stacking: ${others.toFixed(0)} µs`);
}

const runs = SEEDS.map((seed) => {
  const training = simulate({ cases: TRAINING_CASES, seed });
  const tested = simulate({ cases: TRAINING_CASES / 4, seed: -2 - seed, failureRate: 0.3 });
  return Object.values(VARIANTS).map((changes, place) => {
    const trained = timed(() => train(training, { from: PNEUMONIA_PANEL, source: "simulation", seed, ...changes }));
    if (seed === SEEDS[0] && place === 0) printTimes(training, tested, trained);
    return scoresOf(trained.result, tested);
  });
});

const interval = (values) =>
  `${mean(values).toFixed(4)} ± ${((STUDENT * deviation(values)) / Math.sqrt(values.length - 1)).toFixed(4)}`;
for (const [place, variant] of Object.keys(VARIANTS).entries()) {
  for (const figure of Object.keys(runs[0][0])) {
    const change = place === 0 ? "" : `, change ${interval(runs.map((run) => run[place][figure] - run[0][figure]))}`;
    console.log(`${variant}, ${figure}: ${interval(runs.map((run) => run[place][figure]))}${change}`);
  }
}
