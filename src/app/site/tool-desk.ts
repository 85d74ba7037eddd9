import type { Rights } from "../access/rights.js";
import { checkClaim } from "../consulting/claim-check.js";
import type { Home } from "../home.js";
import type { Desk } from "../types/desk.js";

export function toolDesk(
  home: Home,
  rights: Rights,
): Pick<Desk, "tools" | "runTool" | "checkClaim" | "interactionTables"> {
  return {
    async tools() {
      const tools = home.tools(await rights.withRole("tools"));
      const hasTables = (await tools.tables()).length > 0;
      return (await tools.list()).filter(({ name }) => hasTables || name !== "site-interactions");
    },
    async runTool(name, options) {
      return home.tools(await rights.withRole("runTool", ["clinician", "reviewer"])).run(name, options);
    },
    async checkClaim(claim, passage) {
      await rights.withRole("checkClaim");
      return checkClaim(home.parts, claim, passage);
    },
    async interactionTables() {
      return home.tools(await rights.withRole("interactionTables", ["admin"])).tables();
    },
  };
}
