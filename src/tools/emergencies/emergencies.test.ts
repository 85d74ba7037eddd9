import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { loadConditionRules } from "../../cases/chart/conditions.js";
import { readChart } from "../../cases/chart/read-chart.js";
import { readCase } from "../../cases/read-case.js";
import { withoutCaseWords } from "../../domain/case/alerts.js";
import type { CaseFacts } from "../../domain/case/case-facts.js";
import type { RedactedText } from "../../domain/case/redacted-text.js";
import { drugsIn } from "../../domain/library/vocabulary.js";
import { loadVocabulary } from "../../terminology/core-vocabulary.js";
import { findEmergencies } from "./emergencies.js";
import { loadEmergencyRules } from "./rules.js";

const vocabulary = loadVocabulary();
const { emergencies, levels } = loadEmergencyRules();

function alertsOf(...texts: string[]) {
  const turns = texts.map((text, index) => ({ text: text as RedactedText, turn: index + 1 }));
  const facts = turns.reduce<CaseFacts | null>((earlier, { text }) => readCase(text, earlier, vocabulary), null);
  return findEmergencies({ facts: facts as CaseFacts, chart: readChart(turns, vocabulary) }, vocabulary);
}

const titlesOf = (...texts: string[]) => alertsOf(...texts).map(({ title }) => title);

describe.each(emergencies)("$id", ({ name, danger, criteria, endedBy, nearMisses }) => {
  it.each(criteria)("is raised by: $found", ({ found, examples }) => {
    for (const example of examples) {
      const alerts = alertsOf(example);
      expect(alerts.map(({ text }) => text.split(":")[0])).toEqual([found]);
      expect(alerts[0]?.title.toLowerCase()).toContain(name);
      expect(alerts[0]?.words.filter((words) => !example.includes(words))).toEqual([]);
      expect(alerts.map(withoutCaseWords)).toMatchObject([{ text: expect.stringContaining(`${found}. ${danger}`) }]);
    }
  });
  it.each(nearMisses)("is not raised by %j", (text) => expect(titlesOf(text)).toEqual([]));
  it("rests on signs that are read", () => {
    const background = ["cancer", "chemotherapy", "metastases", "bone-metastases"];
    const known = [...loadConditionRules(), ...levels].map(({ id }) => id).concat(background);
    const used = [...endedBy, ...criteria.flatMap(({ needs, unless }) => [...needs.flat(), ...unless])];
    expect(used.filter((id) => !known.includes(id))).toEqual([]);
  });
  it("names no drug", () => {
    expect(drugsIn([danger, ...criteria.map(({ found }) => found)].join(" "), vocabulary)).toEqual([]);
  });
});

describe("findEmergencies", () => {
  it.each([
    [["ANC 0.3.", "Now febrile."], ["Fever with neutropenia"]],
    [["ANC 0.3, temperature 38.6.", "Sorry, she has no fever."], []],
    [["ANC 0.3 and a fever.", "Temperature is 36.7."], []],
    [["Admitted with neutropenic sepsis.", "Neutrophils 2.4."], []],
    [["Fever at home, temperature 37.1 here. ANC 0.3."], ["Fever with neutropenia"]],
    [["WBC 1.2, neutrophils 20%, temperature 39."], ["Fever with neutropenia"]],
    [["ANC 0.3. What if she had a fever?"], []],
    [["Spinal mets and weak legs.", "MRI shows no cord compression."], []],
    [
      ["MRI shows no cord compression.", "Spinal mets and weak legs."],
      ["Possible spinal cord or cauda equina compression"],
    ],
    [["Suspected SVC syndrome."], ["Possible superior vena cava syndrome"]],
    [["Calcium 12.4 mg/dL.", "Albumin 2.2 g/dL."], ["Severe hypercalcaemia"]],
    [["Corrected calcium 14.4 mg/dL.", "Calcium 9.8 mg/dL."], []],
    [["6-year-old with leukaemia. Phosphate 5.2 mg/dL, uric acid 8.5 mg/dL."], []],
    [["lung ca, calcium came back critical at 15.2, confused"], ["Severe hypercalcaemia"]],
    [["ANC 0.3", "ANC even lower, now febrile"], ["Fever with neutropenia"]],
    [["CLL, high risk TLS, on allopurinol. K 4.2"], []],
    [["high risk febrile neutropenia, admitted"], ["Fever with neutropenia"]],
    [["metastatic prostate ca, no fever, can't pee, back pain"], ["Possible spinal cord or cauda equina compression"]],
    [["How is febrile neutropenia managed?"], []],
    [["What are the signs of cord compression?"], []],
  ])("finds in %j: %j", (turns, titles) => expect(titlesOf(...turns)).toEqual(titles));

  it("quotes the case and asks for assessment now", () => {
    const [alert] = alertsOf("Febrile and neutropenic.");
    expect(alert).toMatchObject({ kind: "emergency", severity: "emergency", words: ["Febrile", "neutropenic"] });
    expect(alert?.text).toMatch(/“Febrile”, “neutropenic”.+assessment now, under the site's own protocol/);
  });

  it("keeps an alert whatever denials and warnings stand in the sentences around it", () => {
    const others = fc.array(
      fc.constantFrom("No cough.", "Denies pain, rash.", "Her mother had lymphoma.", "Call if worse.", "PMH: gout."),
    );
    const property = fc.property(others, others, (before, after) => {
      const text = [...before, "Febrile and neutropenic.", ...after].join(" ");
      expect(titlesOf(text)).toEqual(["Fever with neutropenia"]);
    });
    fc.assert(property, { seed: 9, numRuns: 30 });
  });
});
