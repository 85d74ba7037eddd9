import type { ToolReport } from "../../domain/consultation/toolbox.js";
import type { Policy } from "../../domain/tools/fusion.js";
import type { PanelResult, PanelTool, ToolInput, ToolResult } from "../../domain/tools/tools.js";
import type { Standing, Trust, Weighed } from "../../domain/tools/trust.js";
import { misfit } from "../../fusion/misfit.js";
import { rangeFaults } from "../calculators/input-values.js";
import { fieldsOf } from "../calculators/inputs.js";
import { inputsFor } from "../entries/calculator-entry.js";
import { type Entry, listingOf, type ToolRequest } from "../entries/entry.js";
import { callInTurn, callMember } from "./calling.js";
import type { Member, Panel, Sitting } from "./panel.js";
import { byFixedRules, byPolicy, type Call, doubtsAbout, type Verdict } from "./verdict.js";
import { fixedRulesCaution, summaryOf, trainingCaution } from "./wording.js";

const UNFIT = "it was made for other tools or classes than the settings now give";

/** A policy that was promoted outlives a change of the settings. */
function fits(policy: Policy, { classes }: Panel, members: readonly Member[]): boolean {
  const seats = members.map(({ seat }) => seat);
  return misfit(policy, seats, classes) === null;
}

function rowsOf(members: readonly Member[], calls: readonly Call[], { weights }: Verdict): PanelTool[] {
  const uncalled = members.filter((member) => calls.every((call) => call.member !== member));
  const rowOf = ({ tool: { name, title }, absent, notes }: Member): PanelTool => {
    return { tool: name, title, status: absent ?? "not_called", probabilities: null, weight: null, state: null, notes };
  };
  return [
    ...calls.map(({ member, answer: { state, probabilities = [] }, failure }): PanelTool => {
      const row = { ...rowOf(member), state };
      if (failure) return { ...row, status: "failed", notes: [failure, ...member.notes] };
      return { ...row, status: "answered", probabilities: [...probabilities], weight: weights[member.seat] ?? 0 };
    }),
    ...uncalled.map(rowOf),
  ];
}

async function convene(
  panel: Panel,
  { policy, ...standing }: Standing,
  { members, context, outside }: Sitting,
  call: (member: Member) => Promise<Call>,
): Promise<{ result: PanelResult; weighed: Weighed | null }> {
  const { name, title } = panel;
  const isFit = fits(policy, panel, members);
  const setAside = isFit ? standing.setAside : UNFIT;
  const fixedRules = setAside !== null;
  const ready = members.filter(({ absent }) => !absent);
  const calls = await callInTurn(fixedRules ? null : policy, context, ready, call);
  const learned = isFit ? byPolicy(policy, context, calls) : null;
  const verdict = learned && !fixedRules ? learned : byFixedRules(calls);
  const { probabilities } = verdict;
  const decision = panel.classes[verdict.decided ?? -1] ?? null;
  const review = [
    fixedRules ? fixedRulesCaution(title, setAside) : trainingCaution(title, policy),
    ...doubtsAbout(verdict, calls).map((doubt) => `${title} ${doubt}.`),
    ...outside,
  ].filter((reason) => reason !== null);
  return {
    result: {
      classes: [...panel.classes],
      decision,
      probabilities,
      confidence: probabilities && Math.max(...probabilities),
      policy: {
        version: policy.version,
        trainedOn: policy.trainedOn.map(({ source, episodes }) => ({ source, episodes })),
      },
      fixedRules,
      review,
      tools: rowsOf(members, calls, verdict),
    },
    weighed: learned && {
      group: name,
      policy: policy.version,
      context,
      answers: calls.map(({ answer }) => answer),
      weights: learned.weights,
      ...(fixedRules && { fixedWeights: verdict.weights }),
      ...(decision !== null && { decision }),
    },
  };
}

/** Why no tool is to be called, if so. */
export function refusalOf(
  { title, fields }: Pick<Panel, "title" | "fields">,
  inputs: readonly ToolInput[],
): Pick<ToolResult, "status" | "summary"> | null {
  const faults = rangeFaults({ fields }, inputs);
  return faults.length > 0 ? { status: "out_of_range", summary: `${title} was not run: ${faults.join("; ")}.` } : null;
}

async function report(listed: Panel, trust: Trust, request: ToolRequest): Promise<ToolReport> {
  const standing = await trust.standing(listed);
  const panel = listed.withContextOf?.(standing.policy) ?? listed;
  const { name, title, source } = panel;
  const inputs = inputsFor(panel, request);
  // A result that has a `value`, even an empty one, is not shown to a patient.
  const about = { tool: name, title, source, inputs, value: null };
  const refusal = refusalOf(panel, inputs);
  if (refusal) return { result: { ...about, ...refusal }, alerts: [], flags: [] };
  const sitting = panel.sitting(inputs, request.patient);
  const { members, missing, outside } = sitting;
  if (members.every(({ absent, ofSite }) => absent || ofSite)) {
    const summary = `${title} cannot tell, and needs some of: ${missing.join("; ")}.`;
    return { result: { ...about, status: "needs_input", summary, missing }, alerts: [], flags: [] };
  }
  const { result, weighed } = await convene(panel, standing, sitting, (member) => callMember(member, inputs, request));
  const answered = missing.length > 0 ? "partial" : "ok";
  return {
    result: {
      ...about,
      status: result.probabilities ? answered : "failed",
      summary: summaryOf(title, result, outside.length > 0),
      missing,
      cautions: [...result.review, ...panel.cautions],
      panel: result,
    },
    alerts: [],
    flags: result.review,
    ...(weighed && { weighed }),
  };
}

export function panelEntry(panel: Panel, trust: Trust): Entry {
  return {
    listing: {
      ...listingOf({ ...panel, group: "panels", kind: "classifier", place: "local" }),
      fields: fieldsOf(panel),
    },
    bearsOnCase: (patient) => panel.bearsOn(patient),
    report: (request) => report(panel, trust, request),
  };
}
