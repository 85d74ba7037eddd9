import { existsSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { packageVersion } from "../app/version.js";
import { OncoAgentError } from "../domain/errors.js";
import { EvaluationSets } from "./evaluation-overlap.js";
import { JOURNALS, journalPath } from "./journal.js";
import { jsonLinesOf, type OnBroken, unreadable } from "./lines.js";
import { NearDuplicates } from "./near-duplicates.js";
import { type CorpusRecord, type Counts, count, LICENCES, recordSchema, type Source, sha256 } from "./record.js";
import { wordsOf } from "./shingles.js";
import { type FileSummary, SplitFile } from "./split-file.js";

const VALIDATION_SHARE = 0.1;

type Kept = Exclude<CorpusRecord, { dropped: string }>;

interface SourceSummary {
  licence: string;
  train: number;
  validation: number;
  /** Of those, the examples whose reply is to decline. */
  declines: number;
  teachers: Counts;
  /** The examples that quote passages under each publisher's terms. */
  passageLicences: Counts;
  dropped: Counts;
}

export interface Manifest {
  oncoagent: string;
  files: Record<"train.jsonl" | "validation.jsonl", FileSummary>;
  sources: Partial<Record<Source, SourceSummary>>;
  /** Over all sources, by reason. */
  dropped: Counts;
  brokenLines: number;
  excluded: { file: string; entries: number }[];
}

interface Building {
  out: string;
  /** Files of cases and exams. */
  exclude: readonly string[];
  onBroken: OnBroken;
}

/** By the source case alone, so that no example changes sides as the corpus grows. */
function splitOf(origin: string): "train" | "validation" {
  return sha256(origin).readUInt32BE() / 2 ** 32 < VALIDATION_SHARE ? "validation" : "train";
}

function journalsIn(folder: string): string[] {
  const paths = JOURNALS.map((name) => journalPath(folder, name)).filter((path) => existsSync(path));
  if (paths.length === 0) throw unreadable(folder, "it is no folder that corpus generate or corpus import wrote");
  return paths;
}

/** Says why an example is dropped, or else remembers it. The first of its kind stays. */
function createSieve(evaluation: EvaluationSets): (record: Kept) => string | null {
  const hashes = new Set<string>();
  const near = new NearDuplicates();
  return ({ origin, text, about, declines, messages }) => {
    const words = wordsOf(text);
    if (evaluation.overlap(origin, words)) return "It overlaps an evaluation set.";
    const hash = sha256(messages.map(({ content }) => content).join("\0")).toString("latin1");
    if (hashes.has(hash)) return "It is an exact duplicate.";
    hashes.add(hash);
    return near.add(words, `${about} ${declines}`) ? null : "It is a near duplicate.";
  };
}

function emptySummary(source: Source): SourceSummary {
  const licence = LICENCES[source];
  return { licence, train: 0, validation: 0, declines: 0, teachers: {}, passageLicences: {}, dropped: {} };
}

/** One pass over the working folders. Memory holds hashes, and no text. */
export async function build(folders: readonly string[], { out, exclude, ...options }: Building): Promise<Manifest> {
  const journals = folders.flatMap(journalsIn);
  const counts: Omit<Manifest, "oncoagent" | "files"> = { sources: {}, dropped: {}, brokenLines: 0, excluded: [] };
  const onBroken: OnBroken = (broken) => {
    counts.brokenLines++;
    options.onBroken(broken);
  };
  const evaluation = new EvaluationSets();
  for (const file of exclude)
    counts.excluded.push({ file: basename(file), entries: await evaluation.read(file, onBroken) });
  const reasonToDrop = createSieve(evaluation);
  const files = {
    train: new SplitFile(join(out, "train.jsonl")),
    validation: new SplitFile(join(out, "validation.jsonl")),
  };

  function take(record: CorpusRecord): void {
    const { id, source } = record;
    const summary = counts.sources[source] ?? emptySummary(source);
    counts.sources[source] = summary;
    const reason = "dropped" in record ? record.dropped : reasonToDrop(record);
    if (reason) for (const dropped of [summary.dropped, counts.dropped]) count(dropped, reason);
    if (reason || "dropped" in record) return;
    const split = splitOf(record.origin);
    files[split].write({ id, source, messages: record.messages });
    summary[split]++;
    summary.declines += Number(record.declines);
    count(summary.teachers, record.teacher);
    for (const terms of record.passages) count(summary.passageLicences, terms);
  }

  try {
    for (const path of journals) for await (const { value } of jsonLinesOf(path, recordSchema, onBroken)) take(value);
    if (files.train.records + files.validation.records === 0)
      throw new OncoAgentError("invalid_argument", "No example is left to write. Generate or import more cases.");
    const written = { "train.jsonl": files.train.finish(), "validation.jsonl": files.validation.finish() };
    const manifest = { oncoagent: packageVersion(), files: written, ...counts };
    writeFileSync(join(out, "manifest.json"), `${JSON.stringify(manifest, null, 2)}\n`);
    return manifest;
  } finally {
    files.train.close();
    files.validation.close();
  }
}
