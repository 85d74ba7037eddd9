// Makes the library of a SQLite home so many times larger, without embedding anything. Each document gets rivals on the
// same subject, so what a patient's search must read grows as fast as the library. No copy has the title, a heading, a
// long sentence or a vector of another, so nothing that is remembered of one serves the next.
import { join } from "node:path";
import Database from "better-sqlite3";
import { vectorBytes, vectorFromBytes } from "../../dist/storage/sqlite/file.js";
import { chunkTerms } from "../../dist/storage/stores/chunk-terms.js";

/** Each copy's ids lie this far above the last one's. */
const STEP = 1_000_000;

/** A copy's vector has a cosine of about 0.9 with its original. */
const NOISE = 0.5;

const moved = (column) => `${column} + :copy * ${STEP}`;
const renamed = (column) => `${column} || '-' || :copy`;

const CHANGES = {
  documents: { id: renamed("id"), path: renamed("path"), title: "title || ', Edition ' || :copy" },
  sections: { id: moved("id"), document_id: renamed("document_id"), headings: "padded(headings, :copy)" },
  chunks: { id: moved("id"), section_id: moved("section_id"), text: "reworded(text, :copy)" },
  chunk_concepts: { chunk_id: moved("chunk_id") },
  fingerprints: { chunk_id: moved("chunk_id") },
  vectors: { chunk_id: moved("chunk_id"), vector: "perturbed(vector)" },
};

const ORIGINALS = {
  documents: `id IN (SELECT document_id FROM sections WHERE id < ${STEP})`,
  sections: `id < ${STEP}`,
  chunks: `id < ${STEP}`,
};

const copiesOf = (times) => Array.from({ length: times - 1 }, (_, index) => index + 1);

export function multipliedScope({ sectionIds, ...scope }, times) {
  const copies = [0, ...copiesOf(times)];
  return sectionIds
    ? { ...scope, sectionIds: copies.flatMap((copy) => sectionIds.map((id) => id + copy * STEP)) }
    : scope;
}

function padded(headings, copy) {
  return JSON.stringify(JSON.parse(headings).map((heading) => heading + " ".repeat(copy)));
}

/** Each sentence loses a word, and in each copy another, as far as it has enough. */
function reworded(text, copy) {
  return text.replace(/[^\n.]+/g, (sentence) => {
    const words = [...sentence.matchAll(/ (?!not )[a-z]+(?= )/g)];
    const word = words[copy % words.length];
    return word ? sentence.slice(0, word.index) + sentence.slice(word.index + word[0].length) : sentence;
  });
}

function perturbed(bytes) {
  const vector = vectorFromBytes(bytes);
  const width = NOISE * Math.sqrt(12 / vector.length);
  let squares = 0;
  for (let place = 0; place < vector.length; place += 1) {
    vector[place] += (Math.random() - 0.5) * width;
    squares += vector[place] ** 2;
  }
  const length = Math.sqrt(squares);
  for (let place = 0; place < vector.length; place += 1) vector[place] /= length;
  return vectorBytes(vector);
}

function copying(database, table) {
  const values = database.pragma(`table_info(${table})`).map(({ name }) => CHANGES[table][name] ?? name);
  const isOriginal = ORIGINALS[table] ?? `chunk_id < ${STEP}`;
  return database.prepare(`INSERT INTO ${table} SELECT ${values} FROM ${table} WHERE ${isOriginal}`);
}

export function multiply({ home }, times) {
  const database = new Database(join(home, "oncoagent.db")).exec("BEGIN");
  for (const change of [padded, reworded, perturbed]) database.function(change.name, change);
  const copied = database.prepare(`SELECT chunks.id, title, headings, text FROM chunks
    JOIN sections ON sections.id = section_id JOIN documents ON documents.id = document_id WHERE chunks.id > ?`);
  const addTerms = database.prepare("INSERT INTO chunk_terms (rowid, headings, body) VALUES (?, ?, ?)");
  for (const copy of copiesOf(times)) {
    for (const table of Object.keys(CHANGES)) copying(database, table).run({ copy: BigInt(copy) });
    for (const { id, title, headings, text } of copied.all(copy * STEP)) {
      const terms = chunkTerms(id, title, { headings: JSON.parse(headings), text });
      addTerms.run(BigInt(id), terms.headings, terms.body);
    }
  }
  database.exec("COMMIT").close();
}
