// What the shipped pneumonia policy gains from clinicians' judgements alone, on the simulator over 5 seeds,
// and whether the shadow record's interval holds the true difference. Usage: node bench/tools/fusion-feedback.mjs [JUDGED]
import { trainedFurther } from "../../dist/app/trust/rewards.js";
import { simulate } from "../../dist/evaluation/fusion/simulator.js";
import { fuseClasses } from "../../dist/fusion/fuse.js";
import { deviation, mean } from "../../dist/fusion/numbers.js";
import { Random } from "../../dist/fusion/random.js";
import { shadowRecord } from "../../dist/fusion/shadow.js";
import { panelGroups } from "../../dist/tools/panels/groups.js";

const SEEDS = [401, 402, 403, 404, 405];
const STUDENT = 2.776;
const JUDGED = Number(process.argv[2] ?? 5000);
const TESTED = 5000;
const IN_SHADOW = 1000;
const inForce = panelGroups({ http: [] })[0].firstPolicy();

/** Each gives a case as the site has it, from the simulator's and from another patient's. */
const SITES = {
  "as in training": (one) => one,
  "rapid tests of another patient": (one, other) => changed(one, "rapidTests", () => answerOf(other, "rapidTests")),
  "imaging's classes out of order": (one) => changed(one, "imaging", ([first, ...rest]) => [...rest, first]),
};

/** The chance that a right decision is accepted, and that a wrong one is. */
const CLINICIANS = { "always right": [1, 0], careless: [0.8, 0.3] };

const answerOf = ({ answers }, name) => answers.find(({ tool }) => tool === name).probabilities;

function changed(one, name, change) {
  const answers = one.answers.map((answer) =>
    answer.tool === name && answer.probabilities ? { ...answer, probabilities: change(answer.probabilities) } : answer,
  );
  return { ...one, answers };
}

function casesAt(site, cases, seed) {
  return simulate({ cases, seed, failureRate: 0.3 })
    .map((one, index, all) => site(one, all.at(index - 1)))
    .map((one) => ({ ...one, shown: fuseClasses(inForce, one.context, one.answers) }))
    .filter(({ shown }) => shown);
}

function judged(cases, [ifRight, ifWrong], random) {
  return cases.map(({ context, answers, outcome, shown: { decision, weights } }) => ({
    weighed: { context, answers, decision, weights },
    reward: Number(random.chance(decision === outcome.truth ? ifRight : ifWrong)),
  }));
}

function trial(site, clinician, seed) {
  const random = new Random(seed);
  const candidate = trainedFurther(inForce, judged(casesAt(site, JUDGED, seed), clinician, random));
  const tested = casesAt(site, TESTED, -seed);
  const before = mean(tested.map(({ shown, outcome }) => Number(shown.decision === outcome.truth)));
  const after = mean(
    tested.map(({ context, answers, outcome }) =>
      Number(fuseClasses(candidate, context, answers).decision === outcome.truth),
    ),
  );
  const { reward, verdict } = shadowRecord(
    candidate,
    inForce,
    judged(casesAt(site, IN_SHADOW, seed + 100), clinician, random),
  );
  return { before, gain: after - before, ...reward, verdict };
}

const points = (share) => (100 * share).toFixed(1);
console.log(`Policy ${inForce.version}, continued on ${JUDGED} judgements. Accuracy in %, and changes in points:`);
for (const [siteName, site] of Object.entries(SITES)) {
  for (const [clinicianName, clinician] of Object.entries(CLINICIANS)) {
    const trials = SEEDS.map((seed) => trial(site, clinician, seed));
    const average = (figure) => points(mean(trials.map(figure)));
    const margin = (STUDENT * deviation(trials.map(({ gain }) => gain))) / Math.sqrt(SEEDS.length - 1);
    const held = trials.filter(({ low, gain, high }) => low <= gain && gain <= high).length;
    console.log(`${siteName}; clinician ${clinicianName}
  before ${average(({ before }) => before)}, true change ${average(({ gain }) => gain)} ± ${points(margin)}
  shadow ${average(({ low }) => low)} to ${average(({ high }) => high)}, holds the true change in ${held} of ${SEEDS.length}: ${trials.map(({ verdict }) => verdict).join(", ")}`);
  }
}
