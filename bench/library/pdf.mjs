// Adds copies of the PDFs in a folder to a new home, as `library add` does, but with an embedder that costs nothing.
// The peer is PDFium's plain text of the same files, on one core. Memory and CPU time are read from Linux's /proc.
// Usage: node bench/library/pdf.mjs FOLDER [--count 138]
import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

const options = { count: { type: "string", default: "138" }, run: { type: "string" } };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const [folder] = positionals;
if (!folder) throw new Error("Usage: node bench/library/pdf.mjs FOLDER [--count 138]");

const DIMENSIONS = 384;
const TICKS_A_SECOND = 100;
const rounded = (number) => Math.round(number * 10) / 10;
const pdfsIn = (path) => readdirSync(path).flatMap((name) => (name.endsWith(".pdf") ? [join(path, name)] : []));

/** Each runs in a process of its own, and is timed from its start. */
const RUNS = {
  async product() {
    const { Home } = await import("../../dist/app/home.js");
    const home = await Home.open({ databaseUrl: null, home: join(folder, "home") });
    const vectorOf = (text) =>
      new Float32Array(DIMENSIONS).fill(1, text.length % DIMENSIONS, (text.length % DIMENSIONS) + 1);
    const embedder = { identity: { name: "none", version: "none" }, embed: async (texts) => texts.map(vectorOf) };
    home.encoders.embedder = async () => embedder;
    const library = home.library(home.operator);
    const missed = (await library.add([join(folder, "files")])).filter(({ outcome }) => outcome !== "added");
    if (missed.length > 0) throw new Error(`Not added: ${JSON.stringify(missed)}`);
    const documents = await library.list();
    await home.close();
    return { documents: documents.length, passages: documents.reduce((sum, { passages }) => sum + passages, 0) };
  },

  async peer() {
    const { withPage, withPdf } = await import("../../dist/library/formats/pdf/pdfium.js");
    const counts = { pages: 0, characters: 0 };
    const textOf = (call, page) => {
      const text = call.FPDFText_LoadPage(page);
      const length = call.FPDFText_CountChars(text);
      const buffer = call.malloc(length * 2 + 2);
      counts.characters += call.FPDFText_GetText(text, 0, length, buffer);
      counts.pages += 1;
      call.free(buffer);
      call.FPDFText_ClosePage(text);
    };
    for (const path of pdfsIn(join(folder, "files"))) {
      await withPdf(readFileSync(path), (pdfium, document) => {
        for (let page = 1; page <= pdfium.call.FPDF_GetPageCount(document); page += 1) {
          withPage(pdfium, document, page, (handle) => textOf(pdfium.call, handle));
        }
      });
    }
    return counts;
  },
};

/** The CPU time and the peak memory of a process and of each under it. */
function usageOf(pid) {
  try {
    const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ");
    const peak = Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1] ?? 0) / 1024;
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").split(" ").filter(Boolean);
    return [
      { pid, seconds: (Number(fields[11]) + Number(fields[12])) / TICKS_A_SECOND, peak },
      ...children.flatMap(usageOf),
    ];
  } catch {
    // It has ended.
    return [];
  }
}

async function measure(run, scratch) {
  const start = performance.now();
  const env = { ...process.env, ONCOAGENT_CACHE: join(scratch, "cache") };
  const child = fork(fileURLToPath(import.meta.url), [scratch, "--run", run], { env });
  const cpu = new Map();
  let megabytes = 0;
  const sample = () => {
    const usage = usageOf(child.pid);
    for (const { pid, seconds } of usage) cpu.set(pid, seconds);
    megabytes = Math.max(
      megabytes,
      usage.reduce((sum, { peak }) => sum + peak, 0),
    );
  };
  const timer = setInterval(sample, 100);
  const [counts] = await Promise.race([once(child, "message"), once(child, "exit")]);
  const seconds = (performance.now() - start) / 1000;
  clearInterval(timer);
  if (!child.connected) throw new Error(`The ${run} failed.`);
  sample();
  child.disconnect();
  await once(child, "exit");
  const cpuSeconds = [...cpu.values()].reduce((sum, own) => sum + own, 0);
  const cpuByProcess = [...cpu.values()].map(rounded);
  return {
    ...counts,
    seconds: rounded(seconds),
    cpuSeconds: rounded(cpuSeconds),
    cpuByProcess,
    megabytes: Math.round(megabytes),
  };
}

if (values.run) {
  process.on("disconnect", () => process.exit()).send(await RUNS[values.run]());
} else {
  const samples = pdfsIn(folder).map((path) => readFileSync(path));
  if (samples.length === 0) throw new Error(`${folder} holds no PDF.`);
  const scratch = mkdtempSync(join(tmpdir(), "oncoagent-pdf-"));
  try {
    mkdirSync(join(scratch, "files"));
    for (let copy = 0; copy < Number(values.count); copy += 1) {
      // A comment makes each copy a file of its own, which is not passed over as a duplicate.
      const bytes = Buffer.concat([samples[copy % samples.length], Buffer.from(`\n% copy ${copy}\n`)]);
      writeFileSync(join(scratch, "files", `${String(copy).padStart(4, "0")}.pdf`), bytes);
    }
    const [product, peer] = [await measure("product", scratch), await measure("peer", scratch)];
    const ratio = {
      seconds: rounded(product.seconds / peer.seconds),
      cpu: rounded(product.cpuSeconds / peer.cpuSeconds),
    };
    console.log(JSON.stringify({ cores: availableParallelism(), product, peer, ratio }, null, 2));
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
