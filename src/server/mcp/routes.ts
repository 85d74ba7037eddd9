import { ROLES } from "../../domain/access/access.js";
import type { Api } from "../api.js";
import type { Services } from "../services.js";

/** Each tool's desk checks the role that it needs. The SDK is loaded by the first message. */
export function addMcpRoutes(api: Api, services: Services): void {
  api.addProtocol("/mcp", ROLES, async (context) => (await import("./http.js")).answerMcp(context, services));
}
