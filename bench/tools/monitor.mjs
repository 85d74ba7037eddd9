// Measures the monitor on the simulator with the shipped pneumonia policy, over 5 seeds: its false alarms in
// 10,000 healthy cases, and how many cases it takes to find a tool that goes bad.
// Usage: node bench/tools/monitor.mjs [--all-tools] [--without TOOL], after a build. By default it has the three tools of the real panel.
import { parseArgs } from "node:util";
import { entropyConfidence } from "../../dist/domain/tools/tool-state.js";
import { simulate } from "../../dist/evaluation/fusion/simulator.js";
import { ToolHistory } from "../../dist/evaluation/fusion/tool-history.js";
import { weigh } from "../../dist/fusion/fuse.js";
import { observe } from "../../dist/fusion/monitor.js";
import { normalised } from "../../dist/fusion/numbers.js";
import { panelGroups } from "../../dist/tools/panels/groups.js";

const SEEDS = [301, 302, 303, 304, 305];
const HEALTHY_CASES = 10_000;
const CASES_BEFORE = 500;
const CASES_AFTER = 1000;

const { values } = parseArgs({ options: { "all-tools": { type: "boolean" }, without: { type: "string" } } });
const policy = panelGroups({ http: [] })[0].firstPolicy();
const panel = values["all-tools"] ? policy.tools.map(({ name }) => name) : ["rules", "imaging", "antibiogram"];
const tools = panel.filter((tool) => tool !== values.without);

/** Each alarm with its case's number. After one, the monitor starts anew, as it does when an operator resumes. */
function alarmsIn(cases) {
  let watch = { gauges: {} };
  return cases.flatMap(({ context, answers: all }, index) => {
    const answers = all.filter(({ tool }) => tools.includes(tool));
    const weights = weigh(policy, context, answers)?.weights ?? {};
    const [finding] = observe(watch, policy, { answers, weights });
    if (finding) watch = { gauges: {} };
    return finding ? [{ ...finding, index }] : [];
  });
}

/** The same cases, with those of a kind together in each 500. */
function inWaves(cases, kindOf) {
  const blocks = Array.from({ length: cases.length / 500 }, (_, block) => cases.slice(block * 500, block * 500 + 500));
  return blocks.flatMap((block) => block.sort((one, other) => `${kindOf(one)}`.localeCompare(`${kindOf(other)}`)));
}

const healthy = (seed, failureRate, casesASite = HEALTHY_CASES) =>
  simulate({ cases: HEALTHY_CASES, seed, failureRate, casesASite });

const HEALTHY = {
  "one site, no call fails": (seed) => healthy(seed, 0),
  "one site, 10% of calls fail": (seed) => healthy(seed, 0.1),
  "one site, 30% of calls fail": (seed) => healthy(seed, 0.3),
  "a new season and antibiogram every 200 cases": (seed) => healthy(seed, 0.1, 200),
  "waves of one cause": (seed) => inWaves(healthy(seed, 0.1), ({ outcome }) => outcome.truth),
  "waves of poor films": (seed) => inWaves(healthy(seed, 0.1), ({ context }) => context.poorFilm),
};

const sharpened = (probabilities) => normalised(probabilities.map((probability) => probability ** 3));

/** Each gives what a bad tool answers, from its true answer and its answer to another case. */
const FAILURES = {
  "stops answering": () => null,
  "times out on 4 calls in 5": (answer, _other, index) => (index % 5 === 0 ? answer : null),
  "says that its data are stale": (answer) => ({ ...answer, freshness: 0.05 }),
  "says that it lacks inputs, and guesses": (_answer, other) => ({ ...other, completeness: 0.2, fit: 0.3 }),
  "confident, of another patient": (answer, other) => ({ ...answer, probabilities: sharpened(other.probabilities) }),
  "confident, classes in another order": (answer) => {
    const [first, ...rest] = sharpened(answer.probabilities);
    return { ...answer, probabilities: [...rest, first] };
  },
  "confident, always the same class": (answer) => ({ ...answer, probabilities: [0.01, 0.01, 0.97, 0.01] }),
  "as sure as ever, of another patient": (answer, other) => ({ ...answer, probabilities: other.probabilities }),
};

function goingBad(seed, tool, fail) {
  const cases = simulate({ cases: CASES_BEFORE + CASES_AFTER, seed, failureRate: 0.1, casesASite: HEALTHY_CASES });
  const history = new ToolHistory();
  let other;
  return cases.map((one, index) => {
    const { state, probabilities } = one.answers.find((answer) => answer.tool === tool);
    const own = probabilities ? { ...state, probabilities } : null;
    const given = own && index >= CASES_BEFORE ? fail(own, other, index) : own;
    other = own ?? other;
    const rating = given && { ...given, confidence: entropyConfidence(given.probabilities) };
    const bad = { tool, state: history.record(rating, given ? state.latency : 1), probabilities: given?.probabilities };
    return { ...one, answers: one.answers.map((answer) => (answer.tool === tool ? bad : answer)) };
  });
}

function delays(tool, fail) {
  const alarms = SEEDS.flatMap(
    (seed) => alarmsIn(goingBad(seed, tool, fail)).find(({ index }) => index >= CASES_BEFORE) ?? [],
  );
  if (alarms.length === 0) return "never";
  const found = alarms.map(({ index }) => index - CASES_BEFORE + 1).sort((first, second) => first - second);
  const misnamed = alarms.filter((alarm) => alarm.tool !== null && alarm.tool !== tool).length;
  return `${found.length} of ${SEEDS.length}: ${found.join(", ")}${misnamed > 0 ? ` (${misnamed} named a sound tool)` : ""}`;
}

console.log(`Policy ${policy.version}. False alarms in ${HEALTHY_CASES} cases, by seed:`);
for (const [name, casesOf] of Object.entries(HEALTHY))
  console.log(`  ${name}: ${SEEDS.map((seed) => alarmsIn(casesOf(seed)).length).join(", ")}`);
console.log(`Cases until the alarm, in the seeds that raised one within ${CASES_AFTER}:`);
for (const [name, fail] of Object.entries(FAILURES))
  console.log(`  ${name}\n${tools.map((tool) => `    ${tool}: ${delays(tool, fail)}`).join("\n")}`);
