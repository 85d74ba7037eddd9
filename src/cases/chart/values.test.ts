import fc from "fast-check";
import { describe, expect, it } from "vitest";
import type { RedactedText } from "../../domain/case/redacted-text.js";
import { loadVocabulary } from "../../terminology/core-vocabulary.js";
import { Note } from "../note/note.js";
import { readChart } from "./read-chart.js";
import { loadValueGroups, withChanges } from "./value-changes.js";
import { loadValueRules } from "./value-rules.js";
import { readValues } from "./values.js";

const vocabulary = loadVocabulary();
const read = (text: string) => readValues(new Note(text, vocabulary), 1);

describe.each(loadValueRules())("the value rule $id", ({ quantity, examples, nearMisses }) => {
  const valuesIn = (text: string) => Object.entries(read(text)).filter(([name]) => !quantity || name === quantity);
  it.each(Object.entries(examples))("reads %j as %d", (text, value) => {
    expect(valuesIn(text)[0]?.[1].value).toBeCloseTo(value, 1.9);
  });
  it.each(nearMisses)("spares %j", (text) => expect(valuesIn(text)).toEqual([]));
});

describe("the value that is current", () => {
  it.each([
    "Cr 2.4 (baseline 0.9)",
    "Cr 2.4, up from 0.9",
    "Cr 2.4 today, was 0.9 last month",
    "Cr 0.9 last month and 2.4 today",
    "Cr rose from 0.9 to 2.4 mg/dL",
    "Cr 0.9 -> 1.4 -> 2.4",
    "Cr 0.9>2.4",
    "Cr 0.9 at cycle 1. Creatinine has risen to 2.4.",
    "Baseline creatinine 0.9. Today it is 2.4.",
    "Cr 2.4. Her creatinine last month was 0.9.",
    "Cr 2.4. In [DATE] her creatinine was 0.9.",
    "Cr 2.4 on [DATE]. Cr 0.9 on [DATE - 71 days].",
    "Labs [DATE]: K 5.1, Cr 2.4\nLabs [DATE - 2.3 months]: K 4.0, Cr 0.9",
    "Cr 2.4 mg/dL, normal 0.6 to 1.2",
    "Not sure if relevant, Cr 2.4",
    "Cr bumped to 2.4 today. still ok for capecitabine?",
    "Cr was 1.1, shot up to 2.4",
    "Cr on today's labs is 2.4",
    "Cr in ED 2.4",
    "Cr after cycle 2 was 2.4",
    "creatinine since cisplatin has climbed to 2.4",
    "Cr 2.4, pain down to 3",
    "creatinina se disparó a 2.4",
    "肌酐从0.9升至2.4mg/dL",
  ])("is 2.4 in %j", (text) => {
    expect(read(text).creatinine).toEqual({ value: 2.4, turn: 1, words: expect.stringContaining("2.4") });
  });

  it.each([
    ["last cycle her ANC was 0.3", true],
    ["ANC 0.3 three weeks ago", true],
    ["Labs last month: Hb 9, ANC 0.3", true],
    ["Last cycle ANC fell from 2.0 to 0.3", true],
    ["Last cycle she had a fever with ANC 0.3", true],
    ["Admitted in 2019 with fever and ANC 0.3", true],
    ["history of neutropenic sepsis (ANC 0.3)", true],
    ["chemo last week ANC 0.3 T 39", undefined],
    ["10 days after her last cycle, ANC 0.3", undefined],
    ["ANC 0.3 day 10, last cycle was TC", undefined],
    ["ANC 0.3 prior chemo FOLFOX", undefined],
    ["Last week she had chemo, now febrile with ANC 0.3", undefined],
    ["history of breast cancer with fever and ANC 0.3", undefined],
  ])("%j is past: %s", (text, past) => {
    const { neutrophils } = read(text);
    expect([neutrophils?.value, neutrophils?.past]).toEqual([0.3, past]);
  });

  it("says where only the order of the text decides", () => {
    expect(read("Cr 0.9. He had surgery. Cr 2.4.").creatinine).toMatchObject({ value: 2.4, oneOfSeveral: true });
    expect(read("weighs 79 kg (175 lb)").weight).toEqual({ value: 79, turn: 1, words: "weighs 79 kg" });
  });

  it.each([
    "Her mother had a calcium of 14",
    "Her husband has a fever of 39",
    "Creatinine normal range 0.6 to 1.2 mg/dL",
    "Creatinine 0.9 1.1 2.4",
    "Sodium,,mmol/L,135-145",
    "Platelets 1.50000E+05",
    "weight fell 25 kg",
    "Cr fine, PSA up to 4.2",
    "Cr ok lactate 3.4",
    "creatinine bumped by 0.6",
    "creatinine bumped 0.6",
    "calcium score of 14 on CT",
    "creatinine kinase was 120",
    "HR positive at 90",
    "gallbladder ca measuring 4.5",
    "K low so pushed KCl to 4",
    "calcium 2.4 mg/dL",
    "KRAS wt 62F, HR+ HER2-, Ki-67 20%, T2 N1, CA 125 450, PS 1",
  ])("is none in %j", (text) => expect(read(text)).toEqual({}));
});

describe("a pasted table", () => {
  it.each([
    "Test\tResult\tUnits\tRange\r\nPotassium\t6.1 H\tmmol/L\t3.5-5.1\r\n\r\nPhosphate\t3.1\tmg/dL\t2.5-4.5",
    "| POTASSIUM | 6.1 (H) | 3.5-5.1 | mmol/L |\n| PHOSPHORUS | 3.1 | 2.5-4.5 | mg/dL |",
    "Potassium,6.1,mmol/L\nPhosphate,3.1,mg/dL",
    '"Potassium","6.1","mmol/L"\n"Phosphate","3.1","mg/dL"',
    "Potasio;6,1;mmol/L\nFósforo;3,1;mg/dL",
    "Potassium (3.5-5.1 mmol/L): 6.1\nPhosphate (mg/dL): 3.1",
    "| K | Phosphate |\n|---|---|\n| 6.1 | 3.1 mg/dL |",
  ])("gives the same values as %j", (text) => {
    expect(read(text)).toMatchObject({ potassium: { value: 6.1 }, phosphate: { value: 3.1 } });
  });
});

describe("a thread's values", () => {
  const creatinineAfter = (...texts: string[]) => {
    const turns = texts.map((text, index) => ({ text: text as RedactedText, turn: index + 1 }));
    return readChart(turns, vocabulary).values.creatinine;
  };

  it("take a later value, but not one that only looks back", () => {
    expect(creatinineAfter("Cr 1.0", "Cr 2.4")).toMatchObject({ value: 2.4, turn: 2 });
    expect(creatinineAfter("Cr 2.4", "Her baseline Cr was 0.9")).toMatchObject({ value: 2.4, turn: 1 });
  });

  it.each([
    ["creatinine has doubled", true],
    ["creatinine doubled from 1.1", true],
    ["Cr through the roof", true],
    ["Cr 20", true],
    ["3.4 for the creatinine", true],
    ["is her creatinine ok for cisplatin?", undefined],
    ["should I lower the dose for her creatinine?", undefined],
    ["hold if Cr above 2", undefined],
    ["now in CR after 4 cycles", undefined],
    ["her husband's creatinine has doubled", undefined],
  ])("are outdated by %j: %s", (later, outdated) => {
    expect(creatinineAfter("Cr 1.1", later)).toMatchObject({ value: 1.1 });
    expect(creatinineAfter("Cr 1.1", later)?.outdated).toBe(outdated);
    expect(creatinineAfter("Cr 1.1", later, "Cr 2.9")).toEqual({ value: 2.9, turn: 3, words: "Cr 2.9" });
  });

  describe.each(loadValueGroups())("of the group $id", ({ quantities, examples, nearMisses }) => {
    const known = Object.fromEntries(quantities.map((name) => [name, { value: 1, turn: 1, words: "" }]));
    const outdatedBy = (text: string) =>
      Object.values(withChanges(known, read(text), new Note(text, vocabulary))).at(-1)?.outdated;
    it.each(examples)("are outdated by %j", (text) => expect(outdatedBy(text)).toBe(true));
    it.each(nearMisses)("stand after %j", (text) => expect(outdatedBy(text)).toBeUndefined());
  });

  it("keep a supposed value for its own turn, and the true one after it", () => {
    expect(creatinineAfter("Cr 1.0. What if it were 2?")).toMatchObject({ value: 2, supposed: true });
    expect(creatinineAfter("Cr 1.0. What if it were 2?", "And the dose?")).toEqual({
      value: 1,
      turn: 1,
      words: "Cr 1.0",
    });
  });
});

it("reads a panel the same in any order, letter case and punctuation", () => {
  const panel = {
    sodium: "Na 131",
    potassium: "K 5.9",
    creatinine: "Creat 2.2",
    heartRate: "HR 118",
    temperature: "T 38.6",
    calcium: "Ca 12.5",
    platelets: "Plt 88",
    neutrophils: "ANC 0.4",
    haemoglobin: "Hb 9.1",
  };
  const entries = fc.shuffledSubarray(Object.entries(panel), { minLength: 1 });
  const [between, within] = [
    fc.constantFrom(" ", ", ", "; ", "\n", " / ", ". ", " and "),
    fc.constantFrom(" ", ": ", "=", " of ", "\t"),
  ];
  const property = fc.property(entries, between, within, fc.boolean(), (chosen, separator, link, isUpper) => {
    const text = chosen.map(([, entry]) => entry.replace(" ", link)).join(separator);
    const values = Object.entries(read(isUpper ? text.toUpperCase() : text)).map(([name, { value }]) => [name, value]);
    expect(values).toEqual(chosen.map(([name, entry]) => [name, Number(entry.split(" ")[1])]));
  });
  fc.assert(property, { seed: 9, numRuns: 200 });
});
