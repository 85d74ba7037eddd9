import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import type * as EntryPoint from "../../src/index.js";
import type { Consultation, OncoAgent } from "../../src/index.js";

const { openOncoAgent }: typeof EntryPoint = await import(new URL("../../dist/index.js", import.meta.url).href);

const year = new Date().getFullYear();
const dated = (age: number, body: string): string => `---\ndate: ${year - age}-01-15\n---\n\n${body}`;

const CIVIC = [
  "molecular_profile|disease|therapies|evidence_type|evidence_direction|evidence_level|significance|evidence_statement|evidence_id|citation|source_type|citation_id",
  "BRAF V600E|Melanoma|Vemurafenib|Predictive|Supports|A|Sensitivity/Response|Most invented patients responded.|1|Moss et al., 2020|PubMed|101",
  "BRAF V600E|Melanoma|Sorafenib|Predictive|Does Not Support|B|Sensitivity/Response|Sorafenib is the standard treatment, some had thought.|2|||",
  "BRAF V600E|Melanoma|Dasatinib|Predictive|Supports|D|Sensitivity/Response|Dasatinib is effective in cells.|3|||",
  "BRAF V600E|Melanoma|Imatinib|Predictive|Supports|B|Resistance|Tumours grew on imatinib.|4|||",
  "BRAF K601E|Melanoma|Trametinib|Predictive|Supports|B|Sensitivity/Response|Some invented patients responded.|5|||",
];

/** All invented. */
const FILES = {
  "north.md": dated(
    1,
    `# North colon cancer guideline
## Stage III, adjuvant therapy
FOLFOX is recommended (category 1). Capecitabine is also recommended.
## Metastatic disease, first line
FOLFIRI plus bevacizumab is recommended [I, A].
## Metastatic disease, later lines
Regorafenib is recommended. Give regorafenib 160 mg daily.`,
  ),
  "south.md": dated(
    2,
    `# South colon cancer pathway
## Stage II, adjuvant therapy
FOLFOX is not recommended.
## Stage III, adjuvant therapy
Capecitabine should not be used in patients with dMMR tumours.
## Metastatic disease, first line
Bevacizumab is not recommended.
## Metastatic disease, later lines
The dose of regorafenib is 120 mg daily.`,
  ),
  "kidney.md": dated(9, "# Renal cell cancer guideline\n## Metastatic disease\nSunitinib is the standard treatment."),
  "pancreas-a.md": dated(1, "# Pancreatic cancer guideline\n## Metastatic disease\nFOLFIRINOX is recommended."),
  "pancreas-b.md": dated(1, "# Pancreatic cancer pathway\n## Metastatic disease\nGemcitabine is recommended."),
  "lung-new.md": dated(0, "# Lung cancer pathway\n## Metastatic disease\nPemetrexed is recommended."),
  "lung-old.md": dated(11, "# Lung cancer guideline\n## Metastatic disease\nVinorelbine is recommended."),
  "melanoma.md": dated(1, "# Melanoma guideline\n## Metastatic disease\nNivolumab is the standard treatment."),
  "leaflet.md": dated(1, "# Scalp cooling\n## Hair loss\nScalp cooling can reduce hair loss during chemotherapy."),
  "herceptin.md": dated(
    1,
    `# HERCEPTIN (trastuzumab) for intravenous use
## 2 DOSAGE AND ADMINISTRATION
### 2.2 Recommended Doses
Metastatic Breast Cancer

- Give 4 mg/kg, then 2 mg/kg weekly.

Metastatic Gastric Cancer

- Give 8 mg/kg, then 6 mg/kg every three weeks.
## 4 CONTRAINDICATIONS
None.`,
  ),
  "qlex.md": dated(
    1,
    `# KEYTRUDA QLEX (pembrolizumab and berahyaluronidase alfa) for subcutaneous use
## 2 DOSAGE AND ADMINISTRATION
The recommended dose is 395 mg subcutaneously every 3 weeks.`,
  ),
  "civic.tsv": CIVIC.join("\n").replaceAll("|", "\t"),
};

const folder = mkdtempSync(join(tmpdir(), "mixed-"));
const pathOf = (name: string): string => join(folder, name);
let agent: OncoAgent;

beforeAll(async () => {
  for (const [name, text] of Object.entries(FILES)) writeFileSync(pathOf(name), text);
  agent = await openOncoAgent({ home: pathOf("home") });
  await agent.library.add(Object.keys(FILES).map(pathOf));
  await agent.library.set(pathOf("leaflet.md"), { kind: "patient" });
  for (const label of ["herceptin.md", "qlex.md"]) await agent.library.set(pathOf(label), { kind: "label" });
});

afterAll(async () => {
  await agent.close();
  rmSync(folder, { recursive: true });
});

const namesIn = ({ answer }: Consultation): string[] => answer?.recommendations.map(({ name }) => name) ?? [];
const quotesIn = ({ answer }: Consultation): string => answer?.recommendations.map(({ text }) => text).join("\n") ?? "";

describe("two sources", () => {
  it("are both shown, with their dates, where one advises against what the other offers", async () => {
    const asked = await agent.ask("60M, metastatic colon cancer, untreated. First line?");
    expect(asked.status).toBe("needs_review");
    expect(asked.answer?.recommendations).toMatchObject([
      { name: "FOLFIRI plus bevacizumab", strength: "recommended", levelOfEvidence: "[I, A]" },
      { text: "Bevacizumab is not recommended.", strength: "notRecommended" },
    ]);
    expect(asked.answer?.warnings).toEqual([
      `Two sources disagree on Bevacizumab: "North colon cancer guideline" (${year - 1}-01-15) [E1] offers it, and "South colon cancer pathway" (${year - 2}-01-15) [E2] advises against it.`,
    ]);
  });

  it.each([
    "What is the dose of regorafenib in metastatic colon cancer?",
    "60M, metastatic colon cancer, progressed on FOLFIRI and FOLFOX. Next?",
  ])("are both shown where their doses differ: %s", async (text) => {
    const asked = await agent.ask(text);
    expect(asked.review?.reasons.join()).toContain("disagree on the dose of regorafenib");
    expect(quotesIn(asked)).toContain("160 mg");
    expect(quotesIn(asked)).toContain("120 mg");
  });

  it("do not disagree where the advice against is for other patients", async () => {
    const asked = await agent.ask("60M, stage III colon cancer, resected, pMMR. Adjuvant therapy?");
    expect(asked.answer?.warnings).toEqual([]);
    expect(asked.answer?.recommendations).toMatchObject([
      { text: "FOLFOX is recommended (category 1).", levelOfEvidence: "category 1" },
      { name: "Capecitabine", levelOfEvidence: null },
    ]);
  });

  it("disagree where the case meets the condition of the advice against", async () => {
    const asked = await agent.ask("60M, stage III colon cancer, resected, dMMR. Adjuvant therapy?");
    expect(asked.review?.reasons.join()).toContain("disagree on Capecitabine");
  });

  it.each([
    ["pancreas-a.md", "FOLFIRINOX"],
    ["pancreas-b.md", "Gemcitabine"],
  ])("rank by the operator's authority: %s", async (file, first) => {
    await agent.library.set(pathOf(file), { authority: 1 });
    expect(namesIn(await agent.ask("60M, metastatic pancreatic cancer. Treatment?"))[0]).toContain(first);
    await agent.library.set(pathOf(file), { authority: 0.8 });
  });

  it("rank by date", async () => {
    expect(namesIn(await agent.ask("60M, metastatic lung cancer. Treatment?"))[0]).toBe("Pemetrexed");
  });
});

it("warns of an old source, and does not hold the answer for that", async () => {
  const asked = await agent.ask("60M, metastatic renal cell cancer. Treatment?");
  expect(asked.answer?.warnings).toEqual([
    `"Renal cell cancer guideline" (${year - 9}-01-15) is over 5 years old [E1]. Check that it still holds.`,
  ]);
  expect(asked.review?.reasons.join() ?? "").not.toContain("old");
});

describe("material for patients", () => {
  const QUESTION = "Can scalp cooling reduce hair loss during chemotherapy?";

  it.each([
    ["patient", true],
    ["clinician", false],
    ["researcher", false],
  ] as const)("answers a %s: %s", async (audience, isUsed) => {
    const { evidence } = await agent.ask(QUESTION, { audience });
    expect(evidence.some(({ title }) => title === "Scalp cooling")).toBe(isUsed);
  });

  it("is not in a clinician's search", async () => {
    expect((await agent.search(QUESTION)).map(({ title }) => title)).not.toContain("Scalp cooling");
  });

  it("is named as the cause, where the library holds nothing else", async () => {
    const other = await openOncoAgent({ home: pathOf("leaflets") });
    await other.library.add([pathOf("leaflet.md")]);
    await other.library.set(pathOf("leaflet.md"), { kind: "patient" });
    await expect(other.ask(QUESTION)).rejects.toThrow("only material for patients");
    await other.close();
  });
});

describe("a label", () => {
  it.each([
    [
      "trastuzumab dose in metastatic gastric cancer",
      "Metastatic Gastric Cancer Give 8 mg/kg, then 6 mg/kg every three weeks.",
    ],
    ["How is Herceptin dosed in breast cancer?", "Metastatic Breast Cancer Give 4 mg/kg, then 2 mg/kg weekly."],
    ["What are the contraindications of trastuzumab?", "None."],
    ["What is the dose of Keytruda Qlex?", "The recommended dose is 395 mg subcutaneously every 3 weeks."],
    ["Dose of subcutaneous pembrolizumab?", "The recommended dose is 395 mg subcutaneously every 3 weeks."],
  ])("answers %j", async (text, quoted) => {
    expect(quotesIn(await agent.ask(text))).toBe(quoted);
  });

  it.each([
    "What is the dose of Keytruda?",
    "What is the dose of intravenous pembrolizumab?",
    "What is the dose of subcutaneous trastuzumab?",
    "What is the dose of trastuzumab deruxtecan in gastric cancer?",
    "What is the dose of trastuzumab in melanoma?",
  ])("of another product or indication does not answer %j", async (text) => {
    expect((await agent.ask(text)).status).toBe("declined");
  });
});

it("offers a curated record after the guideline, only if it supports a response in patients with this variant", async () => {
  const asked = await agent.ask("60M, metastatic melanoma, BRAF V600E. Treatment?");
  expect(namesIn(asked)).toEqual(["Nivolumab", "Vemurafenib"]);
  const { references } = asked.review ? await agent.reviews.approve(asked.id) : asked;
  expect(references[1]?.text).toContain("CIViC:EID1, level of evidence A, Supports. Moss et al., 2020. PMID: 101");
});
