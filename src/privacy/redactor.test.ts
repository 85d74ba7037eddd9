import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { loadVocabulary } from "../terminology/core-vocabulary.js";
import { recognise } from "./recogniser.js";
import { createRedactor, RECOGNISERS } from "./redactor.js";

// Every patient, clinician and place here is invented.
const redactor = createRedactor(loadVocabulary());

async function redact(text: string): Promise<string> {
  return (await redactor.redact(text)).text;
}

describe("names", () => {
  it.each([
    [
      "OKAFOR, CHIDI\nchidi okafor has colon cancer. Okafor is fit.",
      "[NAME]\n[NAME] [NAME] has colon cancer. [NAME] is fit.",
    ],
    [
      "Mr. Wilms had a Wilms tumour as a child. Wilms is well.",
      "Mr. [NAME] had a Wilms tumour as a child. [NAME] is well.",
    ],
    ["Dr. Gleason reports Gleason 4+3.", "Dr. [NAME] reports Gleason 4+3."],
    ["Dr. Ng saw a PSA of 12 ng/mL.", "Dr. [NAME] saw a PSA of 12 ng/mL."],
    ["Ms. Kit has a KIT exon 11 variant.", "Ms. [NAME] has a KIT exon 11 variant."],
    ["Mrs. White has a low white count.", "Mrs. [NAME] has a low white count."],
    [
      "Mr. Quillfeather's disease is stable; Quillfeather's tumour shrank.",
      "Mr. [NAME]'s disease is stable; [NAME]'s tumour shrank.",
    ],
    ["Tamsin Vexley, 58F, stage III ovarian cancer", "[NAME], 58F, stage III ovarian cancer"],
    ["tamsin vexley 58f with tnbc", "[NAME] 58f with tnbc"],
    ["Vexley, Tamsin (MRN 00417) Stage IV", "[NAME] (MRN [ID]) Stage IV"],
    ["Pt Orrin Thackleby Stage IV NSCLC", "Pt [NAME] Stage IV NSCLC"],
    ["pt orrin thackleby 77m; orrin declines", "pt [NAME] 77m; [NAME] declines"],
    ["I rang Orrin Thackleby's daughter.", "I rang [NAME]'s daughter."],
    ["Name: Joost van der Quill", "Name: [NAME]"],
    ["Her husband, Orrin, and nurse Pell agree.", "Her husband, [NAME], and nurse [NAME] agree."],
    ["can u see mrs vexley today", "can u see mrs [NAME] today"],
    ["Discussed with Anna Vexley.", "Discussed with [NAME]."],
    ["Ilse Z. Marrowby, MD", "[NAME], MD"],
    ["Paciente: Inés del Valle Ñandú. La Sra. Ñandú acude.", "Paciente: [NAME]. La Sra. [NAME] acude."],
    ["姓名：林墨竹，林墨竹已行手术，赵主任会诊。", "姓名：[NAME]，[NAME]已行手术，[NAME]主任会诊。"],
  ])("%j", async (text, expected) => expect(await redact(text)).toBe(expected));
});

describe("numbers, dates, contacts and places", () => {
  it.each([
    ["MRN: 48-22-0001, acct 88-204-001", "MRN: [ID], acct [ID]"],
    ["MRN 5512001 67 year old", "MRN [ID] 67 year old"],
    ["NHC: 4470001", "NHC: [ID]"],
    ["Resected on 2/12, with 2/12 nodes involved.", "Resected on [DATE], with 2/12 nodes involved."],
    ["DOB 04/17/1961, seen March 4, 2025 and 3 de marzo", "DOB [DATE], seen [DATE] and [DATE]"],
    ["a 93-year-old; her sister is 89 years old", "a [90 or older]-year-old; her sister is 89 years old"],
    ["91F, Tmax 101F", "[90 or older]F, Tmax 101F"],
    ["Orrin Thackleby, 94, has CLL", "[NAME], [90 or older], has CLL"],
    ["Call (614) 555-0142 or write to o.t@example.org.", "Call [PHONE] or write to [EMAIL]."],
    ["tel 600 555 013 67 years old", "tel [PHONE] 67 years old"],
    ["See https://example.org/r/1, from 192.0.2.17.", "See [URL], from [IP]."],
    ["Home: 12 Quill Creek Lane, Fenwold, VA 23434", "Home: [ADDRESS], [ADDRESS]"],
    ["Seen at Fenwold Valley Cancer Center, bed 12B", "Seen at [FACILITY], bed [BED]"],
    ["He lives in Fenwold.", "He lives in [ADDRESS]."],
  ])("%j", async (text, expected) => expect(await redact(text)).toBe(expected));

  it.each(RECOGNISERS)("$type: $example", (recogniser) => {
    expect(recognise(recogniser, recogniser.example)).toHaveLength(1);
  });
});

const MEDICINE = [
  "CA 19-9 1200, T2N1M0, 2/12 nodes, 5-FU 400 mg/m2, Lynch syndrome, Hodgkin lymphoma, KEYNOTE-189",
  "Enrolled on NCT03778229, study ID NCT01234567, then Alliance A021501 and LY3009120",
  "DPYD rs3918290, EGFR c.2573T>G, NM_005228.5, t(9;22)(q34;q11.2)",
  "Paclitaxel on days 1/8/15, HPV 16/18/31, codons 12/13/61",
  "Pain fell from 8/10 to 3/10, BP 128/76, power 4/5",
  "Diagnosed in 2019, relapsed 4 months after platinum",
  "Stage 3 may recur; hemoglobin dec 20%",
  "Platelets 1250000, HBV DNA 2513400 IU/mL",
  "MR Enterography and MR spectroscopy; MS flare; HLA-DR negative; QTc 438 ms today",
  "Boost to the tumour bed 10 Gy, BED 100, in bed 18 hours a day",
  "Mother Lynch syndrome, father Parkinson's, sister BRCA2",
  "FOLFOX, FOLFIRI and regorafenib have failed",
  "KRAS, NRAS and BRAF are wild type",
  "Re: Osimertinib Resistance",
  "Relapse at Porta Hepatis, from 3/12 to 5/12 lesions; CA-125 350 420 1100",
  "pt tolerates chemo; patient denies nausea; husband drives trucks",
  "COPD, GERD, ESRD",
  "Frail Ashkenazi 82F, ECOG 2",
  "cisplatin ineligible 72M",
  "Ann Arbor stage III; Ivor Lewis, 63; St John's wort",
  "Seen in Lymphoma Clinic; Barcelona Clinic Liver Cancer stage B; the Mayo Clinic regimen",
  "Will Keytruda help? He lives in Texas.",
  "Karnofsky is 90, ER 95%, weight 92 kg, Tc-99m scan",
  "患者高血压，白细胞正常，当地医院已行化疗，疼痛评分3/10",
];

describe("the medicine", () => {
  it.each(MEDICINE)("stays whole: %j", async (text) => expect(await redact(text)).toBe(text));
});

describe("any text", () => {
  const options = { seed: 20_250_304, numRuns: 200 };
  const medicine = fc.constantFrom(...MEDICINE);

  it("loses a planted name and record number, and keeps the medicine around them", async () => {
    const surname = fc.stringMatching(/^Z[aeiou][bdkv][aeiou]x[aou]k$/);
    const record = fc.stringMatching(/^7[0-9]{7}$/);
    const property = fc.asyncProperty(medicine, medicine, surname, record, async (first, second, name, number) => {
      const text = `${first}\nMrs. ${name}, MRN ${number}.\n${second}\nAsk ${name.toLowerCase()}.`;
      expect(await redact(text)).toBe(`${first}\nMrs. [NAME], MRN [ID].\n${second}\nAsk [NAME].`);
    });
    await fc.assert(property, options);
  });

  it("gives findings in order, inside the text, without overlaps", async () => {
    const piece = fc.oneof(
      fc.constantFrom(...RECOGNISERS.map(({ example }) => example), "Dr. ", " "),
      fc.string({ unit: "grapheme" }),
    );
    const property = fc.asyncProperty(fc.array(piece), async (pieces) => {
      const text = pieces.join("");
      const { findings } = await redactor.redact(text);
      const offsets = [0, ...findings.flatMap(({ start, end }) => [start, end]), text.length];
      expect(offsets).toEqual(offsets.toSorted((a, b) => a - b));
    });
    await fc.assert(property, options);
  });

  it.each([
    "a",
    "1",
    " ",
    "1 ",
    "1-",
    "a.",
    "a@",
    "Aa ",
    "AAAA, ",
    "de ",
    "Dr. ",
    "MRN ",
    "Zak Hospital ",
    "王",
    "www.",
  ])("loses a record number at its end when it is %j over and over", async (piece) => {
    const { text } = await redactor.redact(`${piece.repeat(49_980 / piece.length)}\nMRN 4471902`);
    expect(text).not.toContain("4471902");
  });
});
