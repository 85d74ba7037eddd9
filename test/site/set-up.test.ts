import { createReadStream, existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import type { Diagnosis } from "../../src/app/doctor.js";
import { filesEndingIn, flipOneByte, temporaryFolder } from "../fixtures/models/folders.js";
import { serve } from "../fixtures/models/loopback-server.js";
import { SHARED_CACHE } from "../fixtures/models/open-encoders.js";
import { expectFault, Home, sampleHomes } from "../support/home.js";
import { COLON } from "../support/invented-patients.js";

const sampleHome = sampleHomes();

/** Gives a home an empty cache, and a hub on loopback that serves the real cache's files. */
async function useOwnHub(home: Home) {
  await home.succeed(["models", "pull"]);
  const hub = await serve(({ path }, response) => {
    const file = join(SHARED_CACHE, "models", "hub", path.replace("/resolve/", "/"));
    if (existsSync(file)) createReadStream(file).pipe(response);
    else response.writeHead(404).end();
  });
  const cache = temporaryFolder();
  Object.assign(home.env, { ONCOAGENT_CACHE: cache, HF_ENDPOINT: hub.address, HF_TOKEN: undefined });
  return { hub, cache };
}

async function diagnosesOf(home: Home) {
  const { status, stdout } = await home.run(["doctor", "--json"]);
  const diagnoses: Diagnosis[] = JSON.parse(stdout);
  return { status, ...Object.fromEntries(diagnoses.map(({ subject, ...found }) => [subject, found])) };
}

const OK = { status: "ok" };
const fault = (mend: string) => ({ status: "fault", detail: expect.stringContaining(mend) });

it("takes models from missing, through downloaded and corrupt, to mended", async () => {
  const home = sampleHome();
  const { hub, cache } = await useOwnHub(home);
  const offline = { env: { ONCOAGENT_OFFLINE: "1" } };
  expectFault(await home.run(["ask", COLON], offline), 1, /oncoagent models pull/);
  expect(await diagnosesOf(home)).toMatchObject({
    status: 1,
    embedder: fault("models pull"),
    reranker: fault("pull"),
    names: fault("pull"),
  });
  expect(hub.requests).toEqual([]);

  const first = await home.succeed(["ask", COLON, "--json"], { env: { ONCOAGENT_OFFLINE: "0" } });
  expect(first.stderr).toMatch(/Downloading.*all-MiniLM/);
  expect(JSON.parse(first.stdout).answer).not.toBeNull();

  const [graph = ""] = filesEndingIn(cache, ".onnx");
  flipOneByte(graph);
  const refused = await home.run(["ask", COLON], offline);
  expectFault(refused, 1, /corrupt.*oncoagent models pull/);
  expect(refused.stderr).toContain(graph);

  await home.succeed(["models", "pull"]);
  await hub.stop();
  expect((await home.succeed(["ask", COLON], offline)).stdout).toContain("Management options");
});

describe("doctor", () => {
  it("passes a sound home, and warns of the sample", async () => {
    const home = sampleHome();
    await home.succeed(["models", "pull"]);
    expect(await diagnosesOf(home)).toMatchObject({
      status: 0,
      settings: OK,
      embedder: OK,
      reranker: OK,
      names: OK,
      library: { status: "warning", detail: expect.stringContaining("library add") },
    });
  });

  it("goes on past a fault, and gives the mend of each", async () => {
    expect(await diagnosesOf(new Home(temporaryFolder({ "settings.json": "{ broken" })))).toMatchObject({
      status: 1,
      settings: fault("Correct the file"),
      library: fault("oncoagent library add"),
    });
  });
});
