import type { Gauge, Watch } from "../domain/stores/trust-store.js";
import type { ByTool, Policy } from "../domain/tools/fusion.js";
import type { MonitorAlert, Weighed } from "../domain/tools/trust.js";
import { weigh } from "./fuse.js";
import { agreementsOf } from "./monitor-agreement.js";
import { sum } from "./numbers.js";

const BASELINE_CASES = 100;
/** A value is low under a share of its baseline's median, and only if no more than this share of the baseline was. */
const LOWEST = 0.1;
const COLLAPSED = { ofMedian: 0.5, leastMedian: 0 };
/** At three quarters of the median, a new season alone comes near an alarm on the simulator. */
const DISAGREEING = { ofMedian: 0.5, leastMedian: 0 };
/** Weights that are all but equal in the baseline, as a neutral policy's are, cannot go flat. */
const FLAT = { ofMedian: 0.25, leastMedian: 0.02 };

/**
 * Page's CUSUM (Biometrika 1954) on whether each value is low. While the chance of a low one, given those before, stays
 * at or under `tolerated`, a test raises at most one false alarm in `CASES_A_FALSE_ALARM` on average (Lorden, 1971).
 * `tolerated` is five times the baseline's share, which leaves the case mix room to drift.
 */
const CHANCE_OF_LOW = { tolerated: 0.5, failing: 0.75 };
const CASES_A_FALSE_ALARM = 1_000_000;
const ALARMING_EVIDENCE = Math.log(CASES_A_FALSE_ALARM);

type Finding = Pick<MonitorAlert, "kind" | "tool" | "text">;

type Weighing = Pick<Weighed, "answers" | "weights">;

function floorOf(baseline: readonly number[], { ofMedian, leastMedian }: typeof FLAT): number {
  const sorted = baseline.toSorted((first, second) => first - second);
  const at = (share: number): number => sorted[Math.floor(share * sorted.length)] ?? 0;
  return at(0.5) < leastMedian ? 0 : Math.min(ofMedian * at(0.5), at(LOWEST));
}

function isAlarming(gauge: Gauge, isLow: boolean): boolean {
  const { tolerated, failing } = CHANCE_OF_LOW;
  const ratio = isLow ? failing / tolerated : (1 - failing) / (1 - tolerated);
  gauge.evidence = Math.max(0, gauge.evidence + Math.log(ratio));
  return gauge.evidence >= ALARMING_EVIDENCE;
}

function hasFallen(gauge: Gauge, value: number, limits: typeof FLAT): boolean {
  if (gauge.floor !== null) return isAlarming(gauge, value < gauge.floor);
  gauge.seen.push(value);
  if (gauge.seen.length === BASELINE_CASES) gauge.floor = floorOf(gauge.seen.splice(0), limits);
  return false;
}

/** How far weights are from equal, from 0 to 1. */
function unevenness(byTool: ByTool): number {
  const weights = Object.values(byTool);
  return sum(weights.map((weight) => Math.abs(weight - 1 / weights.length))) / 2;
}

/** Of two tools, nothing says which one moved, so a pair has a test of its own. */
function disagreement(gauge: (name: string) => Gauge, answers: Weighing["answers"]): Finding[] {
  const agreements = agreementsOf(answers);
  if (agreements.length === 2) {
    const pair = agreements
      .map(({ tool }) => tool)
      .sort()
      .join(" and ");
    const lower = Math.min(...agreements.map(({ agreement }) => agreement));
    if (!hasFallen(gauge(`disagreeing pair ${pair}`), lower, DISAGREEING)) return [];
    return [{ kind: "disagreeing", tool: null, text: `The tools ${pair} have begun to disagree.` }];
  }
  const gaugeOf = (tool: string): Gauge => gauge(`disagreeing tool ${tool}`);
  const fallen = agreements.filter(({ tool, agreement }) => hasFallen(gaugeOf(tool), agreement, DISAGREEING));
  // A tool that leaves drags the others' agreement down too, and one of their tests may be the first to end.
  const farthest = agreements.find(({ tool }) => gaugeOf(tool).evidence >= ALARMING_EVIDENCE / 2);
  if (fallen.length === 0 || !farthest) return [];
  const { tool } = farthest;
  return [{ kind: "disagreeing", tool, text: `The tool ${tool} has begun to disagree with the others.` }];
}

/**
 * Takes one weighing into the watch, which it changes, and gives what is then alarming.
 * A weight is low only if it would be so in an average case too, so a run of unusual cases does not make it so.
 */
export function observe({ gauges }: Watch, policy: Policy, { answers, weights }: Weighing): Finding[] {
  const gauge = (name: string): Gauge => (gauges[name] ??= { seen: [], floor: null, evidence: 0 });
  const average = Object.fromEntries(policy.context.map(({ name, centre }) => [name, centre]));
  const usual = weigh(policy, average, answers)?.weights ?? {};
  const { length } = Object.keys(weights);
  const findings: Finding[] = [];
  for (const { tool } of answers) {
    const weight = weights[tool];
    if (isAlarming(gauge(`silent ${tool}`), weight === undefined))
      findings.push({ kind: "silent", tool, text: `The tool ${tool} has stopped answering.` });
    if (weight === undefined || length < 2) continue;
    // As a multiple of an equal share, a weight does not move with the number of tools that answered.
    if (hasFallen(gauge(`collapsed ${tool}`), length * Math.max(weight, usual[tool] ?? 0), COLLAPSED))
      findings.push({ kind: "collapsed", tool, text: `The weight of ${tool} has stayed far under its usual level.` });
  }
  if (length > 1 && hasFallen(gauge("flat"), Math.max(unevenness(weights), unevenness(usual)), FLAT))
    findings.push({
      kind: "flat",
      tool: null,
      text: "The weights have gone flat, and no longer tell the tools apart.",
    });
  return [...findings, ...disagreement(gauge, answers)];
}
