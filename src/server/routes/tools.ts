import { z } from "zod";
import { ROLES } from "../../domain/access/access.js";
import type { Api } from "../api.js";
import { departureOf } from "../context.js";
import { interactionTableSchema, toolCallSchema, toolListingSchema, toolRunSchema } from "../schemas/tools.js";
import type { Services } from "../services.js";

export function addToolRoutes(api: Api, { workload }: Services): void {
  api.add(
    {
      name: "listTools",
      route: "GET /api/v1/tools",
      summary: "The clinical tools, with their fields and their health",
      access: ROLES,
      reply: z.array(toolListingSchema),
    },
    ({ desk }) => desk.tools(),
  );
  api.add(
    {
      name: "runTool",
      route: "POST /api/v1/tools/{name}/run",
      summary: "Run a tool on typed inputs, a case, or both. Neither is stored",
      access: ["clinician", "reviewer"],
      body: toolCallSchema,
      reply: toolRunSchema,
    },
    ({ context, actor, params, body }) =>
      workload.run(actor, "runTool", [params.name, body], { signal: departureOf(context) }),
  );
  api.add(
    {
      name: "listInteractionTables",
      route: "GET /api/v1/interaction-tables",
      summary: "The tables of interactions that the site has imported",
      access: ["admin"],
      reply: z.array(interactionTableSchema),
    },
    ({ desk }) => desk.interactionTables(),
  );
}
