// `corpus build` on generated records of real size, beside a peer that only reads, parses, hashes and writes them.
// Then the rate of redaction, which happens before a record is stored, and so is no part of a build.
// Usage: node bench/training/corpus.mjs [--records 266854]. Build first. It needs about 5 GB in the temporary folder.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  appendFileSync,
  createReadStream,
  mkdtempSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { parseArgs } from "node:util";
import { journalPath } from "../../dist/corpus/journal.js";
import { resourcePath } from "../../dist/domain/resources.js";

const { values: flags } = parseArgs({
  options: { records: { type: "string", default: "266854" }, step: { type: "string" }, folder: { type: "string" } },
});

/** In characters, as in examples from the NCI's library. The case is as long as a model is asked to write it. */
const SIZES = { instructions: 1200, passages: 6000, reply: 1500, case: 600 };
const PLANTED_EVERY = 50;

function sampleText() {
  const folder = resourcePath("sample-library");
  const names = readdirSync(folder).filter((name) => name.endsWith(".md"));
  return names.map((name) => readFileSync(join(folder, name), "utf8")).join("\n");
}

/** Passages are slices of the sample library, and a case is its words in any order. One in 50 is a copy, and one nearly. */
function* records(total) {
  const library = sampleText();
  const words = library.match(/[a-z]+/g);
  let state = 1;
  function below(limit) {
    state = (state * 48271) % 2147483647;
    return state % limit;
  }
  const slice = (length) => library.slice(below(library.length - length)).slice(0, length);
  let last;
  for (let index = 0; index < total; index++) {
    const place = index % PLANTED_EVERY;
    if (place === 1) last = { ...last };
    else if (place === 2) last = { ...last, text: `${last.text} today`, reply: slice(SIZES.reply) };
    else {
      let text = "";
      while (text.length < SIZES.case) text += `${words[below(words.length)]} `;
      last = { text, about: `profile ${below(20_000)}`, passages: slice(SIZES.passages), reply: slice(SIZES.reply) };
    }
    const { text, about, passages, reply } = last;
    const messages = [
      { role: "system", content: library.slice(0, SIZES.instructions) },
      { role: "user", content: `${passages}\n<case>\n${text}\n</case>` },
      { role: "assistant", content: reply },
    ];
    const example = { text, about, teacher: "quoting", declines: false, passages: ["Sample"], messages };
    yield { id: `generated:1:${index}`, source: "generated", origin: about, ...example };
  }
}

const STEPS = {
  async build(folder) {
    const { buildCorpus } = await import("../../dist/cli/training/corpus.js");
    await buildCorpus([folder], { out: join(folder, "out") });
  },
  async peer(folder) {
    const out = openSync(join(folder, "out"), "w");
    const hash = createHash("sha256");
    for await (const line of createInterface({ input: createReadStream(journalPath(folder, "generated")) })) {
      const { id, source, messages } = JSON.parse(line);
      const bytes = Buffer.from(`${JSON.stringify({ id, source, messages })}\n`);
      hash.update(bytes);
      appendFileSync(out, bytes);
    }
  },
};

/** Each step has a process of its own, so that the peak of memory is its own. */
function measured(step, folder) {
  const printed = execFileSync(process.execPath, [process.argv[1], "--step", step, "--folder", folder]);
  rmSync(join(folder, "out"), { recursive: true });
  const lines = printed.toString().trim().split("\n");
  const cost = JSON.parse(lines.pop());
  console.log([...lines, `${step}: ${JSON.stringify(cost)}`].join("\n"));
  return cost;
}

/** On the vignettes of a case set, one at a time, after a first one has loaded the model. */
async function redactionRate(folder) {
  const { openOncoAgent } = await import("../../dist/index.js");
  const lines = readFileSync(new URL("../cases/second.jsonl", import.meta.url), "utf8")
    .trim()
    .split("\n");
  const texts = lines.map((line) => JSON.parse(line).turns[0]);
  const agent = await openOncoAgent({ home: join(folder, "home") });
  await agent.redact(texts[0]);
  const startedAt = performance.now();
  for (const text of texts) await agent.redact(text);
  const seconds = (performance.now() - startedAt) / 1000;
  await agent.close();
  const perSecond = (amount) => (amount / seconds).toFixed(1);
  console.log(
    `redaction: ${perSecond(texts.length)} cases and ${perSecond(texts.join("").length)} characters a second`,
  );
}

if (flags.step) {
  await STEPS[flags.step](flags.folder);
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  const [seconds, cpuSeconds] = [process.uptime(), (userCPUTime + systemCPUTime) / 1e6].map((time) => +time.toFixed(1));
  console.log(JSON.stringify({ seconds, cpuSeconds, peakMegabytes: Math.round(maxRSS / 1024) }));
} else {
  const folder = mkdtempSync(join(tmpdir(), "oncoagent-corpus-"));
  try {
    const total = Number(flags.records);
    const path = journalPath(folder, "generated");
    const journal = openSync(path, "w");
    for (const record of records(total)) appendFileSync(journal, `${JSON.stringify(record)}\n`);
    const planted = Math.ceil(total / PLANTED_EVERY);
    console.log(
      `${total} records, ${Math.round(statSync(path).size / 1e6)} MB, with ${planted} copies and as many near ones`,
    );
    const [build, peer] = ["build", "peer"].map((step) => measured(step, folder));
    console.log(`build / peer: ${(build.cpuSeconds / peer.cpuSeconds).toFixed(1)} in CPU time`);
    await redactionRate(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
