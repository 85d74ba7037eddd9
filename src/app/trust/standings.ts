import type { GroupState, TrustStore } from "../../domain/stores/trust-store.js";
import type { Policy } from "../../domain/tools/fusion.js";
import type { Standing, ToolGroup, Trust } from "../../domain/tools/trust.js";
import { misfit } from "../../fusion/misfit.js";
import { parsePolicy } from "../../fusion/policy.js";
import { seatsOf } from "./groups.js";

/** Which policy each group has. The state is read each time, since another process may change it, and a policy once. */
export class Standings implements Trust {
  private readonly firsts = new Map<string, Policy>();
  private readonly parsed = new Map<string, Policy>();

  constructor(private readonly store: TrustStore) {}

  async standing(group: ToolGroup): Promise<Standing> {
    const state = await this.store.state(group.name).catch(() => null);
    if (state) return this.standingIn(group, state);
    return { policy: this.first(group), setAside: "The home's record of this group cannot be read." };
  }

  async standingIn(group: ToolGroup, { promoted, setAside }: GroupState): Promise<Standing> {
    const version = promoted.at(-1);
    const policy = version === undefined ? this.first(group) : await this.stored(group, version);
    if (policy) return { policy, setAside };
    return { policy: this.first(group), setAside: `Policy ${version} is damaged, or no longer fits the tools.` };
  }

  first(group: ToolGroup): Policy {
    const policy = this.firsts.get(group.name) ?? group.firstPolicy();
    this.firsts.set(group.name, policy);
    this.parsed.set(policy.version, policy);
    return policy;
  }

  /** Null where it cannot be read, or does not fit the group as the settings now have it. */
  async stored(group: ToolGroup, version: string): Promise<Policy | null> {
    let policy = this.parsed.get(version);
    try {
      policy ??= parsePolicy(JSON.parse((await this.store.policy(group.name, version)) ?? ""));
    } catch {
      return null;
    }
    this.parsed.set(version, policy);
    return this.misfit(group, policy) === null ? policy : null;
  }

  /** A policy that this process has put to use. */
  served(version: string): Policy | undefined {
    return this.parsed.get(version);
  }

  /** Why the group cannot use the policy, or null. */
  misfit(group: ToolGroup, policy: Policy): string | null {
    const seats = seatsOf(group).map(({ seat }) => seat);
    return misfit(policy, seats, this.first(group).classes);
  }
}
