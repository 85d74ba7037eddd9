import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import type { Evaluation } from "../../src/evaluation/fusion/evaluate.js";
import { readPolicy } from "../../src/fusion/policy.js";
import { expectFault, Home } from "../support/home.js";

const HEADER = "truth,tool:<i>sharp</i>,tool:blunt";
const LOG = `${HEADER}\n${"1,0.9,0.4\n0,0.2,0.6\n1,,0.7\n0,0.1,0.3\n0,0.3,0.8\n".repeat(10)}`;

function homeWith(log: string) {
  const home = new Home();
  const path = (name: string) => join(home.folder, name);
  writeFileSync(path("log.csv"), log);
  return { home, path };
}

it("evaluates a log, and writes a report that needs no other file and keeps names as text", async () => {
  const { home, path } = homeWith(LOG);
  const words = ["fusion", "eval", "--log", path("log.csv"), "--report", path("report.html")];
  const { methods, cases } = await home.json<Evaluation>(words);
  expect(cases).toBe(50);
  expect(methods).toMatchObject({
    bestSingle: { accuracy: 0.8, calls: 1 },
    mean: { accuracy: 0.8 },
    majority: { accuracy: 0.8 },
    confidenceWeighted: { accuracy: 0.8 },
    stacking: { accuracy: 1 },
    fusion: { accuracy: 1 },
    oracle: { accuracy: 1 },
  });
  const report = readFileSync(path("report.html"), "utf8");
  expect(report.match(/<svg/g)).toHaveLength(3);
  expect(report).toContain("&lt;i&gt;sharp");
  expect(report).not.toMatch(/<i>|<script|src=|href=|NaN/);
});

it("trains a policy on the simulator, and continues it on a log", async () => {
  const header = "truth,tool:rules:none,tool:rules:viral,tool:rules:bacterial,tool:rules:atypical";
  const { home, path } = homeWith(`${header}\n${"none,0.7,0.1,0.1,0.1\nviral,0.1,0.7,0.1,0.1\n".repeat(25)}`);
  const out = ["--out", path("policy.json")];
  const { stdout } = await home.succeed(["fusion", "train", "--cases", "200", ...out]);
  expect(stdout).toMatch(/only\s+in\s+simulation/);
  await home.succeed(["fusion", "train", "--log", path("log.csv"), "--from", path("policy.json"), ...out]);
  expect(readPolicy(path("policy.json")).trainedOn).toEqual([
    { source: "simulation", episodes: 200, seed: 1 },
    { source: "log", episodes: 50, seed: 1 },
  ]);
});

it("refuses a wrong call or a bad log, and never writes over the log", async () => {
  const { home, path } = homeWith(LOG);
  expectFault(
    await home.run(["fusion", "train", "--log", path("log.csv"), "--out", path("log.csv")]),
    2,
    /it is the log/,
  );
  expectFault(await home.run(["fusion", "eval", "--failure-rate", "30"]), 2, /from 0 to 0.5/);
  expectFault(await home.run(["fusion", "eval", "--log", path("absent.csv")]), 1, /no such file/);
  expect(readFileSync(path("log.csv"), "utf8")).toBe(LOG);
});
