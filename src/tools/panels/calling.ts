import type { FusionContext, Policy } from "../../domain/tools/fusion.js";
import type { ToolInput } from "../../domain/tools/tools.js";
import { nextCall } from "../../fusion/fuse.js";
import { normalised } from "../../fusion/numbers.js";
import { resultOf, type ToolRequest } from "../entries/entry.js";
import type { Member } from "./panel.js";
import { byPolicy, type Call } from "./verdict.js";

export async function callMember(
  member: Member,
  inputs: readonly ToolInput[],
  { runner, signal }: ToolRequest,
): Promise<Call> {
  const outcome = await runner.call(member.tool, inputs, signal);
  const answer = { tool: member.seat, state: outcome.state };
  if (outcome.fault) return { member, answer, failure: resultOf(member.tool, outcome).summary };
  return { member, answer: { ...answer, probabilities: normalised(outcome.output) }, failure: null };
}

/** Where the policy would stop, what is free is still used, and so is any tool while the panel cannot tell. */
function nextMember(policy: Policy, context: FusionContext, calls: readonly Call[], left: readonly Member[]) {
  const answers = calls.map(({ answer }) => answer);
  const seats = left.map(({ seat }) => seat);
  const chosen = nextCall(policy, context, answers, seats);
  return (
    left.find(({ seat }) => seat === chosen) ??
    left.find(({ tool }) => tool.place === "local") ??
    (byPolicy(policy, context, calls).decided === null ? left[0] : undefined)
  );
}

/** Without a trained policy there is no order to keep, so all are called at once. */
export async function callInTurn(
  policy: Policy | null,
  context: FusionContext,
  members: readonly Member[],
  call: (member: Member) => Promise<Call>,
): Promise<Call[]> {
  if (!policy || policy.trainedOn.length === 0) return Promise.all(members.map(call));
  const calls: Call[] = [];
  for (;;) {
    const left = members.filter((member) => calls.every((made) => made.member !== member));
    const next = nextMember(policy, context, calls, left);
    if (!next) return calls;
    calls.push(await call(next));
  }
}
