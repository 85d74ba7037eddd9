// Compares the built-in interactions with a table, for the 50 anticancer drugs that a folder of summaries names most.
// Usage: node bench/tools/interactions.mjs TABLE.csv SUMMARIES, after a build. It prints counts, and none of the table's rows.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { drugsIn } from "../../dist/domain/library/vocabulary.js";
import { loadVocabulary } from "../../dist/terminology/core-vocabulary.js";
import { readInteractionTable } from "../../dist/tools/medicines/checks.js";
import { drugNamed } from "../../dist/tools/medicines/drug.js";
import { interactionOf } from "../../dist/tools/medicines/interactions.js";

const MOST_NAMED = 50;
const [table, folder] = process.argv.slice(2);
const vocabulary = loadVocabulary();

function mostNamed() {
  const counts = new Map();
  for (const file of readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".md"))) {
    for (const { id, name } of drugsIn(readFileSync(join(folder, file), "utf8"), vocabulary)) {
      if (vocabulary.isA(id, "systemic-therapy"))
        counts.set(name.toLowerCase(), (counts.get(name.toLowerCase()) ?? 0) + 1);
    }
  }
  const ranked = [...counts].sort((first, second) => second[1] - first[1]);
  return ranked.slice(0, MOST_NAMED).map(([name]) => name);
}

const top = mostNamed();
const { pairs, skipped } = await readInteractionTable(table);
const listed = new Set(pairs.flatMap(({ first, second }) => [first, second]));
const drugs = new Map([...listed].map((name) => [name, drugNamed(name, vocabulary)]));
const isKnown = (name) => drugs.get(name).coverage !== "none";
const ourRating = ({ first, second }) => interactionOf(drugs.get(first), drugs.get(second))?.severity;

function found(rows) {
  const ratings = rows.map(ourRating);
  const share = (test) => Number((ratings.filter(test).length / rows.length).toFixed(3));
  return { pairs: rows.length, atAnySeverity: share(Boolean), asMajor: share((rating) => rating === "major") };
}

/** How the table rates our major pairs, among the drugs that it names. */
function theirRatings() {
  const theirs = new Map(pairs.map(({ first, second, severity }) => [`${first}\n${second}`, severity]));
  const others = [...listed].filter(isKnown);
  const keys = top
    .filter((name) => listed.has(name))
    .flatMap((name) => others.map((other) => [name, other].sort().join("\n")));
  const counts = { ours: 0, major: 0, moderate: 0, minor: 0, unknown: 0, absent: 0 };
  for (const key of new Set(keys)) {
    const [first, second] = key.split("\n");
    if (first === second || ourRating({ first, second }) !== "major") continue;
    counts.ours += 1;
    counts[theirs.get(key) ?? "absent"] += 1;
  }
  return counts;
}

const major = pairs.filter(
  ({ first, second, severity }) => severity === "major" && (top.includes(first) || top.includes(second)),
);
const print = (label, figures) => console.log(label, JSON.stringify(figures));
print("table", {
  pairs: pairs.length,
  skipped: skipped.length,
  drugs: listed.size,
  known: [...listed].filter(isKnown).length,
});
print("most named", { drugs: top.length, notInTable: top.filter((name) => !listed.has(name)) });
print("its major pairs", found(major));
print("of which both drugs are known", found(major.filter(({ first, second }) => isKnown(first) && isKnown(second))));
print("our major pairs, as it rates them", theirRatings());
