import type { Command } from "commander";
import { withJson } from "../shell/options.js";

const corpus = () => import("./corpus.js");

function withWorkingFolder(command: Command): Command {
  return command
    .requiredOption("--out <folder>", "the working folder, from which an interrupted run goes on")
    .option("--concurrency <number>", "how many cases are in hand at once (default: 4)")
    .option("--context-tokens <number>", "the context of the tier that will be tuned (default: Tier 1's)");
}

export function addCorpusCommands(group: Command): void {
  withWorkingFolder(withJson(group, "generate", "write cases from the library, and keep those that pass the critic"))
    .option("--cases <number>", "how many to try (default: 1000)")
    .option("--seed <number>", "another seed gives other cases (default: 1)")
    .action(async (flags) => (await corpus()).generateCases(flags));
  withWorkingFolder(withJson(group, "import <file...>", "take in PMC-Patients, Asclepius or PubMedQA"))
    .option("--check-answers", "keep a record's own answer only if the critic passes it")
    .action(async (files, flags) => (await corpus()).importCases(files, flags));
  withJson(group, "build <folder...>", "remove duplicates and evaluation cases, split, and write a manifest")
    .requiredOption("--out <folder>", "where train.jsonl, validation.jsonl and manifest.json go")
    .option("--exclude <file...>", "cases or exams to keep out, besides the case set that ships")
    .action(async (folders, flags) => (await corpus()).buildCorpus(folders, flags));
}
