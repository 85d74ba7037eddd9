import type { Hono } from "hono";
import { cors } from "hono/cors";
import { z } from "zod";
import type { HookClient } from "../../app/settings/hooks.js";
import type { SentFeedback } from "../../app/types/hooks.js";
import type { Actor } from "../../domain/access/access.js";
import { OVERRIDE_REASONS } from "../../domain/stores/card-feedback.js";
import { isLoopback } from "../addresses.js";
import { type Api, limitedTo } from "../api.js";
import { cardsFor } from "../cds-hooks/answer.js";
import { REASON_SYSTEM } from "../cds-hooks/card.js";
import { failureCard } from "../cds-hooks/cards.js";
import { HookClients } from "../cds-hooks/clients.js";
import { LARGEST_RECORD } from "../cds-hooks/fhir-server.js";
import { feedbackRequestSchema, requestSchema } from "../cds-hooks/requests.js";
import { discovery, HOOK_SERVICES } from "../cds-hooks/services.js";
import { type Env, jsonOf, type RequestContext } from "../context.js";
import { invalidRequest, ServerFault, serverFault } from "../faults.js";
import { logFault } from "../log.js";
import { readBundleSchema } from "../schemas/fhir.js";
import type { Services } from "../services.js";

const ROOT = "/cds-services";

/** No account's name has brackets, so it owns no thread. */
const actorOf = ({ name }: HookClient): Actor => ({ name: `(${name})`, roles: ["clinician"], via: "token" });

async function bodyOf<Schema extends z.ZodType>(context: RequestContext, schema: Schema): Promise<z.output<Schema>> {
  await limitedTo(LARGEST_RECORD)(context, async () => {});
  const parsed = schema.safeParse(await jsonOf(context));
  if (!parsed.success) throw invalidRequest(parsed.error);
  return parsed.data;
}

function sentFeedback(service: string, { feedback }: z.output<typeof feedbackRequestSchema>): SentFeedback[] {
  return feedback.map(({ card, outcome, outcomeTimestamp: at, overrideReason }) => {
    const { system, code, display } = overrideReason?.reason ?? {};
    const offered = Object.entries(OVERRIDE_REASONS).find(([own]) => system === REASON_SYSTEM && own === code);
    const reason = offered?.[1] ?? display ?? code ?? null;
    return { card: card.toLowerCase(), service, outcome, at, reason, comment: overrideReason?.userComment ?? null };
  });
}

/** The cards are made in the server's own process, so that they wait for no consultation. */
export function addHookRoutes(app: Hono<Env>, { settings, home, site, workload, log }: Services): void {
  const { cdsHooks, publicUrl } = settings.server;
  if (!cdsHooks) {
    app.all(`${ROOT}/*`, () => Promise.reject(new ServerFault("not_found", "CDS Hooks is off. Set server.cdsHooks.")));
    return;
  }
  const clients = new HookClients(cdsHooks.clients, home, site.values);

  /** The caller chooses the Host header, and could so pass a JWT that was made for another server. */
  function baseOf({ var: { origin } }: RequestContext): string {
    if (publicUrl || isLoopback(new URL(origin).hostname)) return publicUrl ?? origin;
    throw new ServerFault("wrong_host", "CDS Hooks from another machine needs server.publicUrl.");
  }

  async function clientOf(context: RequestContext): Promise<HookClient> {
    const client = await clients.identify(context.req.header("authorization"), baseOf(context) + context.req.path);
    context.set("actor", actorOf(client));
    return client;
  }

  const allowHeaders = ["Authorization", "Content-Type"];
  app.use(`${ROOT}/*`, cors({ origin: cdsHooks.browserOrigins, allowMethods: ["GET", "POST"], allowHeaders }));
  app.get(ROOT, async (context) => {
    await clientOf(context);
    return context.json(discovery());
  });
  for (const service of HOOK_SERVICES) {
    const schema = requestSchema(service);
    app.post(`${ROOT}/${service.hook}`, async (context) => {
      const client = await clientOf(context);
      const calling = { service, client, desk: site.as(context.var.actor), base: baseOf(context) };
      try {
        return context.json({ cards: await cardsFor(await bodyOf(context, schema), calling) });
      } catch (error) {
        const fault = serverFault(error);
        if (fault.code === "invalid_argument" || fault.code === "record_unavailable") throw fault;
        // A client shows nothing of an error, which would look like "no interaction".
        logFault(log, fault, "cards failed");
        return context.json({ cards: [failureCard(fault)] });
      }
    });
    app.post(`${ROOT}/${service.hook}/feedback`, async (context) => {
      await clientOf(context);
      const feedback = sentFeedback(service.hook, await bodyOf(context, feedbackRequestSchema));
      await workload.run(context.var.actor, "giveCardFeedback", [feedback]);
      return context.body(null, 200);
    });
  }
  app.all(`${ROOT}/*`, (context) => context.notFound());
}

export function addRecordLinkRoute(api: Api): void {
  api.add(
    {
      name: "openRecordLink",
      route: "POST /api/v1/record-links",
      summary: "Open the link of a CDS Hooks card, and get its record with an id to ask about",
      access: ["clinician"],
      body: z.strictObject({ link: z.string().describe("What follows the # in the link") }),
      reply: readBundleSchema,
      status: 201,
    },
    ({ desk, body }) => desk.openRecordLink(body.link),
  );
}
