import { statSync } from "node:fs";
import { join } from "node:path";
import { OncoAgentError } from "../../domain/errors.js";
import { resourcePath } from "../../domain/resources.js";
import { measureAnswers, scoreSavedAnswers } from "../../evaluation/answers/answers.js";
import { measureClaims, readClaims } from "../../evaluation/claims.js";
import { measureRedaction } from "../../evaluation/redaction/redaction.js";
import { measureBeir } from "../../evaluation/retrieval/beir.js";
import { measureRetrieval } from "../../evaluation/retrieval/retrieval.js";
import { readCaseFile } from "../../evaluation/runs/case-file.js";
import { labelledCaseSchema, shippedCases } from "../../evaluation/runs/labelled-cases.js";
import { reporting } from "../shell/open-agent.js";
import type { RunFlags } from "./options.js";
import { finishRun } from "./run.js";

const TIERS = { "1": 1, "2": 2 } as const;

interface AnswerFlags extends RunFlags {
  tier?: keyof typeof TIERS;
  outputs?: string;
}

export function answers(given: string | undefined, { tier, outputs, ...flags }: AnswerFlags): Promise<void> {
  const path = given ?? shippedCases();
  return finishRun(flags, [path, outputs], async (reading) => {
    const cases = await readCaseFile(path, labelledCaseSchema, reading);
    if (outputs === undefined) return measureAnswers(cases, tier && TIERS[tier], reporting());
    return scoreSavedAnswers(cases, { ...reading, path: outputs }, reporting());
  });
}

export function retrieval(
  given: string | undefined,
  { split, ...flags }: RunFlags & { split?: string },
): Promise<void> {
  const path = given ?? shippedCases();
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
    const inputs = ["corpus.jsonl", "queries.jsonl"].map((name) => join(path, name));
    return finishRun(flags, inputs, (reading) => measureBeir(path, split ?? "test", reading, reporting()));
  }
  if (split !== undefined) throw new OncoAgentError("invalid_argument", "--split is for a BEIR folder.");
  return finishRun(flags, [path], async (reading) =>
    measureRetrieval(await readCaseFile(path, labelledCaseSchema, reading), reporting()),
  );
}

export function redaction(given: string | undefined, flags: RunFlags): Promise<void> {
  const path = given ?? resourcePath("evaluation/notes.jsonl");
  return finishRun(flags, [path], (reading) => measureRedaction(path, reading, reporting()));
}

export function claims(given: string | undefined, flags: RunFlags): Promise<void> {
  const path = given ?? resourcePath("evaluation/claims.jsonl");
  return finishRun(flags, [path], async (reading) => measureClaims(await readClaims(path, reading), reporting()));
}
