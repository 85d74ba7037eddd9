import { expect, it } from "vitest";
import { readPatternRules } from "../rules.js";
import { passageLines } from "../text/passage-text.js";
import { levelOfSentence, levelStrength, strongestLevel } from "./evidence-level.js";
import { gradeText } from "./grade-text.js";

const ASCO = "Evidence quality: High; Strength of recommendation: Strong";

it.each([
  ["[Level of evidence C3]; [Level of evidence A1]; [Level of evidence B1]", "A1", 1],
  ["[Level of evidence B3]", "B3", 0.7],
  ["(level of evidence: IV) and (level of evidence: IIb)", "IIb", 0.7],
  ["Level of Evidence: Ia", "Ia", 1],
  ["Level of evidence III", "III", 0.3],
  ["Level of evidence V", "V", 0.3],
  ["[Level of evidence: 1iiA]", "1iiA", 1],
  ["FOLFOX (category 2A) or CAPOX (category 1)", "category 1", 1],
  ["Cetuximab is an option (Category 2B).", "Category 2B", 0.7],
  ["Osimertinib is recommended [I, A].", "[I, A]", 1],
  ["It is an option [II, B; ESMO-MCBS v1.1 score: 3].", "[II, B; ESMO-MCBS v1.1 score: 3]", 0.7],
  ["Offer it (strong recommendation).", "strong recommendation", 0.7],
  [
    "Offer it (conditional recommendation, low-certainty evidence).",
    "conditional recommendation, low-certainty evidence",
    0.3,
  ],
  ["It is weakly recommended, evidence level C.", "weakly recommended, evidence level C", 0.3],
  [
    "It is strongly recommended (9 of 9 votes, strength of evidence A).",
    "strongly recommended, strength of evidence A",
    1,
  ],
  [`Offer it (Type: Evidence based; ${ASCO}).`, ASCO, 1],
  ["We recommend heparin (GRADE 1B).", "GRADE 1B", 1],
  ["The level of evidence is low.", null, 0],
  ["Level of evidence: Insufficient", null, 0],
  ["Level of evidence: Very low", null, 0],
  ["At this evidence level a trial is needed.", null, 0],
])("reads %j as %s", (text, level, strength) => {
  expect(strongestLevel(text)).toBe(level);
  expect(levelStrength(level)).toBe(strength);
});

it.each(readPatternRules("grades.yaml"))("$id reads its examples and none of its near misses", (rule) => {
  expect(rule.examples.filter((example) => strongestLevel(example) === null)).toEqual([]);
  expect(rule.nearMisses.filter((nearMiss) => strongestLevel(nearMiss) !== null)).toEqual([]);
});

it.each([
  ["FOLFOX is preferred (category 1). CAPOX is an option.", "", ["category 1", null]],
  ["FOLFOX is preferred. (Category 1) CAPOX is an option.", "", ["Category 1", null]],
  ["FOLFOX is preferred. (Category 1) CAPOX is an option (category 2B).", "", ["Category 1", "category 2B"]],
  [`Offer FOLFOX.\n${ASCO}\nOffer CAPOX.`, "", [ASCO, ASCO, null]],
  ["Ipilimumab [II, B] or nivolumab [I, A] is recommended.", "ipilimumab", ["[II, B]"]],
  ["Ipilimumab [I, A] or nivolumab [II, B] is recommended.", "nivolumab", ["[II, B]"]],
  ["Ipilimumab [I, A] or nivolumab is recommended.", "nivolumab", [null]],
  ["It is weakly recommended to give nivolumab.", "nivolumab", ["weakly recommended"]],
  ["Nivolumab helped.[Level of evidence B1]; [Level of evidence A1]", "nivolumab", ["A1"]],
])("gives each sentence of %j its own grade, for %j", (text, subject, levels) => {
  const sentences = passageLines(text).flatMap((line) => line.sentences);
  expect(sentences.map((sentence) => levelOfSentence(text, sentence, subject))).toEqual(levels);
});

it.each([
  ["A1", "level of evidence A1"],
  ["category 2A", "category 2A"],
  ["[I, A]", "[I, A]"],
])("shows %s as %s", (level, shown) => {
  expect(gradeText(level)).toBe(shown);
});
