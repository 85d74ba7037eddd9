import { describe, expect, it } from "vitest";
import { vocabulary } from "../../../test/support/cases.js";
import { therapyPhrases } from "../therapies/therapy-phrases.js";
import { stanceOf } from "./stance.js";

describe("a therapy's phrase", () => {
  it.each([
    ["They had adjuvant pembrolizumab plus chemotherapy.", ["adjuvant pembrolizumab plus chemotherapy"]],
    ["They had cisplatin (75 mg/m2) and etoposide (100 mg/m2).", ["cisplatin and etoposide"]],
    ["They had durvalumab or placebo with gemcitabine.", ["durvalumab with gemcitabine"]],
    ["A trial compared osimertinib with gefitinib.", ["osimertinib", "gefitinib"]],
    ["Choose hydroxyurea, thalidomide, or cladribine.", ["hydroxyurea", "thalidomide", "cladribine"]],
    ["The FLT3 inhibitor, quizartinib, was added.", ["quizartinib"]],
    ["Give any of these drugs: paclitaxel, docetaxel, and irinotecan.", ["paclitaxel", "docetaxel", "irinotecan"]],
    ["Nivolumab and regorafenib both helped.", ["Nivolumab", "regorafenib"]],
    ["They had cetuximab-containing regimens.", ["cetuximab-containing regimens"]],
    ["They had a D2 lymphadenectomy.", ["D2 lymphadenectomy"]],
    ["Chemotherapy-naive patients had a biopsy.", []],
  ])("in %j is %j", (sentence, names) => {
    expect(therapyPhrases(sentence, vocabulary).map(({ name }) => name)).toEqual(names);
  });
});

describe("a sentence's stance", () => {
  it.each([
    ["Osimertinib is the preferred choice, compared with gefitinib.", "prefers", "Osimertinib"],
    ["The FDA approved olaparib for patients who progressed on abiraterone.", "approved", "olaparib"],
    ["Frail patients may be treated with radiation therapy.", "allows", "radiation therapy"],
    ["Survival was longer with lorlatinib than with crizotinib.", "won", "lorlatinib"],
    ["Median OS was 9 months with docetaxel and 14 months with nivolumab (P = .001).", "won", "nivolumab"],
    ["The recurrence rate was 20% with observation and 8% with tamoxifen (P = .01).", "won", "tamoxifen"],
    ["At 24 months, OS was 40% with sunitinib and 60% with axitinib (P < .001).", "won", "axitinib"],
    ["When compared with surveillance or surgery, carboplatin gave a lower relapse rate.", "won", "carboplatin"],
    ["Median OS was 12 months with erlotinib and 11 months with docetaxel.", "ahead", "erlotinib"],
    ["PFS was not reached for those given liso-cel and was 6 months with SCT (P = .01).", "won", "liso-cel"],
    ["Niraparib gave a longer PFS (6 months) than the investigator's choice of chemotherapy.", "won", "Niraparib"],
    ["Letrozole gave a higher risk of death compared with tamoxifen.", "won", "tamoxifen"],
    ["Six months of FOLFOX improved OS to 73%, from 69% with fluorouracil.", "won", "FOLFOX"],
    ["The response rate with pirtobrutinib was 70%.", "reported", "pirtobrutinib"],
    ["Median OS was 14 months with cetuximab and 12 months with placebo (P = .3).", "failed", "cetuximab"],
    ["OS was 14 months with cetuximab and 12 months with placebo (HR, 0.9; 95% CI, 0.7–1.2).", "failed", "cetuximab"],
    ["Median OS was 10 months with cetuximab and 13 months with placebo (P = .01).", "failed", "cetuximab"],
    ["Bevacizumab did not improve survival.", "failed", "Bevacizumab"],
    ["Adjuvant chemotherapy is not recommended.", "against", "Adjuvant chemotherapy"],
    ["Do not give cisplatin.", "against", "cisplatin"],
    ["It is strongly recommended not to perform splenectomy.", "against", "splenectomy"],
    ["We recommend against the routine use of bevacizumab.", "against", "bevacizumab"],
    ["Not using cisplatin is weakly recommended.", "against", "cisplatin"],
    ["Cetuximab cannot be recommended.", "against", "Cetuximab"],
    ["There is no consensus on splenectomy as a standard of care.", "failed", "splenectomy"],
    ["Capecitabine is weakly recommended.", "allows", "Capecitabine"],
    ["Capecitabine is recommended (conditional recommendation).", "allows", "Capecitabine"],
    ["Docetaxel can be used later, because paclitaxel is recommended first.", "allows", "Docetaxel"],
    ["Breastfeeding is not recommended with tamoxifen.", "against", undefined],
  ])("%j is %s, of %s", (sentence, kind, subject) => {
    const stance = stanceOf(sentence, vocabulary);
    expect([stance?.kind, stance?.subject?.name]).toEqual([kind, subject]);
  });

  it.each([
    "Patients were randomly assigned to cisplatin or carboplatin.",
    "Grade 3 adverse events occurred in 40% with cisplatin and 20% with carboplatin.",
    "For many years, dacarbazine was the standard treatment.",
    "Isatuximab is given intravenously.",
  ])("is none in %j", (sentence) => {
    expect(stanceOf(sentence, vocabulary)).toBeNull();
  });
});
