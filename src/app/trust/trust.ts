import type { Actor } from "../../domain/access/access.js";
import { OncoAgentError } from "../../domain/errors.js";
import type { GroupState } from "../../domain/stores/trust-store.js";
import type { Policy } from "../../domain/tools/fusion.js";
import type { PolicyChange, ShadowRecord, ToolGroup } from "../../domain/tools/trust.js";
import { readPolicy } from "../../fusion/policy.js";
import type { Stores } from "../../storage/stores/stores.js";
import type { ToolSettings } from "../../tools/http/settings.js";
import { record } from "../auditing.js";
import type { GroupHistory, GroupStatus, HealthPoint, TrustCommands } from "../types/trust.js";
import { respelled, seatsOf, toolGroups } from "./groups.js";
import { healthHistory, weightHistory } from "./history.js";
import { casesOf, trainedFurther } from "./rewards.js";
import type { Standings } from "./standings.js";
import { groupStatus } from "./status.js";

type Change = Omit<PolicyChange, "at" | "by"> & { state: Partial<GroupState>; stores?: Policy };

const wrong = (message: string) => new OncoAgentError("invalid_argument", message);

const overtaken = ({ name }: ToolGroup, what: string) =>
  new OncoAgentError("already_decided", `${what}. For how things stand, run: oncoagent fusion status ${name}`);

function objectionTo({ verdict, rated, needed }: ShadowRecord): string | null {
  if (verdict === "too_short") return `its record is too short: ${rated} rated cases of the ${needed} needed`;
  return verdict === "worse" ? "its estimated reward is under that of the policy in force" : null;
}

/** What an operator sees of the groups of tools, and does to their policies. */
export class GroupPolicies implements TrustCommands {
  constructor(
    private readonly stores: Stores,
    private readonly standings: Standings,
    private readonly settings: ToolSettings,
    private readonly actor: Actor,
  ) {}

  async groups(): Promise<GroupStatus[]> {
    return Promise.all(toolGroups(this.settings).map((group) => groupStatus(this.stores.trust, this.standings, group)));
  }

  async group(name: string): Promise<GroupStatus> {
    return groupStatus(this.stores.trust, this.standings, this.named(name));
  }

  async history(name: string): Promise<GroupHistory> {
    const group = this.named(name);
    const weighings = await this.stores.trust.weights(group.name);
    const tools = seatsOf(group).map(async ({ seat, tool }) => ({
      tool: seat,
      weights: weightHistory(weighings, seat),
      health: await this.toolHistory(tool),
    }));
    return { group: group.name, tools: await Promise.all(tools) };
  }

  toolHistory(tool: string): Promise<HealthPoint[]> {
    return healthHistory(this.stores.toolCalls, tool);
  }

  async trainCandidate(name: string): Promise<GroupStatus> {
    const group = this.named(name);
    const { policy } = await this.standings.standing(group);
    const cases = casesOf(await this.stores.trust.judged(group.name), policy);
    return this.shadow(group, trainedFurther(policy, cases), "learned");
  }

  async propose(name: string, file: string): Promise<GroupStatus> {
    const group = this.named(name);
    const policy = respelled(readPolicy(file), this.standings.first(group));
    const misfit = this.standings.misfit(group, policy);
    if (misfit) throw wrong(`That policy does not fit ${group.name}: ${misfit}.`);
    return this.shadow(group, policy, "proposed");
  }

  async promote(name: string, version: string, { force }: { force?: boolean | undefined } = {}): Promise<GroupStatus> {
    const group = this.named(name);
    const { candidate, changes } = await this.group(name);
    if (candidate?.version !== version) throw overtaken(group, "That policy is not the candidate");
    const objection = objectionTo(candidate.record);
    if (objection && !force)
      throw wrong(`The candidate is not promoted, since ${objection}. To promote it all the same, use --force.`);
    return this.change(group, (state) => {
      if (JSON.stringify(state.changes) !== JSON.stringify(changes))
        throw overtaken(group, "Someone changed the group meanwhile");
      const promoted = [...state.promoted, version];
      return { action: "promoted", policy: version, forced: objection !== null, state: { promoted, candidate: null } };
    });
  }

  async rollBack(name: string, version?: string): Promise<GroupStatus> {
    const group = this.named(name);
    const first = this.standings.first(group).version;
    return this.change(group, ({ promoted }) => {
      if (promoted.length === 0) throw overtaken(group, "There is no promotion to undo");
      if (version && version !== promoted.at(-1)) throw overtaken(group, "That policy is not the last one promoted");
      return { action: "rolled_back", policy: promoted.at(-2) ?? first, state: { promoted: promoted.slice(0, -1) } };
    });
  }

  async resume(name: string): Promise<GroupStatus> {
    const group = this.named(name);
    const first = this.standings.first(group).version;
    return this.change(group, ({ setAside, promoted }) => {
      if (setAside === null) throw overtaken(group, "The monitor has not set this group's policy aside");
      return { action: "resumed", policy: promoted.at(-1) ?? first, state: { setAside: null } };
    });
  }

  private named(name: string): ToolGroup {
    const known = toolGroups(this.settings);
    const group = known.find((one) => one.name.toLowerCase() === name.trim().toLowerCase());
    if (group) return group;
    const names = known.map((one) => one.name).join(", ");
    throw new OncoAgentError("unknown_tool", `There is no such group of tools. The groups are ${names}.`);
  }

  private shadow(group: ToolGroup, policy: Policy, action: "learned" | "proposed"): Promise<GroupStatus> {
    const { version } = policy;
    const first = this.standings.first(group).version;
    return this.change(group, (state) => {
      if (version === (state.promoted.at(-1) ?? first)) throw overtaken(group, "That policy is already in force");
      // The same policy again keeps the record that it has earned.
      const kept = state.candidate?.version === version ? state.candidate : null;
      const candidate = kept ?? { version, since: new Date().toISOString(), by: this.actor.name };
      return { action, policy: version, stores: policy, state: { candidate } };
    });
  }

  /** `decide` sees the state inside the transaction, so that of two operators the later sees what the earlier did. */
  private async change(group: ToolGroup, decide: (state: GroupState) => Change): Promise<GroupStatus> {
    const { name } = group;
    await this.stores.atomically(async (records) => {
      const before = await records.trust.state(name);
      const { state, stores, action, ...detail } = decide(before);
      if (stores) await records.trust.putPolicy(name, stores);
      // Whatever is trusted next starts with a baseline of its own.
      else await records.trust.putWatch(name, null);
      const changes = [{ at: new Date().toISOString(), by: this.actor.name, action, ...detail }, ...before.changes];
      await records.trust.putState(name, { ...before, ...state, changes });
      await record(records, this.actor, `policy.${action}`, { subject: name, detail });
    });
    return this.group(name);
  }
}
