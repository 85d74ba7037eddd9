import fc from "fast-check";
import { expect, it, vi } from "vitest";
import type { RedactedText } from "../../domain/case/redacted-text.js";
import { loadVocabulary } from "../../terminology/core-vocabulary.js";
import { readChart } from "./read-chart.js";
import { readValues } from "./values.js";

vi.mock("./values.js", { spy: true });

const vocabulary = loadVocabulary();
const turnsOf = (texts: string[]) => texts.map((text, index) => ({ text: text as RedactedText, turn: index + 1 }));

it("reads two turns for each new one, however long the thread", () => {
  const turns = turnsOf(Array.from({ length: 30 }, (_, index) => `Weight ${60 + index} kg.`));
  readChart(turns.slice(0, -1), vocabulary);
  vi.mocked(readValues).mockClear();
  expect(readChart(turns, vocabulary).values.weight).toMatchObject({ value: 89 });
  expect(readValues).toHaveBeenCalledTimes(2);
});

it("gives the chart that a first reading gives, whatever was read before", () => {
  const said = [
    "Takes warfarin.",
    "Stopped warfarin.",
    "What if creatinine were 3?",
    "Creatinine 1.1.",
    "Has a fever.",
  ];
  const property = fc.property(fc.array(fc.constantFrom(...said), { maxLength: 5 }), (texts) => {
    const turns = turnsOf(texts);
    for (const index of turns.keys()) readChart(turns.slice(0, index), vocabulary).medicines.length = 0;
    expect(readChart(turns, vocabulary)).toEqual(readChart(turns, Object.create(vocabulary)));
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});
