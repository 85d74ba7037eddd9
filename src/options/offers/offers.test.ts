import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { fitOf, passageOf, vocabulary } from "../../../test/support/cases.js";
import { applies, optionsIn } from "../patient/for-patient.js";
import { ruledOutDrugs } from "../patient/ruled-out.js";
import { offersIn } from "./offers.js";

const offered = (text: string, headings: string[] = []): string[] => [
  ...new Set(offersIn(passageOf(text, headings), vocabulary).map(({ name }) => name)),
];

describe("a passage offers", () => {
  it("the arm that won, and not the one that lost", () => {
    const text = [
      "1. A randomized trial compared sunitinib with axitinib in 400 invented patients with kidney cancer.",
      "  - Median OS was 20 months with sunitinib and 30 months with axitinib (P = .001).",
      "  - The response rate with sunitinib was 30%.",
    ].join("\n");
    expect(offered(text)).toEqual(["axitinib"]);
  });

  it("nothing under a therapy's own heading where its trial failed, whatever a subgroup showed", () => {
    const text = [
      "1. A randomized trial compared cetuximab with placebo in 400 invented patients with lung cancer.",
      "  - There was no significant difference in OS.",
      "  - In a subgroup, OS was 15 months with cetuximab and 9 months with placebo (P = .01).",
    ].join("\n");
    expect(offered(text, ["Cetuximab"])).toEqual([]);
  });

  it("nothing from the later part of a study whose main result, in an earlier passage, failed", () => {
    const text = "1. A randomized trial tested cetuximab.\n  - Response was better with cetuximab (40% vs. 20%).";
    const background = { study: ["There was no significant difference in OS."], sections: [] };
    expect(offersIn(passageOf(text), vocabulary)).toHaveLength(1);
    expect(offersIn(passageOf(text, [], { background }), vocabulary)).toEqual([]);
  });

  it("no comparator of an arm that the vocabulary lacks, and nothing that it only asks about", () => {
    const result = "Median OS was 9 months with XQZ and 5 months with gemcitabine (HR, 0.5; 95% CI, 0.3–0.8).";
    expect(offered(result)).toEqual([]);
    expect(offered("Is radiation therapy preferred?")).toEqual([]);
    expect(offered("The observation that it improved survival is old.")).toEqual([]);
  });

  it("the drugs of one regimen together", () => {
    const text = "Induction consists of the following drugs:\n- Vincristine.\n- Dexamethasone.";
    expect(offered(text)).toEqual(["vincristine, dexamethasone"]);
  });

  it("the whole regimen where a result names only its new drug", () => {
    const text = [
      "1. In a trial, patients were assigned to durvalumab or placebo with cisplatin plus gemcitabine.",
      "  - Median OS was 13 months in the durvalumab group and 11 months in the placebo group (P = .02).",
    ].join("\n");
    expect(offered(text)).toEqual(["durvalumab with cisplatin plus gemcitabine"]);
  });

  it("the items of a list of options, but for those under study", () => {
    const text = [
      "Treatment options include:",
      "1. Surgery.",
      "2. Radiation therapy (for patients who cannot have surgery).",
      "3. Zorbulation.",
      "4. Photodynamic therapy (under clinical evaluation).",
      "5. Clinical trials.",
    ].join("\n");
    expect(offered(text)).toEqual(["Surgery", "Radiation therapy", "Zorbulation"]);
  });

  it("nothing from a list of what is no longer done", () => {
    expect(offered("These treatments have been displaced by newer ones:\n- Melphalan.")).toEqual([]);
  });

  it("only spans of its own text, whatever that text is", () => {
    const piece = fc.constantFrom(
      "cisplatin ",
      "plus ",
      "is standard. ",
      "OS was 5% ",
      "(",
      ")",
      "\n- ",
      "\n| ",
      "options:",
      "versus ",
    );
    const property = fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
      const text = pieces.join("");
      for (const { claims, context } of offersIn(passageOf(text), vocabulary)) {
        for (const { start, end } of [...claims, ...context])
          expect(text.slice(start, end).trim()).toHaveLength(end - start);
      }
    });
    fc.assert(property, { seed: 3, numRuns: 300 });
  });
});

describe("for a patient", () => {
  const open = (patient: string, text: string, headings: string[] = []): string[] =>
    optionsIn(passageOf(text, headings), fitOf(patient))
      .filter(applies)
      .map(({ name }) => name);

  it.each([
    ["metastatic NSCLC, EGFR negative", "Osimertinib is the standard treatment."],
    ["metastatic colon cancer, progressed on FOLFOX", "FOLFOX is the standard treatment."],
    ["metastatic bladder cancer, ineligible for cisplatin", "Gemcitabine plus cisplatin is the standard treatment."],
    ["stage II colon cancer, resected. Adjuvant?", "Colectomy is the standard treatment."],
    ["stage IA NSCLC", "Pembrolizumab is approved for stage IB (T2a), II, or IIIA NSCLC."],
    ["metastatic NSCLC, EGFR L858R, progressed on osimertinib", "Gefitinib is an option after chemotherapy."],
  ])("with %j, %j is closed", (patient, text) => {
    expect(offered(text)).toHaveLength(1);
    expect(open(`60M, ${patient}`, text)).toEqual([]);
  });

  it("a drug of the class that failed stays open where the source places it after that", () => {
    const patient = "60M, metastatic NSCLC, ALK positive, progressed on alectinib";
    expect(open(patient, "Lorlatinib is an option after alectinib.")).toEqual(["Lorlatinib"]);
  });

  it("a table of options gives the row that is theirs", () => {
    const text =
      "Table 1. Recommended treatment\n| Stage: II | Treatment: Observation\n| Stage: III | Treatment: FOLFOX";
    expect(open("60M, stage III colon cancer, resected", text)).toEqual(["FOLFOX"]);
  });

  it("a drug that its own section ties to another biomarker result is ruled out everywhere", () => {
    const ruledOut = (patient: string): string[] => {
      const passage = passageOf("Cetuximab is recommended for KRAS wild-type tumors.", ["Cetuximab"]);
      return ruledOutDrugs(
        [{ drug: "cetuximab", headings: [], options: optionsIn(passage, fitOf(patient)) }],
        vocabulary,
      );
    };
    expect(ruledOut("60M, metastatic colon cancer, KRAS G12D")).toEqual(["cetuximab"]);
    expect(ruledOut("60M, metastatic colon cancer, KRAS wild type")).toEqual([]);
  });
});

it("gives less weight to a figure that only an abstract reports", () => {
  const strength = (source: string) => {
    const text = `1. In a trial, ${source}, 40 invented patients were treated.\n  - At 6 months, the PFS rate was 40%.`;
    return offersIn(passageOf(text, ["Durvalumab"]), vocabulary)[0]?.strength ?? Number.NaN;
  };
  expect(strength("published in abstract form")).toBeLessThan(strength("published in full"));
});
