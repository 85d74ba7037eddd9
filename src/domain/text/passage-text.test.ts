import { expect, it } from "vitest";
import { cutAtSentence, passageLines } from "./passage-text.js";

it.each([
  ["One. Two.", "paragraph", 0, ["One.", "Two."]],
  ["12. One. Two.", "item", 0, ["One.", "Two."]],
  ["    - One.", "item", 2, ["One."]],
  ["  | Drug: One. Two | Dose: 5 mg", "row", 1, ["Drug: One. Two | Dose: 5 mg"]],
  ["1.5 mg is enough.", "paragraph", 0, ["1.5 mg is enough."]],
  ["-20 °C keeps it.", "paragraph", 0, ["-20 °C keeps it."]],
])("reads %j as a line of the kind %s", (written, kind, depth, sentences) => {
  const text = `Above.\n${written}`;
  const [, line] = passageLines(text);
  expect(line).toMatchObject({ kind, depth, end: text.length });
  expect(line?.sentences.map(({ start, end }) => text.slice(start, end))).toEqual(sentences);
});

it.each([
  [100, "Give 2.5 mg. Wait.\n| A: One. Two | B: 5 mg"],
  [35, "Give 2.5 mg. Wait."],
  [12, "Give 2.5 mg."],
  [11, ""],
])("cuts to %i characters between sentences and rows", (limit, expected) => {
  expect(cutAtSentence("Give 2.5 mg. Wait.\n| A: One. Two | B: 5 mg", limit)).toBe(expected);
});
