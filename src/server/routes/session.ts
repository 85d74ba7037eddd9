import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { packageVersion } from "../../app/version.js";
import { type Actor, ROLES } from "../../domain/access/access.js";
import type { Api } from "../api.js";
import type { Session } from "../api-types.js";
import { nameSchema, passwordSchema } from "../schemas/access.js";
import { sessionSchema } from "../schemas/server.js";
import type { Services } from "../services.js";

/** Another process may make a change, so the database is asked. */
const POLL_MS = 500;

export function addSessionRoutes(api: Api, { site, settings, identities, provider, streams }: Services): void {
  const version = packageVersion();
  const sessionOf = async (actor: Actor | null): Promise<Session> => ({
    actor,
    signIn: { password: await site.signIns.hasAccounts(), oidc: provider !== undefined },
    idleMinutes: settings.access.idleMinutes,
    version,
  });

  api.add(
    {
      name: "getSession",
      route: "GET /api/v1/session",
      summary: "Who is signed in, and how to sign in",
      access: "anyone",
      reply: sessionSchema,
    },
    async ({ context }) => sessionOf(await identities.actorOf(context, { isActivity: true })),
  );
  api.add(
    {
      name: "signIn",
      route: "POST /api/v1/session",
      summary: "Sign in with a password, and get a cookie",
      access: "anyone",
      body: z.strictObject({ name: nameSchema, password: passwordSchema }),
      reply: sessionSchema,
    },
    async ({ context, body }) => {
      const signIn = await site.signIns.withPassword(body.name, body.password, context.var.address);
      await identities.begin(context, signIn);
      return sessionOf(signIn.actor);
    },
  );
  api.add({ name: "signOut", route: "DELETE /api/v1/session", summary: "Sign out", access: "anyone" }, ({ context }) =>
    identities.end(context),
  );
  api.add(
    {
      name: "changePassword",
      route: "PUT /api/v1/session/password",
      summary: "Change one's own password, which ends every sign-in of the account",
      access: ROLES,
      body: z.strictObject({ current: passwordSchema, next: passwordSchema }),
    },
    ({ desk, body }) => desk.changePassword(body.current, body.next),
  );
  api.add(
    {
      name: "followChanges",
      route: "GET /api/v1/events",
      summary: "Events `changes` (Changes), at once and on each change, and `signedOut` when the sign-in ends",
      access: ROLES,
      produces: "text/event-stream",
    },
    ({ context, actor, desk }) =>
      streams.open(context, actor.name, async (stream) => {
        // A browser that reconnects says where it was, and so misses nothing.
        const [resumed] = /^\d{1,15}$/.exec(context.req.header("last-event-id") ?? "") ?? [];
        let changes = await desk.changes(resumed === undefined ? undefined : Number(resumed));
        await stream.send("changes", changes, changes.cursor);
        while (await stream.isOpenAfter(sleep(POLL_MS))) {
          const present = await identities.actorOf(context, { isActivity: false });
          if (present?.name !== actor.name) return stream.send("signedOut", {});
          changes = await site.as(present).changes(changes.cursor);
          if (changes.patients.length > 0 || changes.reviews || changes.library)
            await stream.send("changes", changes, changes.cursor);
        }
      }),
  );
}
