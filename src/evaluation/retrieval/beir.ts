import { statSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Home } from "../../app/home.js";
import type { OpenOptions } from "../../app/types/public.js";
import { unreadable } from "../../corpus/lines.js";
import { withHeadings } from "../../domain/library/document.js";
import { sizeProblem } from "../../library/formats/formats.js";
import { type Reading, setOf } from "../runs/case-file.js";
import { readThread } from "../runs/dry-run.js";
import { rehearse, searchSetup } from "../runs/rehearsal.js";
import { scoreResumably } from "../runs/resumable.js";
import { type Measured, Scorecard, type ScoredCase } from "../runs/run.js";
import { copyCorpus, type JudgedQuery, readJudgedQueries } from "./beir-folder.js";
import { ndcg, reciprocalRank, scoreConcepts } from "./ranking-figures.js";

const DEPTH = 10;

/** A document ranks where its best passage does. */
async function scoreQuery({ parts }: Home, query: JudgedQuery): Promise<ScoredCase> {
  const { text, facts } = await readThread([query.text], parts);
  const chunks = await (await parts.drafting()).retriever.ranked(text, facts);
  const documents = [...new Set(chunks.flatMap(({ origin }) => origin?.record ?? []))].slice(0, DEPTH);

  const grades = new Map(query.grades);
  const found = documents.map((id) => grades.get(id) ?? 0);
  const wanted = query.grades.filter(([, grade]) => grade > 0).map(([id]) => id);
  const missed = wanted.filter((id) => !documents.includes(id));
  const hits = wanted.length - missed.length;
  const card = new Scorecard();
  card.add("ndcgAt10", ndcg(found, [...grades.values()], DEPTH));
  card.add("recallAt10", hits / (wanted.length || 1));
  card.add("precisionAt10", hits / DEPTH);
  card.add("mrrAt10", reciprocalRank(found.map((grade) => grade > 0)));
  const shown = chunks.filter(({ origin }) => documents.includes(origin?.record ?? ""));
  const texts = shown.map((chunk) => withHeadings("", chunk));
  scoreConcepts(card, { ...facts, cancer: null }, texts, parts.reading().vocabulary);
  const misses = missed.length > 0 ? [`did not find ${missed.slice(0, DEPTH).join(", ")}`] : [];
  return { id: query.id, scores: card.scores, misses, turns: [text], answer: documents.join(", ") };
}

/** Indexes the folder's corpus in a library of its own, which is thrown away. The embedding cache keeps the vectors. */
export async function measureBeir(
  folder: string,
  split: string,
  reading: Reading,
  options: OpenOptions,
): Promise<Measured> {
  const { queries, notes } = await readJudgedQueries(folder, split, reading);
  const corpus = join(folder, "corpus.jsonl");
  const tooLarge = sizeProblem(corpus, statSync(corpus, { throwIfNoEntry: false })?.size ?? 1);
  if (tooLarge) throw unreadable(corpus, tooLarge);

  async function measure(home: Home, scratch: string): Promise<Measured> {
    const copy = join(scratch, "corpus.jsonl");
    const ids = await copyCorpus(corpus, copy, reading.onBroken);
    const [added] = await home.library(home.operator).add([copy]);
    if (added?.outcome !== "added") throw unreadable(corpus, added?.note ?? "it could not be indexed");
    if (added.note) notes.push(`Of the corpus, ${added.note}.`);
    const absent = queries.flatMap(({ grades }) => grades).filter(([id, grade]) => grade > 0 && !ids.has(id));
    if (absent.length > 0)
      notes.push(`Relevant documents that the corpus lacks, which count as missed: ${absent.length}.`);

    const set = setOf(`${resolve(folder)} (${split})`, queries);
    const run = { kind: "retrieval on BEIR", set, setup: await searchSetup(home) };
    const resuming = { ...options, home: home.places.home };
    return { ...run, notes, cases: await scoreResumably(run, queries, (query) => scoreQuery(home, query), resuming) };
  }
  return rehearse(options, measure, ["concepts", "trust"]);
}
