import { type ChildProcess, fork, spawn } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished, test, vi } from "vitest";
import { temporaryFolder } from "../../test/fixtures/models/folders.js";
import { openEncoders } from "../../test/fixtures/models/open-encoders.js";
import { tinyBert } from "../../test/fixtures/models/tiny-bert.js";

vi.mock("node:child_process", { spy: true });

async function openEmbedder() {
  const encoders = openEncoders({ embedder: { folder: temporaryFolder(tinyBert()) } });
  const embedder = await encoders.embedder();
  vi.mocked(fork).mockClear();
  const children = (): ChildProcess[] => vi.mocked(fork).mock.results.map(({ value }) => value);
  return { encoders, embedder, children };
}

/**
 * A program that embeds a text, says so, and never closes. `--input-type` would stop a child that inherited it.
 * It lends its standard output to its children, so that the stream ends only once all of them have.
 */
function startParent(ending: string) {
  const options = {
    settings: { embedder: { folder: temporaryFolder(tinyBert()) }, reranker: "standard" },
    cacheFolder: temporaryFolder(),
    offline: true,
    env: {},
  };
  const program = `
    import processes from "node:child_process";
    import { syncBuiltinESMExports } from "node:module";
    const { fork } = processes;
    processes.fork = (path, options) => fork(path, { ...options, stdio: options.stdio.with(1, "inherit") });
    syncBuiltinESMExports();
    const { createEncoders } = await import("${new URL("../../dist/models/encoders.js", import.meta.url)}");
    const embedder = await createEncoders(${JSON.stringify(options)}).embedder();
    await embedder.embed(["lung"]);
    console.log("embedded");
    ${ending}`;
  const parent = spawn(process.execPath, ["--input-type=module", "--eval", program]);
  onTestFinished(() => void parent.kill("SIGKILL"));
  return parent;
}

test("a process starts at the first text, and is used again", async () => {
  const { embedder, children } = await openEmbedder();
  await embedder.embed([]);
  expect(children()).toHaveLength(0);
  await embedder.embed(["lung"]);
  await embedder.embed(["colon"]);
  expect(children()).toHaveLength(1);
});

test("a call whose process dies fails, and the next call starts another", async () => {
  const { embedder, children } = await openEmbedder();
  const doomed = embedder.embed(["lung"]);
  for (const child of children()) child.kill("SIGKILL");
  await expect(doomed).rejects.toMatchObject({
    code: "model_unavailable",
    message: expect.stringContaining("SIGKILL"),
  });
  expect(await embedder.embed(["lung"])).toHaveLength(1);
});

test("a process that died while idle costs no call", async () => {
  const { embedder, children } = await openEmbedder();
  const before = await embedder.embed(["lung"]);
  await Promise.all(children().map((child) => child.kill("SIGKILL") && once(child, "exit")));
  expect(await embedder.embed(["lung"])).toEqual(before);
});

test("closing ends every process, and cancels the calls that run, wait or come later", async () => {
  const { encoders, embedder, children } = await openEmbedder();
  const calls = Promise.allSettled(Array.from({ length: 6 }, () => embedder.embed(Array(20).fill("lung"))));
  await encoders.close();
  expect(await calls).toMatchObject(Array(6).fill({ reason: { code: "cancelled" } }));
  await expect(embedder.embed(["lung"])).rejects.toMatchObject({ code: "cancelled" });
  expect(new Set(children().map(({ signalCode }) => signalCode))).toEqual(new Set(["SIGKILL"]));
});

test("an idle process does not keep its parent alive", async () => {
  const parent = startParent("");
  parent.stdout.resume();
  expect(await once(parent, "close")).toEqual([0, null]);
});

test("a process ends when its parent is killed", async () => {
  const parent = startParent("setInterval(() => {}, 1000);");
  expect(String(await once(parent.stdout, "data"))).toBe("embedded\n");
  parent.kill("SIGKILL");
  expect(await once(parent, "close")).toEqual([null, "SIGKILL"]);
});
