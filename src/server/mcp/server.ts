import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import {
  CallToolRequestSchema,
  ErrorCode,
  ListToolsRequestSchema,
  McpError,
  type RequestId,
} from "@modelcontextprotocol/sdk/types.js";
import { packageVersion } from "../../app/version.js";
import { once } from "../../domain/once.js";
import { type ServerFault, serverFault } from "../faults.js";
import { calculateTool } from "./calculating.js";
import { consultTool, outcomeTool } from "./consulting.js";
import { claimTool, conceptTool, searchTool } from "./looking-up.js";
import type { ModelDesk } from "./tool.js";

const INSTRUCTIONS =
  "OncoAgent is oncology decision support from this site's own guidelines. Pass on its alerts, warnings and citations as " +
  "they are, and add no treatment of your own. Only a clinician can release a held answer. A licensed professional must " +
  "review every answer before it is used in care.";

interface Host {
  /** The caller's desk for one call. Its work ends when the signal aborts. */
  deskFor(signal: AbortSignal, request: RequestId): Promise<ModelDesk>;
  onCall(tool: string, fault: ServerFault | null): void;
}

const tools = once(() => [consultTool(), outcomeTool(), searchTool(), conceptTool(), calculateTool(), claimTool()]);

/** It is the SDK's low-level server, since the other repeats an unknown tool, a key and any error's message to the caller. */
export function createMcpServer({ deskFor, onCall }: Host): Server {
  const offered = tools();
  const server = new Server(
    { name: "oncoagent", title: "OncoAgent", version: packageVersion() },
    { capabilities: { tools: {} }, instructions: INSTRUCTIONS },
  );
  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: offered.map(({ listing }) => listing) }));
  server.setRequestHandler(CallToolRequestSchema, async ({ params }, { signal, requestId, sendNotification }) => {
    const tool = offered.find(({ listing }) => listing.name === params.name);
    if (!tool) throw new McpError(ErrorCode.InvalidParams, "There is no such tool.");
    const progressToken = params._meta?.progressToken;
    let progress = 0;
    function tell(message: string): void {
      if (progressToken === undefined) return;
      const news = { progressToken, progress: ++progress, message };
      // A client that has gone is told nothing more.
      sendNotification({ method: "notifications/progress", params: news }).catch(() => undefined);
    }
    try {
      const result = await tool.run(params.arguments ?? {}, { desk: await deskFor(signal, requestId), signal, tell });
      onCall(params.name, null);
      return result;
    } catch (error) {
      if (signal.aborted) throw error;
      const fault = serverFault(error);
      onCall(params.name, fault);
      return { isError: true, content: [{ type: "text", text: `${fault.code}: ${fault.message}` }] };
    }
  });
  return server;
}
