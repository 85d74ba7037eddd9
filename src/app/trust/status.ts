import type { TrustStore } from "../../domain/stores/trust-store.js";
import type { Policy } from "../../domain/tools/fusion.js";
import type { ToolGroup } from "../../domain/tools/trust.js";
import { isSimulatedOnly } from "../../fusion/policy.js";
import { shadowRecord } from "../../fusion/shadow.js";
import type { GroupStatus, PolicySummary } from "../types/trust.js";
import { seatsOf } from "./groups.js";
import { casesOf } from "./rewards.js";
import type { Standings } from "./standings.js";

function summaryOf(policy: Policy): PolicySummary {
  return { version: policy.version, trainedOn: policy.trainedOn, simulatedOnly: isSimulatedOnly(policy) };
}

/** The candidate is replayed here, on what was kept, so nothing of it runs in a consultation. */
export async function groupStatus(store: TrustStore, standings: Standings, group: ToolGroup): Promise<GroupStatus> {
  const state = await store.state(group.name);
  const { policy, setAside } = await standings.standingIn(group, state);
  const cases = casesOf(await store.judged(group.name), policy);
  const { candidate } = state;
  const shadow = candidate && (await standings.stored(group, candidate.version));
  const unseen = candidate ? cases.filter(({ at }) => at > candidate.since) : [];
  return {
    name: group.name,
    title: group.title,
    tools: seatsOf(group).map(({ seat }) => seat),
    policy: summaryOf(policy),
    setAside,
    canResume: state.setAside !== null,
    canRollBack: state.promoted.length > 0,
    cases: cases.length,
    rated: cases.filter(({ reward }) => reward !== null).length,
    candidate: shadow && { ...candidate, ...summaryOf(shadow), record: shadowRecord(shadow, policy, unseen) },
    alerts: state.alerts,
    changes: state.changes,
  };
}
