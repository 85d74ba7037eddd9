import type { Candidate, GroupStatus, PolicySummary } from "../../app/types/trust.js";
import { counted } from "../../domain/text/wording.js";
import { trainingText } from "../../domain/tools/policy-text.js";
import type { ShadowRecord } from "../../domain/tools/trust.js";
import { plain, styled, wrapped } from "../shell/terminal.js";

const EVENTS_SHOWN = 5;
const VERDICTS: Record<ShadowRecord["verdict"], string> = {
  too_short: "Too short to promote on.",
  worse: "Worse than the policy in force.",
  no_worse: "No worse than the policy in force, and not shown to be better.",
  better: "Better than the policy in force.",
};

const line = (label: string, text: string): string => wrapped(text, label.padEnd(11));
const minuteOf = (time: string): string => `${time.slice(0, 16).replace("T", " ")} UTC`;

function policyText({ version, trainedOn, simulatedOnly }: PolicySummary): string {
  if (trainedOn.length === 0) return `${version}, neutral: it weighs all tools alike.`;
  return `${version}, trained on ${trainingText(trainedOn)}${simulatedOnly ? ", and on no real one" : ""}.`;
}

function rewardLines({ reward, method }: ShadowRecord): string[] {
  if (!reward) return [];
  const [candidate, inForce] = [reward.candidate, reward.inForce].map((value) => value.toFixed(3));
  const [difference, low, high] = [reward.difference, reward.low, reward.high].map((value) => value.toFixed(3));
  return [
    line("Reward", `${candidate} against ${inForce}: a difference of ${difference} (95%: ${low} to ${high}).`),
    line("Method", method),
  ];
}

export function candidateText(candidate: Candidate): string {
  const { cases, agreement, rated, needed, verdict } = candidate.record;
  const agreed = agreement === null ? "" : ` It agreed with the policy in force on ${Math.round(agreement * 100)}%.`;
  const seen = `${counted(cases, "consultation")} since ${minuteOf(candidate.since)}`;
  return [
    line("Candidate", policyText(candidate)),
    line("Record", `${seen}, and ${rated} judged by a clinician (${needed} needed).${agreed}`),
    ...rewardLines(candidate.record),
    line("Verdict", VERDICTS[verdict]),
  ].join("\n");
}

function setAsideLines({ name, setAside, canResume }: GroupStatus): string[] {
  if (setAside === null) return [];
  const mend = canResume ? `When that is mended, run: oncoagent fusion resume` : `Run: oncoagent fusion rollback`;
  return [styled("yellow", line("Set aside", `${setAside} Fixed rules are in use. ${mend} ${name}`))];
}

export function statusText(status: GroupStatus): string {
  const { name, title, tools, policy, cases, rated, candidate, alerts, changes } = status;
  return [
    styled("bold", plain(`${title} (${name})`)),
    line("Tools", tools.join(", ")),
    line("Policy", policyText(policy)),
    ...setAsideLines(status),
    line("Kept", `${counted(cases, "consultation")}, and ${rated} judged by a clinician.`),
    ...(candidate ? [candidateText(candidate)] : []),
    ...alerts.slice(0, EVENTS_SHOWN).map(({ at, text }) => line("Alert", `${minuteOf(at)}: ${text}`)),
    ...changes.slice(0, EVENTS_SHOWN).map(({ at, by, action, policy: version, forced }) => {
      const done = action === "rolled_back" ? "rolled back to" : action;
      return line("Change", `${minuteOf(at)}: ${by} ${done} ${version}${forced ? ", against its record" : ""}.`);
    }),
  ].join("\n");
}
