// How long `library status` takes in a home of many consultations, after an edit, and after every document is withdrawn.
// Usage: node bench/library/library-status.mjs --home FOLDER [--consultations 100000]. Build first. FOLDER holds a library, and is copied.
import { randomUUID } from "node:crypto";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { Home } from "../../dist/app/home.js";
import { chunksOfDocument } from "../../dist/domain/stores/library-store.js";
import { admit } from "../../dist/library/adding/admission.js";

const { values: flags } = parseArgs({
  options: { home: { type: "string" }, consultations: { type: "string", default: "100000" } },
});
const folder = mkdtempSync(join(tmpdir(), "oncoagent-status-"));
cpSync(flags.home, folder, { recursive: true });
const home = await Home.open({ databaseUrl: null, home: folder, user: "user-0" });
const store = home.stores.library;
const library = home.library(home.operator);

/** Each is served five passages that stand together, and cites three. */
function fill(passages) {
  return home.stores.atomically(async ({ consultations }) => {
    for (let count = 0; count < Number(flags.consultations); count += 1) {
      const [patient, owner] = [`PT-${count}`, `user-${count % 50}`];
      const createdAt = new Date(1.7e12 + count * 6e4).toISOString();
      const first = (count * 7919) % passages.length;
      const evidence = passages.slice(first, first + 5).map((passage, index) => ({ id: `E${index + 1}`, ...passage }));
      const answer = { recommendations: [{ citations: ["E1", "E2", "E3"] }] };
      const record = { case: {}, routing: { tier: 1 }, confidence: 1, answer, evidence };
      await consultations.createPatient(patient, owner, createdAt);
      await consultations.add({ id: randomUUID(), patient, owner, status: "answered", createdAt, ...record });
    }
  });
}

async function measure(label, limit) {
  const [started, used] = [performance.now(), process.cpuUsage()];
  const { total } = (await library.status({ limit })).touched;
  const { user, system } = process.cpuUsage(used);
  const [elapsed, processor] = [performance.now() - started, (user + system) / 1000].map(Math.round);
  console.log(`${label}: ${total} touched, ${elapsed} ms (${processor} ms of processor time)`);
}

try {
  const documents = await store.documents();
  const passages = [];
  for (const { id, version, title, path } of documents) {
    const about = { documentId: id, documentVersion: version, title, source: path };
    for (const { headings, text } of await chunksOfDocument(store, id)) passages.push({ ...about, headings, text });
  }
  await fill(passages);
  await measure("Nothing changed", 50);

  const { embedder } = await store.index();
  for (const document of documents.filter((_, index) => index % 10 === 0)) {
    const stored = await chunksOfDocument(store, document.id);
    const chunks = stored.map((chunk, index) => (index % 10 ? chunk : { ...chunk, text: "Rewritten." }));
    const vectors = await store.vectors(stored.map(({ id }) => id));
    await admit(store, { ...document, version: randomUUID() }, { chunks, vectors, embedder });
  }
  await measure("A tenth of the documents edited", 50);

  for (const { id } of documents) await library.withdraw(id);
  await measure("All withdrawn, the newest 50", 50);
  await measure("All withdrawn, every one", undefined);
} finally {
  await home.close();
  rmSync(folder, { recursive: true, force: true });
}
