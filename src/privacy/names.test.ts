import { describe } from "vitest";
import { itRedacts } from "../../test/support/redactors.js";

// Every patient, clinician and place in these tests is invented.
describe("a name after a title", () =>
  itRedacts([
    [
      "Mr. Wilms had a Wilms tumour as a child. Wilms is well.",
      "Mr. [NAME] had a Wilms tumour as a child. [NAME] is well.",
    ],
    ["Dr. Gleason reports Gleason 4+3.", "Dr. [NAME] reports Gleason 4+3."],
    ["can u see mrs vexley today", "can u see mrs [NAME] today"],
    ["Drs. Vexley, Marrowby and Pell agree.", "Drs. [NAME], [NAME 2] and [NAME 3] agree."],
    "MR Enterography and MR spectroscopy; MS flare; HLA-DR negative; QTc 438 ms today",
    "the dr agrees",
  ]));

describe("a name after a label or a relative", () =>
  itRedacts([
    ["Pt Orrin Thackleby Stage IV NSCLC", "Pt [NAME] Stage IV NSCLC"],
    ["Name: Joost van der Quill", "Name: [NAME]"],
    ["Her husband, Orrin, and nurse Pell agree.", "Her husband, [NAME], and nurse [NAME 2] agree."],
    "Mother Lynch syndrome, father Parkinson's, sister BRCA2",
    "Re: Osimertinib Resistance",
    "pt tolerates chemo; patient denies nausea; husband drives trucks",
  ]));

describe("a name before an age, a number or a degree", () =>
  itRedacts([
    ["Tamsin Vexley, 58F, stage III ovarian cancer", "[NAME], 58F, stage III ovarian cancer"],
    ["tamsin vexley 58f with tnbc", "[NAME] 58f with tnbc"],
    ["Vexley, Tamsin (MRN 00417) Stage IV", "[NAME] (MRN [ID]) Stage IV"],
    ["I rang Orrin Thackleby's daughter.", "I rang [NAME]'s daughter."],
    ["Ilse Z. Marrowby, MD", "[NAME], MD"],
    "Frail Ashkenazi 82F, ECOG 2",
    "cisplatin ineligible 72M",
    "Ann Arbor stage III; Ivor Lewis, 63; St John's wort",
  ]));

describe("a name by its form", () =>
  itRedacts([
    ["Discussed with Anna Vexley.", "Discussed with [NAME]."],
    ["VEXLEY, TAMSIN\nColon cancer", "[NAME]\nColon cancer"],
    "FOLFOX, FOLFIRI and regorafenib have failed",
    "KRAS, NRAS and BRAF are wild type",
    "COPD, GERD, ESRD",
  ]));
