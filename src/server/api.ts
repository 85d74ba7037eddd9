import type { OpenAPIHono, RouteConfig } from "@hono/zod-openapi";
import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { z } from "zod";
import type { Desk } from "../app/types/desk.js";
import type { Actor, Role } from "../domain/access/access.js";
import { LARGEST_FILE } from "../library/adding/files.js";
import type { Fault } from "./api-types.js";
import type { Env, RequestContext } from "./context.js";
import { ServerFault, unsupportedMediaType } from "./faults.js";
import { limiter } from "./rate-limit.js";
import { faultSchema } from "./schemas/server.js";
import type { Services } from "./services.js";

/** The longest case fits, even with every character escaped. */
const LARGEST_JSON = 512 * 2 ** 10;
const JSON_TYPE = "application/json";
const FILE_TYPE = "application/octet-stream";
const FHIR_TYPE = "application/fhir+json";

/** Any one of these roles will do. `anyone` needs no sign-in. */
type Access = readonly Role[] | "anyone";

type ParameterNames<Route> = Route extends `${string}{${infer Name}}${infer Rest}`
  ? Name | ParameterNames<Rest>
  : never;

interface Operation<Route, Allowed, Body, Query, Reply> {
  /** The operation's id in the OpenAPI document. */
  name: string;
  route: Route;
  summary: string;
  access: Allowed;
  body?: Body;
  /** The body is a file's bytes. */
  takesFile?: true;
  /** The body is a FHIR resource, which the handler reads. */
  takesFhir?: { schema: { type: "object"; description: string }; bytes: number; tooLarge: string };
  query?: Query;
  /** Without one, and without `produces`, the status is 204. */
  reply?: Reply;
  status?: 201 | 202;
  /** For a reply that is not JSON, which the handler makes itself. */
  produces?: "text/event-stream" | "text/plain" | "image/png";
}

type Call<Route, Allowed, Body, Query> = {
  context: RequestContext;
  params: Record<ParameterNames<Route>, string>;
  body: z.output<Body>;
  query: z.output<Query>;
} & (Allowed extends "anyone" ? unknown : { actor: Actor; desk: Desk });

type Outcome<Reply> = [Reply] extends [never] ? unknown : z.output<Reply> | Response;

/** The rest of the body is not read, so the connection cannot carry another request. */
export function tooLarge(context: Pick<RequestContext, "header">, message: string): ServerFault {
  context.header("Connection", "close");
  return new ServerFault("body_too_large", message);
}

export function limitedTo(maxSize: number): MiddlewareHandler {
  return bodyLimit({
    maxSize,
    onError(context) {
      throw tooLarge(context, `The body is over the limit of ${maxSize.toLocaleString("en")} bytes.`);
    },
  });
}

/** A form of another site cannot send this type. */
const onlyFiles: MiddlewareHandler = (context, next) => {
  if (context.req.header("content-type") !== FILE_TYPE) throw unsupportedMediaType(FILE_TYPE);
  return next();
};

/** A file of any type is let in, so that the reader can say what is wrong with it. A form's types are not. */
function fhirGuards({ bytes, tooLarge }: { bytes: number; tooLarge: string }): MiddlewareHandler[] {
  const onlyFhir: MiddlewareHandler = (context, next) => {
    const type = context.req.header("content-type") ?? "";
    if (!/^application\/(?:(?:fhir\+)?(?:json|xml)|octet-stream)\b/i.test(type)) throw unsupportedMediaType(FHIR_TYPE);
    return next();
  };
  const fault: Fault = { error: { code: "invalid_bundle", message: tooLarge } };
  return [
    onlyFhir,
    bodyLimit({ maxSize: bytes, onError: (context) => context.json(fault, 413, { Connection: "close" }) }),
  ];
}

/** One declaration gives a route its guard, its validation and its entry in the OpenAPI document. */
export class Api {
  readonly #countUser: (name: string) => Promise<void>;

  constructor(
    private readonly app: OpenAPIHono<Env>,
    private readonly services: Services,
  ) {
    this.#countUser = limiter("user", services.settings.server.requestsPerMinute.user, services.site.shared?.values);
  }

  add<
    Route extends `${"GET" | "POST" | "PUT" | "PATCH" | "DELETE"} /${string}`,
    Allowed extends Access,
    Body extends z.ZodType = never,
    Query extends z.ZodObject = never,
    Reply extends z.ZodType = never,
  >(
    operation: Operation<Route, Allowed, Body, Query, Reply>,
    handle: (call: Call<Route, Allowed, Body, Query>) => NoInfer<Outcome<Reply> | Promise<Outcome<Reply>>>,
  ): void {
    const { name, route, summary, access, body, takesFile, takesFhir, query, reply, produces } = operation;
    const [method = "", path = ""] = route.split(" ");
    const status = operation.status ?? (reply || produces ? 200 : 204);
    const names = [...path.matchAll(/{(\w+)}/g)].map(([, parameter]) => parameter);
    const isOptional = body?.safeParse({}).success ?? false;
    const sent = takesFile ? { [FILE_TYPE]: {} } : body && { [JSON_TYPE]: { schema: body } };
    const returned = (reply || produces) && {
      [produces ?? JSON_TYPE]: produces === "image/png" ? {} : { schema: reply ?? z.string() },
    };

    const config: RouteConfig = {
      operationId: name,
      method: method.toLowerCase() as RouteConfig["method"],
      path,
      summary,
      security:
        access === "anyone" ? [] : access.flatMap((role) => ["cookie", "token"].map((by) => ({ [by]: [role] }))),
      middleware: [
        ...(access === "anyone" ? [] : [this.#admitting(access, produces !== "text/event-stream")]),
        ...(takesFile ? [onlyFiles, limitedTo(LARGEST_FILE)] : []),
        ...(takesFhir ? fhirGuards(takesFhir) : []),
        ...(body ? [limitedTo(LARGEST_JSON)] : []),
      ],
      request: {
        params: z.object(Object.fromEntries(names.map((parameter) => [parameter, z.string().max(256)]))),
        query,
        body: sent && { required: !isOptional, content: sent },
      },
      // Under `request`, the library would parse it here, and hold up the server meanwhile.
      ...(takesFhir && { requestBody: { required: true, content: { [FHIR_TYPE]: { schema: takesFhir.schema } } } }),
      responses: {
        [status]: { description: summary, content: returned },
        default: { description: "A fault", content: { [JSON_TYPE]: { schema: faultSchema } } },
      },
    };
    const handler = async (context: RequestContext) => {
      const { actor } = context.var;
      const valid = (target: string): unknown => context.req.valid(target as never);
      const desk = actor && this.services.site.as(actor);
      const call = { context, actor, desk, params: valid("param"), query: valid("query"), body: valid("json") };
      const outcome: unknown = await handle(call as Call<Route, Allowed, Body, Query>);
      if (outcome instanceof Response) return outcome;
      return status === 204 ? context.body(null, status) : context.json(outcome as object, status);
    };
    // The library infers types from a literal route. Here they are held by this method's own signature.
    this.app.openapi(config, handler as never);
  }

  /** A path that takes messages by POST in a protocol of its own, which OpenAPI does not describe. The guards are the same. */
  addProtocol(path: string, roles: readonly Role[], handle: (context: RequestContext) => Promise<Response>): void {
    this.app.post(path, this.#admitting(roles, true), limitedTo(LARGEST_JSON), handle);
    this.app.all(path, (context) => context.body(null, 405, { Allow: "POST" }));
  }

  /** It comes before the body is read. The desk checks the role again, and then whose thread it is. */
  #admitting(roles: readonly Role[], isActivity: boolean): MiddlewareHandler<Env> {
    return async (context, next) => {
      const actor = await this.services.identities.actorOf(context, { isActivity });
      if (!actor) throw new ServerFault("not_signed_in", "Sign in, or send a token.");
      context.set("actor", actor);
      await this.#countUser(actor.name);
      if (!roles.some((role) => actor.roles.includes(role)))
        throw new ServerFault("forbidden", `That needs the role of ${roles.join(" or ")}.`);
      await next();
    };
  }
}
