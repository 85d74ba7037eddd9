import { once } from "node:events";
import { type IncomingHttpHeaders, type IncomingMessage, request } from "node:http";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { expect } from "vitest";
import { z } from "zod";
import type { Role } from "../../src/domain/access/access.js";
import type { Fault, Job } from "../../src/server/api-types.js";

export const PASSWORD = "a long invented passphrase";

export interface Reply<Body = Fault> {
  status: number;
  headers: IncomingHttpHeaders;
  body: Body;
}

interface Operation {
  security: Record<string, Role[]>[];
  responses: Record<string, { content?: Record<string, { schema: object }> }>;
}

interface Sending {
  headers?: Record<string, string>;
  signal?: AbortSignal;
}

/** The OpenAPI document as a server gave it. */
export class Contract {
  /** By route, as `GET /api/v1/jobs/{id}`. */
  readonly operations = new Map<string, Operation>();
  readonly #schemas: object;
  readonly #parsers = new Map<string, z.ZodType>();

  constructor(document: { paths: Record<string, Record<string, Operation>>; components: { schemas: object } }) {
    this.#schemas = document.components.schemas;
    for (const [path, methods] of Object.entries(document.paths))
      for (const [method, operation] of Object.entries(methods))
        this.operations.set(`${method.toUpperCase()} ${path}`, operation);
  }

  /** A field that the document does not declare fails too. */
  expectValid(schema: object, value: unknown): void {
    const key = JSON.stringify(schema);
    if (!this.#parsers.has(key)) {
      const whole = JSON.stringify({ ...schema, $defs: this.#schemas }).replaceAll("#/components/schemas/", "#/$defs/");
      const closed = JSON.parse(whole, (_, part) =>
        part?.properties ? { ...part, additionalProperties: false } : part,
      );
      this.#parsers.set(key, z.fromJSONSchema(closed));
    }
    expect(this.#parsers.get(key)?.safeParse(value).error?.issues, key).toBeUndefined();
  }

  expectDeclared(route: string, { status, body }: Reply<unknown>): void {
    const isIt = ([declared]: [string, Operation]) =>
      new RegExp(`^${declared.replace(/{\w+}/g, "[^/?]+")}(\\?|$)`).test(route);
    const responses = [...this.operations].find(isIt)?.[1].responses;
    if (!responses) return;
    const response = responses[status >= 400 ? "default" : status];
    expect(response, `${route} gave ${status}`).toBeDefined();
    const schema = response?.content?.["application/json"]?.schema;
    if (schema) this.expectValid(schema, body);
  }
}

/** One user of a server. It holds every reply to the server's own OpenAPI document. Unlike `fetch`, it can set any header. */
export class Client {
  constructor(
    readonly url: string,
    readonly contract: Contract,
    readonly headers: Record<string, string> = {},
  ) {}

  static async of({ url }: { url: string }): Promise<Client> {
    return new Client(url, new Contract(await (await fetch(`${url}/openapi.json`)).json()));
  }

  with(headers: Record<string, string>): Client {
    return new Client(this.url, this.contract, { ...this.headers, ...headers });
  }

  /** A body that is a string or bytes goes as it is. */
  async open(route: string, body?: unknown, { headers, signal }: Sending = {}): Promise<IncomingMessage> {
    const [method, path] = route.split(" ");
    const isFile = body instanceof Uint8Array;
    const type = body === undefined ? {} : { "content-type": isFile ? "application/octet-stream" : "application/json" };
    const outgoing = request(this.url, {
      method,
      path,
      signal,
      agent: false,
      headers: { ...type, ...this.headers, ...headers },
    });
    outgoing.on("error", () => {}).end(isFile || typeof body === "string" ? body : JSON.stringify(body));
    return (await once(outgoing, "response"))[0];
  }

  async send<Body = Fault>(route: string, body?: unknown, sending?: Sending): Promise<Reply<Body>> {
    const incoming = await this.open(route, body, sending);
    const { statusCode: status = 0, headers } = incoming;
    if (headers["content-type"]?.includes("event-stream")) incoming.destroy();
    const written = incoming.destroyed ? "" : await text(incoming);
    const reply = { status, headers, body: headers["content-type"]?.includes("json") ? JSON.parse(written) : written };
    this.contract.expectDeclared(route, reply);
    return reply;
  }

  async succeed<Body>(route: string, body?: unknown): Promise<Body> {
    const reply = await this.send<Body>(route, body);
    expect(reply.status, `${route}: ${JSON.stringify(reply.body)}`).toBeLessThan(300);
    return reply.body;
  }

  /** As `403 forbidden`, or the status alone where there is no fault. */
  async outcome(route: string, body?: unknown, sending?: Sending): Promise<string> {
    const reply = await this.send(route, body, sending);
    return reply.status >= 400 ? `${reply.status} ${reply.body.error.code}` : String(reply.status);
  }

  async *events<Data>(path: string): AsyncGenerator<{ event: string; data: Data }> {
    const incoming = await this.open(`GET ${path}`);
    expect(incoming.headers["content-type"]).toBe("text/event-stream");
    let event = "";
    try {
      for await (const line of createInterface({ input: incoming })) {
        if (line.startsWith("event: ")) event = line.slice("event: ".length);
        if (!line.startsWith("data: ")) continue;
        const data = JSON.parse(line.slice("data: ".length));
        const name = { job: "Job", changes: "Changes" }[event];
        if (name) this.contract.expectValid({ $ref: `#/components/schemas/${name}` }, data);
        yield { event, data };
      }
    } finally {
      incoming.destroy();
    }
  }

  /** The job as its stream last showed it. */
  async ended(job: Job): Promise<Job> {
    let last = job;
    for await (const { data } of this.events<Job>(`/api/v1/jobs/${job.id}/events`)) last = data;
    return last;
  }

  async signIn(name: string, password = PASSWORD): Promise<Client> {
    const { status, headers } = await this.send("POST /api/v1/session", { name, password });
    expect(status).toBe(200);
    return this.with({ cookie: headers["set-cookie"]?.[0]?.split(";")[0] ?? "" });
  }

  async addAccount(name: string, ...roles: Role[]): Promise<Client> {
    await this.succeed("POST /api/v1/accounts", { name, roles, password: PASSWORD });
    return new Client(this.url, this.contract).signIn(name);
  }
}
