// Times the redactor beside its bare model of names, on notes of growing length and on texts that invite backtracking.
// Usage: node bench/consulting/redaction.mjs, after a build.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { encodersFor } from "../../dist/app/oncoagent.js";
import { readSettings } from "../../dist/app/settings/settings.js";
import { openOncoAgent } from "../../dist/index.js";

const SHORT = "Mrs. Vexley, 67F, lung adenocarcinoma with bone mets, EGFR exon 19 deletion. Seen 3/4/25. First line?";
/** An invented note of 100 words. */
const NOTE = `Orrin Quillfeather, MRN 4471902, DOB 04/17/1961, was seen at Fenwold General Hospital on March 4, 2025 by
Dr. Ngozi Marrowby. He has sigmoid adenocarcinoma, pT3N1bM0, with 3/12 nodes involved, resected on 1/14/25. Germline
testing confirmed Lynch syndrome. He returns for cycle 2 of mFOLFOX6, with oxaliplatin at 85 mg/m2. He had cold
sensitivity for four days and mild nausea, controlled with Zofran. There was no fever, mucositis or diarrhoea. ECOG is 1
and Karnofsky 90. CEA fell from 8.2 to 2.1. His daughter Zenobia lives in Toledo, and can be reached on 614-555-0142.
We will continue as planned.\n`;
const REPEATED = ["a", "1", " ", "1 ", "1-", "1/", "a.", "a@", "Aa ", "AAAA, ", "de ", "Dr. ", "MRN ", "王", "www."];
const LENGTHS = [12_500, 50_000];

async function medianMs(work, runs) {
  const times = [];
  for (let run = 0; run < runs; run++) {
    const started = performance.now();
    await work();
    times.push(performance.now() - started);
  }
  return times.toSorted((a, b) => a - b)[Math.floor(runs / 2)];
}

const home = mkdtempSync(join(tmpdir(), "oncoagent-bench-"));
const agent = await openOncoAgent({ home });
const encoders = encodersFor(readSettings(join(home, "settings.json")), {});
try {
  const tagger = await encoders.names();
  await Promise.all([agent.redact(NOTE.repeat(10)), tagger.tag(NOTE.repeat(10))]);
  const notes = [];
  for (const text of [SHORT, ...[3, 12, 72].map((copies) => NOTE.repeat(copies))]) {
    const [ms, bare] = [await medianMs(() => agent.redact(text), 5), await medianMs(() => tagger.tag(text), 5)];
    const words = text.trim().split(/\s+/).length;
    notes.push({ words, ms: Math.round(ms), "bare model, ms": Math.round(bare), ratio: +(ms / bare).toFixed(2) });
  }
  console.table(notes);

  const repeats = [];
  for (const piece of REPEATED) {
    const times = [];
    for (const length of LENGTHS)
      times.push(await medianMs(() => agent.redact(`x${piece.repeat(length / piece.length - 1)}`), 1));
    const columns = LENGTHS.map((length, index) => [`${length} characters, ms`, Math.round(times[index])]);
    repeats.push({ piece, ...Object.fromEntries(columns), growth: +(times[1] / times[0]).toFixed(1) });
  }
  console.table(repeats);
} finally {
  await Promise.all([agent.close(), encoders.close()]);
  rmSync(home, { recursive: true });
}
