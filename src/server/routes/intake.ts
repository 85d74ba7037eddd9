import { z } from "zod";
import { hasReader, sizeProblem } from "../../library/formats/formats.js";
import { type Api, tooLarge } from "../api.js";
import { intakeSchema } from "../schemas/library.js";
import { jobSchema } from "../schemas/server.js";
import type { Services } from "../services.js";

export function addIntakeRoutes(api: Api, { jobs }: Services): void {
  api.add(
    {
      name: "getIntake",
      route: "GET /api/v1/library/intake",
      summary: "The formats and sizes that are read, and where NCI's summaries would be fetched from",
      access: ["admin"],
      reply: intakeSchema,
    },
    ({ desk }) => desk.intake(),
  );
  api.add(
    {
      name: "addDocument",
      route: "POST /api/v1/documents",
      summary: "Add a file, as a new version of any of the same name",
      access: ["admin"],
      query: z.object({ name: z.string().min(1).max(255) }),
      takesFile: true,
      reply: jobSchema,
      status: 202,
    },
    async ({ context, actor, query: { name } }) => {
      const problem = hasReader(name) && sizeProblem(name, Number(context.req.header("content-length")));
      if (problem) throw tooLarge(context, `The file is refused: ${problem}.`);
      return jobs.addDocument(actor, name, new Uint8Array(await context.req.arrayBuffer()));
    },
  );
  api.add(
    {
      name: "fetchLibrary",
      route: "POST /api/v1/library/fetch",
      summary: "Fetch NCI's summaries, or bring them up to date, from the address that the operator has set",
      access: ["admin"],
      // So that a request which names an address is refused, and not served from another.
      body: z.strictObject({}),
      reply: jobSchema,
      status: 202,
    },
    ({ actor }) => jobs.fetchLibrary(actor),
  );
}
