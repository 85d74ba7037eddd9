import { describe } from "vitest";
import { itRedacts } from "../../../test/support/redactors.js";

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

describe("a name where no capital marks it", () =>
  itRedacts([
    ["gp dr a. vexley reviewed. dr j. r. smith agrees.", "gp dr [NAME] reviewed. dr [NAME 2] agrees."],
    ["DR. LOW AWARE. DR. WHITE AGREES. LOW GRADE FEVER.", "DR. [NAME] AWARE. DR. [NAME 2] AGREES. LOW GRADE FEVER."],
    ["FELLOW MARROWBY. RN JOY. NP QUILLITY NOTIFIED.", "FELLOW [NAME]. RN [NAME 2]. NP [NAME 3] NOTIFIED."],
    ["Dr. Pell and orrin agree.", "Dr. [NAME] and [NAME 2] agree."],
    ["Dr. Pell and radonc agree.", "Dr. [NAME] and radonc agree."],
    ["hey its tamsin from 6 west", "hey its [NAME] from 6 west"],
    ["TAMSIN VEXLEY, 65M S/P WHIPPLE, ON FOLFIRINOX", "[NAME], 65M S/P WHIPPLE, ON FOLFIRINOX"],
    "DR. TO SEE. HLA DR LOW. MR HEAD. RN AWARE. RESIDENT PAGED. NP SWAB. PCP PROPHYLAXIS.",
    "gave the dr a call about soy isoflavones",
  ]));

describe("names in a list", () =>
  itRedacts([
    ["2. Vexley, Orrin 58M - HCC", "2. [NAME] 58M - HCC"],
    ["Attendees: Vexley, Marrowby, Pell", "Attendees: [NAME], [NAME 2], [NAME 3]"],
    ["Copy To: VEXLEY, ORRIN", "Copy To: [NAME]"],
  ]));
