// Precision and recall of disease linking on the NCBI disease corpus, in PubTator format.
// Usage: node bench/library/linking.mjs CORPUS [TERMINOLOGY_PATH...]
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openOncoAgent } from "../../dist/index.js";

const [corpus, ...terminologies] = process.argv.slice(2);
const DISEASE_KINDS = ["cancer", "finding"];

function parseAbstract(block) {
  const [title, body, ...rows] = block.split("\n");
  const mentions = rows.map((row) => {
    const [, start, end, , , ids] = row.split("\t");
    const codes = ids.split(/[|+]/).map((id) => (id.includes(":") ? id.trim() : `MESH:${id.trim()}`));
    return { start: Number(start), end: Number(end), codes };
  });
  return { text: [title, body].map((line) => line.replace(/^\d+\|[ta]\|/, "")).join(" "), mentions };
}

async function predict({ terminology }, text) {
  const found = [];
  for (const { id, kind, start, end } of (await terminology.link(text)).mentions) {
    if (!DISEASE_KINDS.includes(kind)) continue;
    const entry = (await terminology.lookUp(id)).find((candidate) => candidate.id === id);
    found.push({ start, end, codes: entry.codes });
  }
  return found;
}

const sameSpan = (one, other) => one.start === other.start && one.end === other.end;
const CRITERIA = {
  "exact span": sameSpan,
  "overlapping span": (one, other) => one.start < other.end && other.start < one.end,
  // Right if any of the concept's MeSH and OMIM cross-references is among the mention's.
  "exact span and id": (one, other) => sameSpan(one, other) && one.codes.some((code) => other.codes.includes(code)),
};

function score(abstracts, agree) {
  const share = (side, other) => {
    const hits = abstracts.flatMap((abstract) =>
      abstract[side].map((one) => abstract[other].some((next) => agree(one, next))),
    );
    return hits.filter(Boolean).length / hits.length;
  };
  const [precision, recall] = [share("found", "mentions"), share("mentions", "found")];
  const f1 = (2 * precision * recall) / (precision + recall) || 0;
  return `P ${precision.toFixed(3)}  R ${recall.toFixed(3)}  F1 ${f1.toFixed(3)}`;
}

const home = mkdtempSync(join(tmpdir(), "oncoagent-bench-"));
const agent = await openOncoAgent({ home });
try {
  if (terminologies.length > 0) await agent.terminology.import(terminologies);
  const abstracts = readFileSync(corpus, "utf8").trim().split(/\n\n+/).map(parseAbstract);
  for (const abstract of abstracts) abstract.found = await predict(agent, abstract.text);
  console.log(`${abstracts.length} abstracts, ${abstracts.flatMap(({ mentions }) => mentions).length} mentions`);
  const halves = {
    all: abstracts,
    odd: abstracts.filter((_, index) => index % 2 === 0),
    even: abstracts.filter((_, index) => index % 2 === 1),
  };
  for (const [criterion, agree] of Object.entries(CRITERIA)) {
    for (const [half, some] of Object.entries(halves))
      console.log(criterion.padEnd(18), half.padEnd(5), score(some, agree));
  }
} finally {
  await agent.close();
  rmSync(home, { recursive: true, force: true });
}
