import type { ToolAnswer } from "../../domain/tools/fusion.js";
import { entropyConfidence } from "../../domain/tools/tool-state.js";
import { normalised } from "../../fusion/numbers.js";
import { Random } from "../../fusion/random.js";
import { PNEUMONIA_CAUSES } from "../../tools/panels/pneumonia-rules.js";
import type { KnownCase } from "./cases.js";
import { drawPatient, type Patient } from "./patients.js";
import { drawSite, jittered, type Reply, SIMULATED_TOOLS, type SimulatedTool, type Site } from "./simulated-tools.js";
import { ToolHistory } from "./tool-history.js";

export const HIGHEST_FAILURE_RATE = 0.5;
const CASES_A_SITE = 200;
/** The share of the failures that strike both tools of a group: an outage, or another patient's film or samples. */
const JOINT = 0.2;
const LONE_FAILURES = ["timeout", "overconfident", "garbled"] as const;
const LONE_SHARES = [0.4, 0.35, 0.25];
/** A tool spends a quarter of its calls in bad spells of about 40, when it is slower and fails three times as often. */
const SPELL = { share: 0.25, calls: 40, bad: 2, good: 2 / 3 };

/** `relabelled`, where an update has put the classes in another order, is never trained on. */
type Failure = (typeof LONE_FAILURES)[number] | "mixUp" | "relabelled";

export interface Simulation {
  cases: number;
  seed: number;
  /** The share of calls that fail, openly or not. Without it, each site has its own, from none to the highest. */
  failureRate?: number | undefined;
  /** Makes every failure the kind that is never trained on. */
  unseen?: boolean;
  /** By default, `CASES_A_SITE`. Each site starts with tools that have no history. */
  casesASite?: number;
}

export interface SimulatedCase extends KnownCase {
  /** What struck each answer. No method may read it. */
  failures: (Failure | null)[];
}

/** One tool at one site. */
class Installation {
  private readonly history = new ToolHistory();
  private readonly usualLatency: number;
  private inBadSpell: boolean;

  constructor(
    readonly tool: SimulatedTool,
    private readonly site: Site,
    private readonly random: Random,
  ) {
    // From a function that is called in place to a slow service.
    this.usualLatency = 10 ** random.between(-3, -0.6);
    this.inBadSpell = random.chance(SPELL.share);
  }

  /** Moves on by one call, and says whether it fails of itself, where a share `rate` of such calls do. */
  failsAlone(rate: number): boolean {
    const { random } = this;
    const change = this.inBadSpell ? 1 : SPELL.share / (1 - SPELL.share);
    if (random.chance(change / SPELL.calls)) this.inBadSpell = !this.inBadSpell;
    return random.chance(rate * (this.inBadSpell ? SPELL.bad : SPELL.good));
  }

  call(patient: Patient, stranger: Patient, failure: Failure | null): ToolAnswer {
    const { random, history, tool } = this;
    if (failure === "timeout") return { tool: tool.name, state: history.record(null, 1) };
    const { probabilities, fit = 1, completeness = 1, freshness = 1 } = this.reply(patient, stranger, failure);
    const latency = this.usualLatency * Math.exp(0.5 * random.normal()) * (this.inBadSpell ? 2 : 1);
    const rating = { confidence: entropyConfidence(probabilities), fit, completeness, freshness };
    return { tool: tool.name, state: history.record(rating, latency), probabilities };
  }

  private reply(patient: Patient, stranger: Patient, failure: Failure | null): Reply {
    const { random } = this;
    const isStranger = failure === "mixUp" || failure === "overconfident";
    const reply = this.tool.answer(isStranger ? stranger : patient, this.site, random);
    const { probabilities, completeness = 1 } = reply;
    if (failure === "overconfident") {
      const power = random.between(2, 4);
      return { ...reply, probabilities: normalised(probabilities.map((probability) => probability ** power)) };
    }
    if (failure === "garbled") {
      const noticed = random.chance(0.5) ? random.between(0.3, 0.8) : 1;
      return { ...reply, probabilities: jittered(random, probabilities, 1.5), completeness: completeness * noticed };
    }
    if (failure === "relabelled")
      return { ...reply, probabilities: [...probabilities.slice(1), ...probabilities.slice(0, 1)] };
    return reply;
  }
}

function simulateSite(random: Random, cases: number, rate: number, unseen: boolean): SimulatedCase[] {
  const site = drawSite(random);
  const installations = SIMULATED_TOOLS.map((tool) => new Installation(tool, site, random));
  const groups = [...new Set(SIMULATED_TOOLS.map(({ group }) => group))];
  const jointRate = unseen ? 0 : JOINT * rate;
  let stranger = drawPatient(random, site.shares);
  return Array.from({ length: cases }, () => {
    const patient = drawPatient(random, site.shares);
    const struck = groups.map((): Failure | null => {
      if (!random.chance(jointRate)) return null;
      return random.chance(0.5) ? "timeout" : "mixUp";
    });
    const failures = installations.map((installation): Failure | null => {
      const fails = installation.failsAlone((rate - jointRate) / (1 - jointRate));
      const lone = unseen ? "relabelled" : (LONE_FAILURES[random.pick(LONE_SHARES)] ?? null);
      return struck[groups.indexOf(installation.tool.group)] ?? (fails ? lone : null);
    });
    const answers = installations.map((installation, place) =>
      installation.call(patient, stranger, failures[place] ?? null),
    );
    stranger = patient;
    return { context: patient.context, answers, outcome: { truth: PNEUMONIA_CAUSES[patient.cause] ?? "" }, failures };
  });
}

/** Suspected community-acquired pneumonia, site after site, with every tool called on every case. */
export function simulate({
  cases,
  seed,
  failureRate,
  unseen = false,
  casesASite = CASES_A_SITE,
}: Simulation): SimulatedCase[] {
  const random = new Random(seed);
  return Array.from({ length: Math.ceil(cases / casesASite) }, (_, site) => {
    const rate = failureRate ?? random.between(0, HIGHEST_FAILURE_RATE);
    return simulateSite(random, Math.min(casesASite, cases - site * casesASite), rate, unseen);
  }).flat();
}
