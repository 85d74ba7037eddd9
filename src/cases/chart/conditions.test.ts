import { describe, expect, it } from "vitest";
import { readPatternRules } from "../../domain/rules.js";
import { loadVocabulary } from "../../terminology/core-vocabulary.js";
import { Note } from "../note/note.js";
import { fold } from "../note/wording.js";
import { type ConditionCue, isCued } from "./condition-cues.js";
import { loadConditionRules, readConditions } from "./conditions.js";

const vocabulary = loadVocabulary();
const read = (text: string) => readConditions(new Note(text, vocabulary), 1);

it("gives each condition one rule", () => {
  const ids = loadConditionRules().map(({ id }) => id);
  expect(ids.filter((id, index) => ids.indexOf(id) !== index)).toEqual([]);
});

it.each(loadConditionRules())("$id matches its examples and none of its near misses", (rule) => {
  const matches = (text: string) => rule.pattern.test(fold(text));
  expect(rule.examples.filter((text) => !matches(text))).toEqual([]);
  expect(rule.nearMisses.filter(matches)).toEqual([]);
});

it.each(readPatternRules("condition-cues.yaml"))("the cue $id holds of its examples alone", (rule) => {
  const holds = (text: string) => {
    const span = { start: text.indexOf("«"), end: text.indexOf("»") - 1 };
    return isCued(new Note(text.replace(/[«»]/g, ""), vocabulary), span, rule.id as ConditionCue);
  };
  expect(rule.examples.filter((text) => !holds(text))).toEqual([]);
  expect(rule.nearMisses.filter(holds)).toEqual([]);
});

describe("readConditions", () => {
  it.each([
    ["She has a fever.", "present"],
    ["3-day history of fever and cough.", "present"],
    ["No fever yesterday. Fever today.", "present"],
    ["Febrile on day 10, antibiotics?", "present"],
    ["What should I do about her fever?", "present"],
    ["She has a fever. What if the fever lasts?", "present"],
    ["Possible fever overnight.", "suspected"],
    ["She had a fever last month.", "past"],
    ["Fever on Monday. The fever has resolved.", "past"],
    ["PMH: gout, fever of unknown origin.", "past"],
    ["Denies cough, chills, fever.", "denied"],
    ["Afebrile.", "denied"],
    ["Fever: no.", "denied"],
    ["No history of trauma, fever, and confusion.", "denied"],
    ["No cough, fever to 39.", "present"],
    ["She does not report cough, high fever, and chills began today.", "present"],
    ["No cough, fever, ANC 0.3.", "present"],
    ["No history of diabetes, fever and confusion since last night.", "present"],
    ["No history of diabetes, febrile, and confused.", "present"],
    ["Had chemotherapy, which was followed by fever", "present"],
    ["患者无发热。", "denied"],
    ["Her husband had a fever.", undefined],
    ["I am on chemo. My son has a fever.", undefined],
    ["My son has leukaemia and a fever.", "present"],
    ["History of AML p/w fever.", "present"],
    ["Fever and rigors, lymphoma diagnosed in 2019.", "present"],
    ["She had a fever with the first cycle.", "past"],
    ["无明显诱因出现发热。", "present"],
    ["neutropenic fever", undefined],
    ["Return if fever.", undefined],
    ["How is fever managed in patients with lymphoma?", undefined],
  ])("reads the fever of %j as %s", (text, state) => expect(read(text).fever?.state).toBe(state));

  const many = "myocardial infarction, peripheral vascular disease, dementia, chronic obstructive pulmonary disease";

  it.each([
    ["No HTN, DM, CHF.", "denied"],
    ["70M with AF, no HTN, CHF, DM.", "denied"],
    ["No history of stroke, CHF, and diabetes.", "denied"],
    ["He does not have gout, CHF, history of a solid tumour or asthma.", "denied"],
    [`No record of ${many}, connective tissue disease, peptic ulcer disease, hemiplegia or CHF is found.`, "denied"],
    ["There is no oedema that would suggest CHF.", "denied"],
    ["Stroke (+), CHF (-).", "denied"],
    ["CHF, gout and stroke were all ruled out.", "denied"],
    ["His records do not show moderate to severe CKD, diabetes with complications, CHF or AIDS.", "denied"],
    ["He is free from CHF.", "denied"],
    ["He was educated about his CHF.", "present"],
    ["No HTN, CHF.", "suspected"],
    ["No DM or HTN, CHF.", "present"],
    ["PMH: HTN, no DM, CHF, COPD.", "suspected"],
    ["No allergies, HTN, DM, CHF.", "present"],
    ["No HTN, DM, CHF on furosemide.", "present"],
    ["No diabetes, mild CHF, COPD.", "present"],
    ["He has no diabetes but has HTN, CHF and COPD.", "present"],
    ["Negative for diabetes, positive for CHF.", "present"],
    ["He has had a TIA, gout and CHF.", "present"],
    ["History of CHF. Now possible CHF again.", "past"],
    ["He has had no CHF exacerbation.", "past"],
    ["He has no acute heart failure.", undefined],
    ["He has no family history of stroke or CHF.", undefined],
  ])("reads the heart failure of %j as %s", (text, state) => expect(read(text)["heart-failure"]?.state).toBe(state));

  it.each([
    ["He is alert and oriented only to person.", "present"],
    ["He is alert and oriented to person, place, and time.", "denied"],
    ["He is alert and oriented to person.", undefined],
  ])("reads the confusion of %j as %s", (text, state) => expect(read(text).confusion?.state).toBe(state));

  it("reads a sign across a wrapped line", () => {
    const text = "He came to the clinic this morning with his daughter because of new leg\nweakness and a fall.";
    expect(read(text)["leg-weakness"]?.state).toBe("present");
  });

  it("marks what is only supposed, and quotes the words as written", () => {
    expect(read("What if she had a Fever?").fever).toEqual({
      state: "present",
      turn: 1,
      words: "Fever",
      supposed: true,
    });
  });
});
