// Whole searches in a SQLite home, or in a multiple of its library, and the recall of the search by vectors.
// Usage: node bench/stores/scale.mjs --home FOLDER [--times 10] [--cases 28]. Build first. It works on a copy of the home.
// The cases are spread over the shipped set, and each is searched twice, since what is read of a passage is remembered.
// "own" is the processor time of this process, without the encoders', and so suffers less from a busy machine.
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import Database from "better-sqlite3";
import * as sqliteVec from "sqlite-vec";
import { Home } from "../../dist/app/home.js";
import { readLabelledCases, shippedCases } from "../../dist/evaluation/runs/labelled-cases.js";
import { vectorBytes } from "../../dist/storage/sqlite/file.js";
import { multiply } from "./multiply.mjs";

const text = { type: "string" };
const { values: flags } = parseArgs({
  options: { home: text, times: { ...text, default: "1" }, cases: { ...text, default: "28" } },
});

/** As many as a factual question recalls. */
const NEAREST = 15;

async function timed(home, questions) {
  const [started, used] = [performance.now(), process.cpuUsage()];
  for (const question of questions) await home.consultations(home.operator).search(question);
  const { user, system } = process.cpuUsage(used);
  const each = (milliseconds) => Math.round(milliseconds / questions.length);
  return { clock: each(performance.now() - started), own: each((user + system) / 1e3) };
}

async function recall(home, questions) {
  const database = new Database(join(home.places.home, "oncoagent.db"), { readonly: true });
  sqliteVec.load(database);
  const exact = database
    .prepare(`SELECT chunk_id FROM vectors ORDER BY vec_distance_cosine(vector, ?), chunk_id LIMIT ${NEAREST}`)
    .pluck();
  const found = { first: 0, all: 0 };
  for (const vector of await (await home.encoders.embedder()).embed(questions)) {
    const wanted = exact.all(vectorBytes(vector));
    const nearest = (limit) => home.stores.library.searchVectors(vector, { sample: false }, limit);
    found.first += Number((await nearest(1))[0].id === wanted[0]);
    found.all += (await nearest(NEAREST)).filter(({ id }) => wanted.includes(id)).length;
  }
  database.close();
  const { length } = questions;
  return `the nearest vector ${found.first} of ${length} times, and ${found.all} of the ${length * NEAREST} nearest`;
}

const all = readLabelledCases(shippedCases()).map(({ turns }) => turns.join("\n"));
const step = Math.ceil(all.length / Number(flags.cases));
const questions = all.filter((_, place) => place % step === step - 1);
const folder = mkdtempSync(join(tmpdir(), "oncoagent-scale-"));
try {
  cpSync(flags.home, folder, { recursive: true });
  multiply({ home: folder }, Number(flags.times));
  const home = await Home.open({ home: folder, databaseUrl: null });
  const passages = (await home.stores.library.documents()).reduce((sum, document) => sum + document.passages, 0);
  await home.parts.annotator().refresh();
  console.table({
    "the first, with the models' loading": await timed(home, all.slice(0, 1)),
    "a new case": await timed(home, questions),
    "the same again": await timed(home, questions),
  });
  const memory = Math.round(process.memoryUsage.rss() / 1e6);
  console.log(
    `Milliseconds a search, in ${passages} passages. ${memory} MB of its own. Load ${loadavg()[0].toFixed(1)}`,
  );
  console.log(`Found ${await recall(home, questions)}`);
  await home.close();
} finally {
  rmSync(folder, { recursive: true });
}
