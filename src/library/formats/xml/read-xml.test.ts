import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { DEFAULT_CHUNKS, fixture, linesOf, read, refusal } from "../../../../test/fixtures/library/read.js";
import { parseTextFile } from "../../reading/parse-file.js";

const [article = "", pubMed = "", label = ""] = ["article.xml", "pubmed.xml", "label.xml"].map(fixture);

describe("JATS", () => {
  it("reads the text, with each table after the paragraph that names it", () => {
    expect(linesOf("a.xml", article)).toEqual([
      "[Abstract > Results]",
      "Three months were enough.",
      "[Regimens]",
      "CAPOX is usual. Doses are in Table 1.",
      "Table 1 Doses.",
      "| Drug: Oxaliplatin | mg/m²: 130 [1]",
      "[1] Less in renal failure.",
      "[Regimens > Counts]",
      "Wait for 1.5 × 10⁹/L (Diaz, 2021).",
      "1. Give 5 µg/kg.",
    ]);
  });

  it("keeps its own citation and licence, and the works that it cites", () => {
    const { about, chunks } = read("a.xml", article);
    expect(about).toMatchObject({ kind: "article", date: "2024-03-05", licence: expect.stringMatching(/by\/4\.0/) });
    expect(chunks[0]?.origin?.work).toEqual({
      text: "Muñoz AB, The Colon Group. Adjuvant therapy in BRAF-mutant colon cancer. Invented Oncol. 2024;7(2):10-19.",
      pmid: "101",
    });
    expect(chunks[1]?.works).toMatchObject([{ text: "Lee A. One trial. J Inv. 2018;3:1.", pmid: "7" }, {}, {}]);
    expect(chunks[2]).toMatchObject({ citedYear: 2021, works: [{ text: "Diaz C. Counts. J Inv. 2021;4:2." }] });
  });

  it("gives each article of a set its own references", () => {
    const one = article.slice(article.indexOf("<article "));
    const other = one.replace(">101<", ">102<").replace("One trial", "Another trial");
    const cited = read("a.xml", `<pmc-articleset>${one}${other}</pmc-articleset>`).chunks.filter(({ text }) =>
      /^CAPOX/.test(text),
    );
    expect(cited.map(({ origin, works }) => [origin?.record, works?.[0]?.text.slice(7, 18)])).toEqual([
      ["PMID:101", "One trial. "],
      ["PMID:102", "Another tri"],
    ]);
  });
});

it("reads PubMed's articles as a section each, without the retracted", () => {
  const { chunks, note } = read("a.xml", pubMed);
  expect(chunks).toMatchObject([
    {
      headings: ["CAPOX in stage III colon cancer"],
      text: "Methods: Oxaliplatin was given at 130 mg/m².\nResults: Neuropathy was rarer (P < .01).",
      origin: {
        record: "PMID:201",
        url: "https://pubmed.ncbi.nlm.nih.gov/201/",
        date: "2023-02",
        work: { text: "Müller K. CAPOX in stage III colon cancer. Invented Oncol. 2023;9(1):5-9.", pmid: "201" },
      },
    },
    { headings: ["Retraction of the liver in gastrectomy"], origin: { date: "1998" } },
  ]);
  expect(note).toMatch(/2 records were left out as retracted \(PMID:202, PMID:203\); 1 .* abstract \(PMID:204\)/);
});

describe("SPL", () => {
  it("names the product and its route", () => {
    expect(read("a.xml", label).about).toMatchObject({
      title: "EXAMPLA SC (examplimab) injection, for subcutaneous use: label",
      kind: "label",
      series: "0a1b2c3d-0000-4000-8000-000000000001",
      date: "2025-06-07",
      publisher: "Invented Pharma",
    });
  });

  it("keeps each dose with its indication and notes, and leaves out highlights, the guide and the carton", () => {
    expect(linesOf("a.xml", label)).toEqual([
      "[2 DOSAGE AND ADMINISTRATION > 2.1 Recommended Dosage]",
      "Table 1: Dosage",
      "| Monotherapy",
      "  | Indication: HER2-positive breast cancer | Dose: 600 mg (Over 40 kg only)",
      "| With chemotherapy",
      "  | Indication: Gastric cancer | Dose: 400 mg (Over 40 kg only)",
      'Note on "Dose": Never intravenously.',
      "[2 DOSAGE AND ADMINISTRATION > 2.1 Recommended Dosage > Missed Doses]",
      "- Give it within a week.",
      "Do not shake",
      "Use a 25 µm filter.",
      "[2 DOSAGE AND ADMINISTRATION > 2.2 Children]",
      "Give 8 mg/m².",
      "[Precautions > Drug interactions]",
      "Avoid anthracyclines.",
      "[Precautions]",
      "Check the heart.",
    ]);
  });

  it("gives every passage its drug and the code of its section", () => {
    const codes = ["34068-7", "34068-7", "34068-7", "34073-7", "42232-9"];
    expect(read("a.xml", label).chunks.map(({ origin }) => origin)).toEqual(
      codes.map((loinc) => ({ loinc, drugs: ["EXAMPLA SC", "examplimab"] })),
    );
  });
});

describe.each(Object.entries({ article, pubMed, label }))("%s", (_name, text) => {
  it.each([
    ["UTF-16", Buffer.from(`\uFEFF${text.replace("UTF-8", "UTF-16")}`, "utf16le")],
    ["Latin-1", Buffer.from(text.replace("UTF-8", "ISO-8859-1").replace("•", "&#8226;"), "latin1")],
    ["a mark, a blank line and Windows line ends", Buffer.from(`\uFEFF\n${text}`.replaceAll("\n", "\r\n"))],
  ])("reads the same in %s", (_variant, bytes) => {
    expect(parseTextFile("a.xml", bytes, DEFAULT_CHUNKS)).toEqual(read("a.xml", text));
  });

  it("is refused wherever it is cut off", () => {
    const property = fc.property(fc.nat(text.trimEnd().length - 1), (length) => {
      expect(() => read("a.xml", text.slice(0, length))).toThrow(refusal(/cut off|not well formed|empty/));
    });
    fc.assert(property, { seed: 1, numRuns: 50 });
  });
});

it.each([
  ["an external entity", '<!DOCTYPE a [<!ENTITY b SYSTEM "other.txt">]><a>&b;</a>', /declares an XML entity/],
  ["nested entities", '<!DOCTYPE a [<!ENTITY b "x"><!ENTITY c "&b;&b;">]><a>&c;</a>', /declares an XML entity/],
  ["an entity of its own DTD", '<!DOCTYPE a SYSTEM "a.dtd"><a>&dose;</a>', /line 1 \(undefined entity\)/],
  ["deep nesting", "<a>".repeat(500), /nest more than 200/],
  ["another vocabulary", "<rota><day/></rota>", /another kind \(<rota>\)/],
  [
    "only a retracted article",
    article.replace("Adjuvant therapy", "RETRACTED: Adjuvant therapy"),
    /retracted \(PMID:101\)/,
  ],
])("refuses %s", (_what, text, cause) => {
  expect(() => read("a.xml", text)).toThrow(refusal(cause));
});
