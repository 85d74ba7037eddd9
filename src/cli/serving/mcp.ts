import { once } from "node:events";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { openSite } from "../../app/site/site.js";
import type { Desk } from "../../app/types/desk.js";
import type { Site } from "../../app/types/site.js";
import { OncoAgentError } from "../../domain/errors.js";
import { createMcpServer } from "../../server/mcp/server.js";
import { reporting } from "../shell/open-agent.js";
import { printError } from "../shell/terminal.js";

/** A token is checked at each call, so that revoking it ends a running client's rights. */
async function deskOf(site: Site, token: string | undefined): Promise<Desk> {
  if (token === undefined) return site.as({ ...site.soleUser, via: "command" });
  const actor = await site.signIns.actorOfToken(token);
  if (!actor) throw new OncoAgentError("not_signed_in", "ONCOAGENT_TOKEN is no valid token. Create another.");
  return site.as(actor);
}

/** Standard output carries the protocol alone. */
export async function serveMcp(): Promise<void> {
  const token = process.env.ONCOAGENT_TOKEN;
  const site = await openSite(reporting());
  try {
    await deskOf(site, token);
    const server = createMcpServer({
      deskFor: () => deskOf(site, token),
      onCall: (tool, fault) =>
        fault?.more.trace && printError(`oncoagent: ${tool}: an unforeseen ${fault.more.trace}.`),
    });
    // The SDK's own message would quote the line.
    server.onerror = () => printError("oncoagent: a message was not understood. Send JSON-RPC, one message a line.");
    const closed = new Promise<void>((resolve) => {
      server.onclose = resolve;
    });
    await server.connect(new StdioServerTransport());
    await Promise.race([closed, once(process.stdin, "end"), once(process, "SIGTERM"), once(process, "SIGINT")]);
    await server.close();
  } finally {
    await site.close();
  }
}
