import { z } from "zod";
import { OncoAgentError } from "../domain/errors.js";
import type { Embedder } from "../domain/models/encoders.js";
import { createGuardedFetch } from "../network/guarded-fetch.js";
import { ModelFault, modelsClosed, systemCode } from "./faults.js";
import { toUnitLength } from "./pooling.js";
import type { EndpointSetting } from "./settings.js";

/** Servers limit a request's size, and a small one ends well within the timeout on a CPU. */
const TEXTS_A_REQUEST = 32;
/** Long enough for a server that loads its model at the first request. */
const TIMEOUT_MILLISECONDS = 120_000;
/** A server closes an idle connection, often after 5 s, and a process that was busy learns so only by using it. */
const CLOSED_CONNECTION = ["UND_ERR_SOCKET", "ECONNRESET", "EPIPE"];
const RETRIES = 2;

const CHECK_ADDRESS = "Check that the address ends in /v1, and that the server has this embedding model";
const CHECK_SERVER = "Check that the server is running and healthy, or correct models.embedder in the settings";

const replySchema = z.object({
  data: z.array(z.object({ index: z.number().int().optional(), embedding: z.array(z.number()) })),
});

/** An embedder behind OpenAI's `/v1/embeddings`. No fault quotes a request or a reply: either may hold case text. */
export function createEndpointEmbedder(
  setting: EndpointSetting,
  options: { env: NodeJS.ProcessEnv; signal: AbortSignal },
): Embedder {
  const base = setting.endpoint.replace(/\/+$/, "");
  const address = base.endsWith("/embeddings") ? base : `${base}/embeddings`;
  const guardedFetch = createGuardedFetch({ endpoint: address, outsideSite: setting.outsideSite });
  const unavailable = (reason: string, mend: string) =>
    new ModelFault("model_unavailable", `The embedding endpoint ${address} ${reason}`, mend);
  let width: number | undefined;

  async function post(input: readonly string[], retries = RETRIES): Promise<string> {
    const headers = { "content-type": "application/json", ...authorization(setting, options.env) };
    const body = JSON.stringify({ model: setting.model, input, encoding_format: "float" });
    const timeout = AbortSignal.timeout(TIMEOUT_MILLISECONDS);
    const signal = AbortSignal.any([options.signal, timeout]);
    try {
      const response = await guardedFetch(address, { method: "POST", headers, body, signal });
      if (response.ok) return await response.text();
      await response.body?.cancel();
      throw unavailable(`answered ${response.status}`, mendFor(response.status));
    } catch (error) {
      if (error instanceof OncoAgentError) throw error;
      if (options.signal.aborted) throw modelsClosed();
      if (retries > 0 && CLOSED_CONNECTION.includes(systemCode(error))) return post(input, retries - 1);
      throw unavailable(`did not answer (${timeout.aborted ? "timed out" : systemCode(error)})`, CHECK_SERVER);
    }
  }

  return {
    identity: { name: setting.model, version: `endpoint-${setting.model}` },
    async embed(texts) {
      const vectors: Float32Array[] = [];
      for (let start = 0; start < texts.length; start += TEXTS_A_REQUEST) {
        const batch = texts.slice(start, start + TEXTS_A_REQUEST);
        const received = parseVectors(await post(batch));
        if (received?.length !== batch.length) throw unavailable("did not give a vector for each text", CHECK_ADDRESS);
        const expectedWidth = width ?? received[0]?.length;
        if (received.some((vector) => vector.length !== expectedWidth)) {
          throw unavailable("gave vectors of different sizes", "Check that one model is served under this name");
        }
        width = expectedWidth;
        vectors.push(...received);
      }
      return vectors;
    },
  };
}

function authorization({ apiKeyVariable }: EndpointSetting, env: NodeJS.ProcessEnv): Record<string, string> {
  if (apiKeyVariable === undefined) return {};
  const key = env[apiKeyVariable];
  if (key) return { authorization: `Bearer ${key}` };
  const detail = "The environment variable that models.embedder.apiKeyVariable names is not set";
  throw new ModelFault("model_unavailable", detail, "Set it to the endpoint's key");
}

function mendFor(status: number): string {
  if (status === 401 || status === 403) return "Check the key in the variable that apiKeyVariable names";
  if (status === 404 || status === 405) return CHECK_ADDRESS;
  if ([400, 413, 422].includes(status)) return "Check the model's name, and that it takes texts of 512 tokens";
  return CHECK_SERVER;
}

/** The vectors in the order of their texts, or null for a reply of any other shape. */
function parseVectors(reply: string): Float32Array[] | null {
  let entries: z.infer<typeof replySchema>["data"];
  try {
    entries = replySchema.parse(JSON.parse(reply)).data;
  } catch {
    return null;
  }
  const byIndex = new Map(entries.map(({ index, embedding }, position) => [index ?? position, embedding]));
  const vectors = entries.map((_, index) => toUnitLength(Float32Array.from(byIndex.get(index) ?? [])));
  return vectors.every((vector) => vector !== null) ? vectors : null;
}
