import { randomUUID } from "node:crypto";
import { WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js";
import { CancelledNotificationSchema, isInitializeRequest } from "@modelcontextprotocol/sdk/types.js";
import type { Actor } from "../../domain/access/access.js";
import { jsonOf, type RequestContext } from "../context.js";
import { ServerFault } from "../faults.js";
import { checkedThread } from "../routes/asking.js";
import type { Services } from "../services.js";
import { Cancellations } from "./cancellations.js";
import { createMcpServer } from "./server.js";
import type { ModelDesk } from "./tool.js";

const SESSION_HEADER = "mcp-session-id";

/** The actor's desk, behind the same queues as the API. */
function queuedDesk({ site, workload, jobs }: Services, actor: Actor, signal: AbortSignal): ModelDesk {
  const desk = site.as(actor);
  return {
    ask: async (asking, options) =>
      jobs.ask(actor, asking, { ...options, thread: await checkedThread(desk, asking), signal }),
    consultation: desk.consultation,
    report: (id) => workload.run(actor, "report", [id], { signal }),
    search: (text) => workload.run(actor, "search", [text], { signal }),
    concepts: (term) => workload.run(actor, "concepts", [term], { signal }),
    runTool: (name, options) => workload.run(actor, "runTool", [name, options], { signal }),
    checkClaim: (claim, passage) => workload.run(actor, "checkClaim", [claim, passage], { signal }),
  };
}

/** One message, with a server of its own that ends with the response. Hanging up thus cancels a call. */
export async function answerMcp(context: RequestContext, services: Services): Promise<Response> {
  const { actor } = context.var;
  const message = await jsonOf(context);
  // The protocol dropped batches in 2025-06-18, and one would count once against the rate limit.
  if (Array.isArray(message)) throw new ServerFault("invalid_argument", "Send one message a request, not a batch.");

  const session = context.req.header(SESSION_HEADER);
  const cancellations = session ? new Cancellations(services.site.values, { account: actor.name, session }) : null;
  const cancelled = CancelledNotificationSchema.safeParse(message).data?.params.requestId;
  if (cancelled !== undefined) await cancellations?.note(cancelled);

  const server = createMcpServer({
    async deskFor(signal, request) {
      cancellations?.watch(request, ended.signal, () => ended.abort());
      return queuedDesk(services, actor, signal);
    },
    onCall(tool, fault) {
      const call = { tool, actor: actor.name, code: fault?.code, trace: fault?.more.trace };
      services.log[fault?.code === "internal" ? "error" : "info"](call, "mcp call");
    },
  });
  const transport = new WebStandardStreamableHTTPServerTransport();
  await server.connect(transport);
  const ended = new AbortController();
  ended.signal.addEventListener("abort", () => void server.close());
  if (context.env.outgoing.destroyed) ended.abort();
  context.env.outgoing.once("close", () => ended.abort());

  const response = await transport.handleRequest(context.req.raw, { parsedBody: message });
  if (isInitializeRequest(message)) response.headers.set(SESSION_HEADER, randomUUID());
  return response;
}
