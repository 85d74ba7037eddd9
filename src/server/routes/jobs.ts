import { z } from "zod";
import { ROLES } from "../../domain/access/access.js";
import type { Api } from "../api.js";
import type { Job } from "../api-types.js";
import { hasEnded } from "../jobs.js";
import { askingSchema } from "../schemas/consultation.js";
import { jobSchema } from "../schemas/server.js";
import type { Services } from "../services.js";
import { checkedThread } from "./asking.js";

export function addJobRoutes(api: Api, { jobs, streams }: Services): void {
  api.add(
    {
      name: "startConsultation",
      route: "POST /api/v1/jobs",
      summary: "Ask, and get a job that goes on without its client",
      access: ["clinician"],
      body: askingSchema,
      reply: jobSchema,
      status: 202,
    },
    async ({ actor, desk, body }) => jobs.consult(actor, body, await checkedThread(desk, body)),
  );
  api.add(
    {
      name: "listJobs",
      route: "GET /api/v1/jobs",
      summary: "One's own jobs that run or have lately ended, oldest first",
      access: ROLES,
      reply: z.array(jobSchema),
    },
    ({ actor }) => jobs.list(actor),
  );
  api.add(
    { name: "getJob", route: "GET /api/v1/jobs/{id}", summary: "A job", access: ROLES, reply: jobSchema },
    async ({ actor, params }) => (await jobs.find(actor, params.id)).job as Job,
  );
  api.add(
    {
      name: "followJob",
      route: "GET /api/v1/jobs/{id}/events",
      summary: "Events `job` (Job), at once and on each change, until the job ends",
      access: ROLES,
      produces: "text/event-stream",
    },
    async ({ context, actor, params }) => {
      const live = await jobs.find(actor, params.id);
      return streams.open(context, actor.name, async (stream) => {
        let sent: Job | undefined;
        while (live.job) {
          const { job } = live;
          const look = live.nextLook();
          if (job !== sent) await stream.send("job", job);
          sent = job;
          if (hasEnded(job)) return;
          // A stop ends the job and the stream together, and the job's end is still to be sent.
          if (!(await stream.isOpenAfter(look)) && !(live.job && hasEnded(live.job))) return;
        }
      });
    },
  );
  api.add(
    {
      name: "removeJob",
      route: "DELETE /api/v1/jobs/{id}",
      summary: "Cancel a job, or forget one that has ended",
      access: ROLES,
    },
    ({ actor, params }) => jobs.remove(actor, params.id),
  );
}
