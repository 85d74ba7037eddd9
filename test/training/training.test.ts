import { appendFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import type { AdapterManifest } from "../../src/training/adapter.js";
import { temporaryFolder } from "../fixtures/models/folders.js";
import { corpusFolder, exampleLine } from "../support/corpus-folder.js";
import { expectFault, firstOptions, Home, SAMPLE_LIBRARY } from "../support/home.js";

/** The interpreter that .ci/install-python makes. A wrong one fails the tests rather than skipping them. */
const PYTHON = process.env.ONCOAGENT_TEST_PYTHON ?? "";
const MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct@12fd25f77366fa6b3b4b768ec3050bf629380bac";

/** One thread, since two that wait on each other crawl while other tests hold the cores. */
const env = { ONCOAGENT_PYTHON: PYTHON, OMP_NUM_THREADS: "1", MKL_NUM_THREADS: "1" };

const echoes = (words: string) => words.split(" ").map((word) => exampleLine(`Say ${word}.`, word));
const smallCorpus = () => corpusFolder(echoes("lung"), echoes("bone"));

describe("before any Python runs", () => {
  const train = (corpus: string, out: string, ...rest: string[]) =>
    new Home().run(["train", "adapter", corpus, "--out", out, "--python", "no-such-python", ...rest]);

  test("a missing interpreter is named, with what to install", async () => {
    const run = await train(await smallCorpus(), temporaryFolder());
    expectFault(run, 1, /no-such-python cannot be started.*pip install .*training/);
  });

  test("a corpus that differs from its manifest is refused", async () => {
    const corpus = await smallCorpus();
    appendFileSync(join(corpus, "train.jsonl"), "\n");
    rmSync(join(corpus, "validation.jsonl"));
    expectFault(await train(corpus, temporaryFolder()), 1, /train.jsonl has changed, and validation.jsonl is missing/);
  });

  test("a folder that holds other files is left alone", async () => {
    const corpus = await smallCorpus();
    expectFault(await train(corpus, corpus), 2, /is not empty/);
  });

  test("a corpus is no adapter", async () => {
    expectFault(await new Home().run(["train", "verify", await smallCorpus()]), 1, /of another kind/);
  });
});

describe.skipIf(!PYTHON)("with Python", () => {
  test("a killed run of 4-bit steps resumes to the same adapter, which is verified and merged", async () => {
    const home = new Home();
    const lines = [...echoes("lung liver colon skin"), '{"messages": [', exampleLine("Say it.", "again ".repeat(80))];
    const corpus = await corpusFolder([...lines, ...echoes("blood brain breast throat")], echoes("bone"));
    const settings = "--device cpu --batch 1 --accumulation 1 --length 72 --check-every 2 --learning-rate 1e-3";
    const words = (out: string) => ["train", "adapter", corpus, "--out", out, "--model", MODEL, ...settings.split(" ")];
    const [whole, resumed, merged] = [temporaryFolder(), temporaryFolder(), temporaryFolder()];

    const uninterrupted = await home.succeed([...words(whole), "--json"], { env });
    expect(uninterrupted.stderr).toMatch(/train.jsonl, line 5: skipped/);
    const { run, files }: AdapterManifest = JSON.parse(uninterrupted.stdout);
    expect(run).toMatchObject({ steps: 4, examples: { train: { used: 8, tooLong: 1, broken: 1 } } });
    expect(run.lossAfter).toBeLessThan(run.lossBefore / 2);

    const offline = { env: { ...env, ONCOAGENT_OFFLINE: "1" } };
    const { child, finished } = home.start(words(resumed), offline);
    child.stderr?.on("data", (text) => String(text).includes("Step 2 is saved") && child.kill("SIGKILL"));
    await finished;
    expectFault(await home.run(["train", "verify", resumed]), 1, /unfinished/);
    mkdirSync(join(resumed, "checkpoints/checkpoint-3"));
    writeFileSync(join(resumed, "checkpoints/checkpoint-3/trainer_state.json"), '{"cut');
    const again = await home.json<AdapterManifest>(words(resumed), offline);
    expect(again.run).toMatchObject({ resumedFrom: 2, trainingLoss: run.trainingLoss });
    expect(again.files["adapter_model.safetensors"]).toEqual(files["adapter_model.safetensors"]);

    expect((await home.succeed(["train", "verify", resumed])).stdout).toContain(`onco-tier1=${resumed}`);
    await home.succeed(["train", "merge", resumed, "--out", merged], offline);
    expect(JSON.parse(readFileSync(join(merged, "config.json"), "utf8")).rope_theta).toBe(100_000);
    expect(readFileSync(join(merged, "Modelfile"), "utf8")).toContain("{{ .Prompt }}<|im_end|>\n<|im_start|>assistant");
    expect(existsSync(join(merged, "model.safetensors"))).toBe(true);

    appendFileSync(join(resumed, "adapter_model.safetensors"), "x");
    expectFault(await home.run(["train", "verify", resumed]), 1, /adapter_model.safetensors has changed/);
  }, 900_000);

  test("a tuned embedder loads in the product, as another model", async () => {
    const home = new Home();
    const files = ["colon-cancer.md", "melanoma.md"].map((name) => join(SAMPLE_LIBRARY, name));
    await home.succeed(["library", "add", ...files]);
    const question = "58M, stage III colon cancer, resected. Adjuvant therapy?";
    const held = await home.ask(question, "--tier", "2");
    await home.succeed(["review", "approve", held.id]);
    const words = ["train", "embedder", "--out", temporaryFolder(), "--batch", "8", "--length", "48"];
    const tuned = await home.json<{ forSettings: object; run: { steps: number } }>(words, { env });
    expect(tuned.run.steps).toBeGreaterThan(1);
    expect((await home.succeed(["audit", "export"])).stdout).toMatch(new RegExp(`feedback.exported.*${held.patient}`));

    home.configure(tuned.forSettings);
    expect((await home.run(["search", question])).stderr).toMatch(/library reindex/);
    await home.succeed(["library", "reindex"]);
    expect(firstOptions(await home.ask(question))).toMatch(/FOLFOX|CAPOX/);
  });
});
