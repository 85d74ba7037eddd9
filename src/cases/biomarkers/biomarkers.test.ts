import { describe, expect, it } from "vitest";
import { loadVocabulary } from "../../terminology/core-vocabulary.js";
import { readBiomarkers } from "./biomarkers.js";

const vocabulary = loadVocabulary();
const SIGNS = { positive: "+", negative: "-", pending: "?" };

function read(text: string): string {
  return readBiomarkers(text, vocabulary)
    .map(({ name, status, variant }) => `${name}${SIGNS[status]}${variant ? ` ${variant}` : ""}`)
    .join(", ");
}

describe("readBiomarkers", () => {
  it.each([
    ["EGFR ex19del, ALK neg, PD-L1 60%", "EGFR+ exon 19 deletion, ALK-, PD-L1+ 60%"],
    ["egfr ex20ins", "EGFR+ exon 20 insertion"],
    ["EGFR exon 21 p.L858R", "EGFR+ L858R"],
    ["EGFR del19, now T790M", "EGFR+ exon 19 deletion, EGFR+ T790M"],
    ["EGFR L858R, T790M negative", "EGFR+ L858R"],
    ["an exon 19 deletion in EGFR", "EGFR+ exon 19 deletion"],
    ["met exon 14 skipping", "MET+ exon 14 skipping"],
    ["MET exon 14 not detected", "MET- exon 14"],
    ["negative for ALK and ROS1", "ALK-, ROS1-"],
    ["negative for EGFR, ALK, ROS1; KRAS G12C", "EGFR-, ALK-, ROS1-, KRAS+ G12C"],
    ["no EGFR mutation, KRAS G12C", "EGFR-, KRAS+ G12C"],
    ["no EGFR mutation or ALK fusion detected", "EGFR-, ALK-"],
    ["EGFR/ALK wild type", "EGFR-, ALK-"],
    ["EGFR and ALK are both negative", "EGFR-, ALK-"],
    ["KRAS mutant, BRAF wt", "KRAS+, BRAF-"],
    ["mutations in KRAS and TP53, BRAF wt", "KRAS+, TP53+, BRAF-"],
    ["EGFR - positive", "EGFR+"],
    ["EGFRm, KRASwt, BRAFV600E", "EGFR+, KRAS-, BRAF+ V600E"],
    ["EGFR and ALK pending", "EGFR?, ALK?"],
    ["ER 95% PR 60% HER2 0", "ER+, PR+, HER2-"],
    ["er+/pr-/her2-", "ER+, PR-, HER2-"],
    ["ER+ PR- HER2 3+", "ER+, PR-, HER2+"],
    ["ER/PR <1%", "ER-, PR-"],
    ["HR+ HER2-low", "ER+, HER2- low"],
    ["HER2 IHC 1+", "HER2- low"],
    ["HER2 2+, FISH negative", "HER2- low"],
    ["HER2 2+ (ISH amplified)", "HER2+"],
    ["HER2 2+", "HER2? IHC 2+"],
    ["TNBC", "ER-, PR-, HER2-"],
    ["PD-L1 <1%", "PD-L1- <1%"],
    ["PD-L1 CPS 10", "PD-L1+ CPS 10"],
    ["MSS", "MSI-H-"],
    ["pMMR", "MSI-H-"],
    ["MMR intact", "MSI-H-"],
    ["not MSI-high", "MSI-H-"],
    ["TMB 14 mut/Mb", "TMB-H+"],
    ["TMB 4", "TMB-H-"],
    ["Ph+ ALL", "ABL1+"],
    ["gBRCA2", "BRCA2+"],
    ["BTK C481S", "BTK+ C481S"],
    ["NGS V600E", "BRAF+ V600E"],
    ["FLT3-ITD+, NPM1 mut", "FLT3+ ITD, NPM1+"],
    ["RE 95%, RP 60%, HER2 negativo (IHQ 0)", "ER+, PR+, HER2-"],
    ["EGFR 19外显子缺失突变，ALK阴性", "EGFR+ exon 19 deletion, ALK-"],
  ])("reads the note %j", (text, expected) => expect(read(text)).toBe(expected));

  it.each([
    ["for patients with EGFR variants", "EGFR+"],
    ["EGFR exon 20 insertions", "EGFR+ exon 20 insertion"],
    ["HER2-Negative Hormone Receptor–Positive", "HER2-, ER+"],
    ["estrogen receptor (ER)–positive", "ER+"],
    ["without EGFR or ALK alterations", "EGFR-, ALK-"],
    ["EGFR- or ALK-positive disease", "EGFR+, ALK+"],
    ["KRAS wild-type", "KRAS-"],
    ["patients with wild-type KRAS tumors", "KRAS-"],
    ["BRAF V600E", "BRAF+ V600E"],
    ["patients with *BRAF* V600E variants", "BRAF+ V600E"],
    ["PDGFRA D842V-variant", "PDGFRA+ D842V"],
    ["FLT3-mutated", "FLT3+"],
    ["dMMR", "MSI-H+"],
    ["BRCA1 or BRCA2 pathogenic variants", "BRCA+"],
  ])("reads the guideline's %j", (text, expected) => expect(read(text)).toBe(expected));

  it.each([
    "EGFR",
    "eGFR 85",
    "egfr normal",
    "we met the family",
    "a liver met identified",
    "alk phos high",
    "chemo with PR",
    "no PR bleeding",
    "HR 0.65",
    "lower pole lesion present",
    "EGFR inhibitors",
    "HER2-directed therapy",
    "KRAS G12C inhibitors",
    "tested for EGFR mutations",
    "EGFR mutation status unknown",
    "no EGFR mutation testing yet",
    "regardless of PD-L1 expression",
    "with or without BRCA variants",
    "BRCA2 VUS",
    "triple-negative myelofibrosis",
  ])("finds nothing in %j", (text) => expect(read(text)).toBe(""));
});
