// Search on SQLite and on PostgreSQL, at a library's own size and at a multiple of it. The searches are those that the
// retriever makes for some cases. stores/multiply.mjs makes the larger library. Each search is timed once, in order,
// since a store remembers what it has read: the first ones pay for that.
// Usage: node bench/stores.mjs --home FOLDER --server URL --work FOLDER [--times 10] [--cases 20] [--processor]. Build first.
// The home is copied into the work folder. URL is a superuser's, on a server for trials: it gets the databases
// oncoagent_bench_N. Both stay, and a second run with the same work folder only measures.
// --processor counts processor time, the server's too, in place of the clock. It suits a busy Linux machine that runs both.
import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { loadavg } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { deserialize, serialize } from "node:v8";
import pg from "pg";
import { moveHome } from "../dist/app/backup/database-move.js";
import { Home } from "../dist/app/home.js";
import { dryRun } from "../dist/evaluation/runs/dry-run.js";
import { readLabelledCases, shippedCases } from "../dist/evaluation/runs/labelled-cases.js";
import { openStores } from "../dist/storage/open-stores.js";
import { multipliedScope, multiply } from "./stores/multiply.mjs";

const text = { type: "string" };
const { values: flags } = parseArgs({
  options: {
    home: text,
    server: text,
    work: text,
    times: { ...text, default: "10" },
    cases: { ...text, default: "20" },
    processor: { type: "boolean" },
  },
});

const SEARCHES = {
  text: ["library", "searchText"],
  phrase: ["library", "findPhrase"],
  vectors: ["library", "searchVectors"],
  concepts: ["annotations", "search"],
};

async function runSql(url, text) {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(text).finally(() => client.end());
}

function placesOf(times) {
  return {
    home: join(flags.work, `home-${times}`),
    databaseUrl: new URL(`oncoagent_bench_${times}`, flags.server).href,
  };
}

async function once(name, make) {
  const file = join(flags.work, name);
  if (!existsSync(file)) writeFileSync(file, serialize(await make()));
  return deserialize(readFileSync(file));
}

async function recordCalls() {
  cpSync(flags.home, placesOf(1).home, { recursive: true });
  const home = await Home.open({ home: placesOf(1).home, databaseUrl: null });
  await home.parts.annotator().refresh();
  const calls = [];
  for (const [kind, [store, method]] of Object.entries(SEARCHES)) {
    const search = home.stores[store][method].bind(home.stores[store]);
    home.stores[store][method] = (...words) => {
      calls.push({ kind, words });
      return search(...words);
    };
  }
  const cases = readLabelledCases(shippedCases()).slice(0, Number(flags.cases));
  for (const { turns } of cases) await dryRun(turns, home.parts);
  await home.close();
  return { calls, cases: cases.length };
}

async function prepare(times) {
  await runSql(flags.server, `DROP DATABASE IF EXISTS oncoagent_bench_${times}`);
  await runSql(flags.server, `CREATE DATABASE oncoagent_bench_${times}`);
  if (times > 1) {
    cpSync(flags.home, placesOf(times).home, { recursive: true });
    multiply(placesOf(times), times);
  }
  await moveHome(placesOf(times));
  await runSql(placesOf(times).databaseUrl, "VACUUM ANALYZE");
}

async function clockOf({ shared }) {
  if (!flags.processor) return () => performance.now();
  // The pool hands out the connection that was used last.
  const { rows = [] } = (await shared?.query("SELECT pg_backend_pid() AS pid")) ?? {};
  return () => {
    const { user, system } = process.cpuUsage();
    return (
      (user + system) / 1e3 +
      sum(rows.map(({ pid }) => Number.parseInt(readFileSync(`/proc/${pid}/schedstat`), 10) / 1e6))
    );
  };
}

async function timed(stores, { kind, words: [wanted, scope, ...rest] }, times) {
  const [store, method] = SEARCHES[kind];
  const now = await clockOf(stores);
  const searched = multipliedScope(scope, times);
  const started = now();
  const found = await stores[store][method](wanted, searched, ...rest);
  return {
    milliseconds: now() - started,
    found: kind === "phrase" ? [JSON.stringify(found)] : found.map(({ id }) => id),
  };
}

const sum = (values) => values.reduce((total, value) => total + value, 0);

function summary(runs, cases) {
  const figures = { calls: runs.length };
  for (const store of ["sqlite", "postgres"]) {
    const times = runs.map((run) => run[store].milliseconds).sort((one, other) => one - other);
    const [median, high] = [0.5, 0.95].map((share) => times[Math.floor(share * times.length)].toFixed(1));
    figures[`${store} median, p95`] = `${median}, ${high}`;
    figures[`${store} a case`] = Math.round(sum(times) / cases);
  }
  const shared = runs.map(({ sqlite, postgres }) => sqlite.found.filter((id) => postgres.found.includes(id)).length);
  return { ...figures, "same results": +(sum(shared) / sum(runs.map(({ sqlite }) => sqlite.found.length))).toFixed(4) };
}

async function measure({ calls, cases }, times) {
  const sqlite = await openStores({ ...placesOf(times), databaseUrl: null });
  const postgres = await openStores(placesOf(times));
  const runs = [];
  for (const call of calls) {
    const name = `${call.kind}, ${call.words[1].sectionIds ? "some sections" : "whole library"}`;
    runs.push({ name, sqlite: await timed(sqlite, call, times), postgres: await timed(postgres, call, times) });
  }
  const passages = sum((await postgres.library.documents()).map((document) => document.passages));
  await Promise.all([sqlite.close(), postgres.close()]);
  const names = [...new Set(runs.map(({ name }) => name))].sort();
  const groups = [...names.map((name) => [name, runs.filter((run) => run.name === name)]), ["all", runs]];
  console.log(
    `${passages} passages, ${cases} cases, in milliseconds${flags.processor ? " of processor time" : ""}. Load ${loadavg()[0].toFixed(1)}`,
  );
  console.table(Object.fromEntries(groups.map(([name, own]) => [name, summary(own, cases)])));
}

const recorded = await once("calls", recordCalls);
for (const times of new Set([1, Number(flags.times)])) {
  await once(`prepared-${times}`, () => prepare(times));
  await measure(recorded, times);
}
