import { z } from "zod";
import { ROLES } from "../../domain/access/access.js";
import type { Api } from "../api.js";
import { groupHistorySchema, groupStandingSchema, groupStatusSchema } from "../schemas/trust.js";
import type { Services } from "../services.js";

const changing = { access: ["admin"], reply: groupStatusSchema } as const;
const version = z.string().min(1).max(256);

export function addTrustRoutes(api: Api, { workload }: Services): void {
  api.add(
    {
      name: "listToolGroups",
      route: "GET /api/v1/tool-groups",
      summary: "The groups of tools that are weighed together, and why a policy is set aside",
      access: ROLES,
      reply: z.array(groupStandingSchema),
    },
    ({ desk }) => desk.monitor(),
  );
  api.add(
    {
      name: "getToolGroup",
      route: "GET /api/v1/tool-groups/{name}",
      summary: "A group's policy, its candidate's record in shadow, and the monitor's alerts",
      access: ROLES,
      reply: groupStatusSchema,
    },
    ({ actor, params }) => workload.run(actor, "toolGroup", [params.name]),
  );
  api.add(
    {
      name: "getToolGroupHistory",
      route: "GET /api/v1/tool-groups/{name}/history",
      summary: "Each tool's weight and health over time",
      access: ROLES,
      reply: groupHistorySchema,
    },
    ({ actor, params }) => workload.run(actor, "groupHistory", [params.name]),
  );
  api.add(
    {
      name: "trainCandidate",
      route: "POST /api/v1/tool-groups/{name}/train",
      summary: "Train a candidate on clinicians' decisions and ratings, to run in shadow",
      ...changing,
    },
    ({ actor, params }) => workload.run(actor, "trainCandidate", [params.name]),
  );
  api.add(
    {
      name: "promoteCandidate",
      route: "POST /api/v1/tool-groups/{name}/promote",
      summary: "Put the candidate of this version in force. A record that is too short or worse needs `force`",
      body: z.strictObject({ version, force: z.boolean().optional() }),
      ...changing,
    },
    ({ actor, params, body }) => workload.run(actor, "promote", [params.name, body.version, body.force]),
  );
  api.add(
    {
      name: "rollBackPolicy",
      route: "POST /api/v1/tool-groups/{name}/roll-back",
      summary: "Undo the last promotion. With a version, only if it was of that one",
      body: z.strictObject({ version: version.optional() }),
      ...changing,
    },
    ({ actor, params, body }) => workload.run(actor, "rollBack", [params.name, body.version]),
  );
  api.add(
    {
      name: "resumePolicy",
      route: "POST /api/v1/tool-groups/{name}/resume",
      summary: "Trust a policy again that the monitor set aside",
      ...changing,
    },
    ({ actor, params }) => workload.run(actor, "resume", [params.name]),
  );
}
