import { createHash } from "node:crypto";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { temporaryFolder } from "../fixtures/models/folders.js";
import { serve } from "../fixtures/models/loopback-server.js";
import { SHARED_CACHE } from "../fixtures/models/open-encoders.js";
import type { Home } from "./home.js";

const WIDTH = 512;

/** Texts that share words are near each other, which is all that these tests need of an embedder. */
function wordVector(text: string): number[] {
  const vector = new Array<number>(WIDTH).fill(0.001);
  for (const word of text.toLowerCase().match(/[a-z]{4,}/g) ?? []) {
    vector[createHash("sha256").update(word).digest().readUInt16LE() % WIDTH] = 1;
  }
  return vector;
}

/** Points a home at an embedder on loopback. It leaves a request unanswered where `stalls` says so. */
export async function useEndpoint(home: Home, stalls: (body: string) => boolean = () => false) {
  const server = await serve(({ body }, response) => {
    if (stalls(body)) return;
    const { input } = JSON.parse(body) as { input: string[] };
    response.end(JSON.stringify({ data: input.map((text) => ({ embedding: wordVector(text) })) }));
  });
  home.configure({ models: { embedder: { endpoint: `${server.address}/v1`, model: "word-vectors" } } });
  // These vectors stay out of the real cache, while its reranker is still used.
  const cache = temporaryFolder();
  symlinkSync(join(SHARED_CACHE, "models"), join(cache, "models"));
  home.env.ONCOAGENT_CACHE = cache;
  return server;
}
