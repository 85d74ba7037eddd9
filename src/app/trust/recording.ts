import type { Records } from "../../domain/stores/records.js";
import type { Policy } from "../../domain/tools/fusion.js";
import type { Weighed } from "../../domain/tools/trust.js";
import { observe } from "../../fusion/monitor.js";
import type { Stores } from "../../storage/stores/stores.js";
import { record } from "../auditing.js";
import type { Standings } from "./standings.js";

/** No account's name has brackets. */
const MONITOR = { name: "(monitor)", via: "command" } as const;

async function monitor(records: Records, inForce: Policy, weighed: Weighed): Promise<void> {
  const { group, policy, fixedWeights } = weighed;
  const { trust } = records;
  const state = await trust.state(group);
  // A consultation that began before a promotion or a resumption ends with what was then in force.
  if (state.setAside !== null || fixedWeights || (state.promoted.at(-1) ?? policy) !== policy) return;
  const earlier = await trust.watch(group);
  const watch = earlier?.policy === policy ? earlier : { policy, gauges: {} };
  const findings = observe(watch, inForce, weighed);
  await trust.putWatch(group, watch);
  if (findings.length === 0) return;
  const at = new Date().toISOString();
  const alerts = [...findings.map((finding) => ({ at, policy, ...finding })), ...state.alerts];
  await trust.putState(group, { ...state, alerts, setAside: findings.map(({ text }) => text).join(" ") });
  for (const { kind, tool } of findings)
    await record(records, MONITOR, "policy.set_aside", {
      subject: group,
      detail: { policy, kind, ...(tool && { tool }) },
    });
}

/**
 * Keeps the weighings and shows them to the monitor. It never fails, since they are not worth an answer.
 * Without a consultation, which could take the case along when it is deleted, only the weights are kept.
 */
export async function recordWeighings(
  stores: Stores,
  standings: Standings,
  sources: readonly ({ weighed?: Weighed } | undefined)[],
  consultation?: string,
): Promise<void> {
  for (const weighed of sources.flatMap((source) => source?.weighed ?? [])) {
    const policy = standings.served(weighed.policy);
    if (!policy) continue;
    const keep = async (records: Records): Promise<void> => {
      const called = Object.fromEntries(weighed.answers.map(({ tool }) => [tool, weighed.weights[tool] ?? null]));
      const kept = consultation ? { consultation, weighed: { ...weighed, classes: policy.classes } } : null;
      await records.trust.add(weighed.group, called, kept);
      await monitor(records, policy, weighed);
    };
    await stores.atomically(keep).catch(() => {});
  }
}
