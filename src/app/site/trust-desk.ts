import type { Rights } from "../access/rights.js";
import type { Home } from "../home.js";
import { toolGroups } from "../trust/groups.js";
import type { TrustDesk } from "../types/desk.js";

/** One group's bad file must not hide another's alert, or take the metrics down. */
const UNREADABLE = { setAside: "Its policy file cannot be read." };

export function trustDesk(home: Home, rights: Rights): TrustDesk {
  const reading = async (attempted: string) => home.trust(await rights.withRole(attempted));
  const changing = async (attempted: string) => home.trust(await rights.withRole(attempted, ["admin"]));
  return {
    async monitor() {
      await rights.withRole("monitor");
      const standings = toolGroups(home.settings.tools).map(async (group) => {
        const { setAside } = await home.parts.trust.standing(group).catch(() => UNREADABLE);
        return { name: group.name, title: group.title, setAside };
      });
      return Promise.all(standings);
    },
    toolGroup: async (group) => (await reading("toolGroup")).group(group),
    groupHistory: async (group) => (await reading("groupHistory")).history(group),
    trainCandidate: async (group) => (await changing("trainCandidate")).trainCandidate(group),
    promote: async (group, version, force) => (await changing("promote")).promote(group, version, { force }),
    rollBack: async (group, version) => (await changing("rollBack")).rollBack(group, version),
    resume: async (group) => (await changing("resume")).resume(group),
  };
}
