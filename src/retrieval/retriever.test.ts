import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { factsOf, fitting, terminology } from "../../test/support/cases.js";
import { placesFrom } from "../app/settings/settings.js";
import type { RedactedText } from "../domain/case/redacted-text.js";
import { OncoAgentError } from "../domain/errors.js";
import { addFiles } from "../library/adding/add.js";
import { Annotator } from "../library/adding/annotate.js";
import { createEncoders } from "../models/encoders.js";
import { modelSettingsSchema } from "../models/settings.js";
import { openEmbeddingCache } from "../storage/sqlite/embedding-cache.js";
import { openSqliteHome } from "../storage/sqlite/open.js";
import { ToolRunner } from "../tools/runner.js";
import { loadCalibration } from "./confidence/confidence.js";
import { fusionSchema } from "./recall/fusion.js";
import { Retriever, type RetrieverParts } from "./retriever.js";

/** An invented hospital's guidelines, in forms other than NCI's. */
const FILES = {
  "lung.md": `# Lung cancer guideline
## Stage I disease
Lobectomy is the standard treatment.
## Metastatic disease, first line
### EGFR-positive tumours
#### Osimertinib
Osimertinib is the preferred treatment.
### EGFR exon 20 insertions
Amivantamab is an option.
### ALK-positive tumours
#### Alectinib
Alectinib is the preferred treatment. In the BEACONLIGHT trial, median progression-free survival was 35 months.
### ROS1-positive tumours
#### Entrectinib
Entrectinib is the preferred treatment.
### All other tumours, without EGFR or ALK alterations
Pembrolizumab plus chemotherapy is recommended.
## Second-line treatment
Docetaxel is recommended.`,
  "handbook.md": `# Oncology handbook
## Melanoma
### Metastatic disease
Nivolumab is the standard treatment.
## Nausea
Olanzapine is effective for breakthrough nausea after chemotherapy.
## Peripheral neuropathy
### Assessment
Burning and tingling of the feet are common after paclitaxel, and are graded at each visit.
### Management
Duloxetine is effective for chemotherapy-induced peripheral neuropathy.`,
  "bowel.md": "# Colorectal SACT handbook\n## Palliative pathway\nFOLFIRI is the standard treatment.",
  "breast.md": "# Breast cancer treatment\n## Stage II\nTamoxifen is the standard treatment.",
  "pregnancy.md": "# Breast cancer treatment during pregnancy\n## Therapy\nDoxorubicin may be used.",
  "agnostic.md": "# Agnostic therapies\n## NTRK fusion-positive solid tumors\nLarotrectinib is the standard treatment.",
  "children.md": "# Childhood melanoma treatment\n## Metastatic disease\nIpilimumab is the standard treatment.",
  "protocol-17.txt":
    "For metastatic pancreatic cancer, FOLFIRINOX is the standard treatment. Review it every eight weeks.",
};

const folder = mkdtempSync(join(tmpdir(), "retriever-"));
const stores = openSqliteHome(join(folder, "home"));
const { env } = process;
const encoders = createEncoders({
  settings: modelSettingsSchema.parse({}),
  cacheFolder: placesFrom(env).cache,
  offline: false,
  env,
});
let parts: RetrieverParts;

beforeAll(async () => {
  const [embedder, reranker] = [await encoders.embedder(), await encoders.reranker()];
  const cache = openEmbeddingCache(join(folder, "cache"));
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(folder, name), text);
  const paths = Object.keys(FILES).map((name) => join(folder, name));
  await addFiles(paths, { size: 1200, overlap: 150 }, { store: stores.library, embedder, cache });
  cache.close();
  await new Annotator(stores, terminology).refresh();
  parts = {
    store: stores.library,
    annotations: stores.annotations,
    embedder,
    reranker,
    terminology,
    fitOf: fitting,
    fusion: fusionSchema.parse({}),
    calibration: loadCalibration(),
    runner: new ToolRunner(stores.toolCalls),
    trust: { standing: async (group) => ({ policy: group.firstPolicy(), setAside: null }) },
  };
});

afterAll(async () => {
  await encoders.close();
  await stores.close();
  rmSync(folder, { recursive: true });
});

function retrieve(text: string, changed: Partial<RetrieverParts> = {}) {
  return new Retriever({ ...parts, ...changed }).retrieve(text as RedactedText, factsOf(text));
}

const EGFR = "67F, metastatic lung adenocarcinoma, EGFR L858R, ALK negative, untreated. First line?";

describe("with the real encoders", () => {
  it.each([
    [EGFR, "Osimertinib"],
    ["67F, metastatic NSCLC, EGFR negative, ALK negative, ROS1 negative. First line?", "Pembrolizumab"],
    ["67F, metastatic NSCLC, progressed on carboplatin. Second line?", "Docetaxel"],
    ["67F, metastatic NSCLC, EGFR exon 20 insertion. First line?", "Amivantamab"],
    ["67F, stage IA NSCLC. Treatment?", "Lobectomy"],
    ["50M, metastatic melanoma. Treatment?", "Nivolumab"],
    ["9-year-old boy, metastatic melanoma. Treatment?", "Ipilimumab"],
    ["70M, metastatic pancreatic cancer. Treatment?", "FOLFIRINOX"],
    ["70M, metastatic colon cancer, NTRK fusion, progressed on FOLFIRI. Next?", "Larotrectinib"],
    ["70M, metastatic colon cancer. Treatment?", "FOLFIRI "],
    ["33F, stage II breast cancer. Treatment?", "Tamoxifen"],
    ["33F, 19 weeks pregnant, stage II breast cancer. Treatment?", "Doxorubicin"],
    ["What helps breakthrough nausea after chemotherapy?", "Olanzapine"],
    ["What was median PFS with alectinib in the BEACONLIGHT trial?", "35 months"],
    ["BEACONLIGHT: median PFS?", "35 months"],
    ["Burning feet since paclitaxel. Which drug helps?", "Duloxetine"],
  ])("%j leads to %s", async (text, expected) => {
    const { evidence, confidence, flags } = await retrieve(text);
    expect(evidence[0]?.text).toContain(expected);
    expect(confidence).toBeGreaterThan(0.3);
    expect(confidence).toBeLessThanOrEqual(1);
    expect(flags).toEqual([]);
  });

  it("keeps out the passages for other patients, and says why", async () => {
    const { evidence, notApplicable } = await retrieve(EGFR);
    expect(evidence.map(({ text }) => text).join()).not.toMatch(/Alectinib|Lobectomy|Docetaxel|Pembrolizumab/);
    expect(notApplicable).toEqual([
      { name: "Alectinib", reason: "For ALK-positive disease; this tumour is ALK-negative." },
    ]);
  });

  it("asks for the biomarkers on which options depend", async () => {
    const { missing } = await retrieve("67F, metastatic NSCLC. First line?");
    expect(missing.join()).toContain("EGFR, ALK, ROS1");
  });

  it.each([
    ["How do I descale a kettle?", "out_of_scope"],
    ["Best drug for morning nausea in pregnancy?", "out_of_scope"],
    ["My cat has metastatic melanoma. Treatment?", "out_of_scope"],
    ["How well does zanvotinib work in lung cancer?", "not_in_library"],
    ["What did the MOONRAKER trial show in lung cancer?", "not_in_library"],
    ["70M, metastatic prostate cancer. Treatment?", "no_evidence"],
  ])("declines %j as %s", async (text, code) => {
    expect(await retrieve(text)).toMatchObject({ declined: { code }, evidence: [] });
  });

  it.each([
    ["What dose of olanzapine for breakthrough nausea?", "the dose of olanzapine"],
    ["Can olanzapine tablets be crushed for nausea after chemotherapy?", "preparation or storage with olanzapine"],
    ["How well does histotripsy work in lung cancer?", "histotripsy"],
  ])("declines %j, and says that it lacks %s", async (text, missing) => {
    const { declined } = await retrieve(text);
    expect(declined).toEqual({ code: "not_in_library", message: expect.stringContaining(missing) });
  });

  it("rewrites the query once, and only once, when too few passages pass", async () => {
    expect((await retrieve("70M, metastatic prostate cancer. Treatment?")).queries).toHaveLength(2);
  });

  it("measures the gate against this library, and keeps it", async () => {
    await retrieve(EGFR);
    expect((await stores.library.index())?.gate).toBeGreaterThan(0.5);
  });
});

describe("with a model at fault", () => {
  const down = () => Promise.reject(new OncoAgentError("model_unavailable", "It is down."));

  it("goes on by words alone without the embedder, and says so", async () => {
    const embedder = { identity: parts.embedder.identity, embed: down };
    const { evidence, flags } = await retrieve(EGFR, { embedder });
    expect(evidence[0]?.text).toContain("Osimertinib");
    expect(flags).toEqual([expect.stringContaining("embedder was down")]);
    expect((await retrieve("How do I descale a kettle after chemotherapy?", { embedder })).declined).not.toBeNull();
  });

  it.each([
    [{ reading: [], missingVectors: 3 }, ["still being indexed, with 3 passages left"]],
    [{ reading: [["/private"]], missingVectors: 1 }, ["still being added", "still being indexed"]],
  ])("uses no vector while the library is unfinished, and says so: %j", async (unfinished, words) => {
    const store = Object.assign(Object.create(parts.store), {
      unfinished: async () => unfinished,
      searchVectors: down,
    });
    const said = words.map((part) => expect.stringContaining(part));
    const { evidence, flags } = await retrieve(EGFR, { store });
    expect(evidence[0]?.text).toContain("Osimertinib");
    expect(flags).toEqual(said);
    expect(flags.join()).not.toContain("/private");
    const { declined } = await retrieve("How do I descale a kettle after chemotherapy?", { store });
    expect(declined?.message).toContain(flags.join(" "));
    const [passage] = await new Retriever({ ...parts, store }).search(EGFR as RedactedText, factsOf(EGFR));
    expect(passage?.cautions).toEqual(said);
  });

  it("goes on without the reranker, and says so", async () => {
    const { evidence, flags } = await retrieve(EGFR, { reranker: { identity: parts.reranker.identity, score: down } });
    expect(evidence[0]?.text).toContain("Osimertinib");
    expect(flags).toEqual([expect.stringContaining("reranker was down")]);
  });

  it("goes on without one retriever, and says so in an answer and in a decline", async () => {
    const store = Object.assign(Object.create(parts.store), { searchText: down });
    const { evidence, flags, weighed } = await retrieve(EGFR, { store });
    expect(evidence[0]?.text).toContain("Osimertinib");
    expect(flags).toEqual([expect.stringContaining("(BM25) failed")]);
    expect(weighed?.weights).toEqual({ "search-vector": 0.5, "search-concepts": 0.5 });
    const { declined } = await retrieve("60M, stage II thymoma, untreated. Treatment?", { store });
    expect(declined?.message).toContain("(BM25) failed");
    const told: string[] = [];
    await new Retriever({ ...parts, store }).search(EGFR as RedactedText, factsOf(EGFR), "clinician", (line) =>
      told.push(line),
    );
    expect(told).toEqual(flags);
  });

  it("does not trust its confidence under another reranker", async () => {
    const { flags } = await retrieve(EGFR, { calibration: { ...parts.calibration, reranker: "another" } });
    expect(flags).toEqual([expect.stringContaining("calibrated for another")]);
  });

  it("refuses to search with another embedder than the index's", async () => {
    const embedder = { ...parts.embedder, identity: { name: "other", version: "other" } };
    await expect(retrieve(EGFR, { embedder })).rejects.toMatchObject({ code: "embedder_changed" });
  });
});
