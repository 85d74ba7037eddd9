import { describe, expect, it } from "vitest";
import { linesOf, read } from "../../../../test/fixtures/library/read.js";
import { readPlainText } from "./plain-text.js";

const FULL_LINE = "Patients who are fit and have had a complete resection get";

describe("headings", () => {
  it.each([
    ["capitals", "STAGE I\nOperate.\nSTAGE II\nIrradiate.", ["[STAGE I]", "Operate.", "[STAGE II]", "Irradiate."]],
    ["numbers", "1. STAGE I\nA.\n\n1.1 Surgery\nB.", ["[1. STAGE I]", "A.", "[1. STAGE I > 1.1 Surgery]", "B."]],
    ["a short line over its text", "Intro.\n\nSurgery\nOperate.", ["Intro.", "[Surgery]", "Operate."]],
    ["Markdown's marks", "Intro.\n\n## Surgery\n\nOperate.", ["Intro.", "[Surgery]", "Operate."]],
    ["no heading in an instruction", "DO NOT GIVE WARFARIN\n\nUse heparin.", ["DO NOT GIVE WARFARIN", "Use heparin."]],
    ["no heading in a dose", "Cisplatin 75 mg\n\nHydrate.", ["Cisplatin 75 mg", "Hydrate."]],
    ["no heading in a list", "1. FOLFOX\n2. CAPOX\n\nChoose.", ["1. FOLFOX", "2. CAPOX", "Choose."]],
    ["no heading in a last line", "Operate.\n\nThe Board", ["Operate.", "The Board"]],
  ])("reads %s", (_name, text, lines) => {
    expect(linesOf("a.txt", text)).toEqual(lines);
  });

  it("takes the first line for the title, above a version and a date", () => {
    const { about, chunks } = read("a.txt", "COLON CANCER\nVersion 2\nIssued: 3 May 2024\n\nSTAGE I\nOperate.");
    expect(about).toMatchObject({ title: "COLON CANCER", date: "2024-05-03" });
    expect(chunks.at(-1)?.headings).toEqual(["STAGE I"]);
  });
});

describe("lines", () => {
  it.each([
    ["a wrap before a capital", `${FULL_LINE}\nFOLFOX\nfor 6 months.`, [`${FULL_LINE} FOLFOX for 6 months.`]],
    ["a wrap before a number", `${FULL_LINE} day\n8. Then stop.`, [`${FULL_LINE} day 8. Then stop.`]],
    [
      "a wrap at a hyphen",
      "For HER2-\npositive tumours give 75-\n100 mg.",
      ["For HER2-positive tumours give 75-100 mg."],
    ],
    ["a wrap after a minus", "For HER2-\ntumours give none.", ["For HER2- tumours give none."]],
    ["two spaces after a stop", "Go.  Now do\nit.  And rest.", ["Go. Now do it. And rest."]],
    ["a regimen", "Oxaliplatin 85 mg\n5-FU 400 mg\nRepeat.", ["Oxaliplatin 85 mg", "5-FU 400 mg", "Repeat."]],
    ["Word's bullets", "Use:\n•\tA\n  o\tB\n    - C\n•\tD", ["Use:", "- A", "  - B", "    - C", "- D"]],
    ["text after a list", "- A\n- B\nThen review.", ["- A", "- B", "Then review."]],
  ])("reads %s", (_name, text, lines) => {
    expect(linesOf("a.txt", text)).toEqual(lines);
  });
});

describe("tables", () => {
  it.each([
    ["tabs", "Drug\tDose\tDay\nX\t\t1"],
    ["runs of tabs", "Drug\t\tDay\nX\t\t\t1"],
    ["bars", "+------+-----+\n| Drug | Day |\n+------+-----+\n| X    | 1   |\n+------+-----+"],
    ["spaces", "Drug   Dose   Day\n----   ----   ---\nX             1"],
  ])("reads one made of %s, between two lines of text", (_name, table) => {
    expect(linesOf("a.txt", `Doses:\n${table}\nRepeat it all.`)).toEqual([
      "Doses:",
      "| Drug: X | Day: 1",
      "Repeat it all.",
    ]);
  });
});

it("takes no line with an arrow or a dose for the header of the lines below it", () => {
  const { blocks } = readPlainText(
    "EGFR mutation    -> osimertinib 80 mg\nALK fusion       -> alectinib\nNo driver, any PD-L1  -> pembrolizumab",
  );
  expect(blocks.map(({ text }) => text)).toEqual([
    "EGFR mutation | -> osimertinib 80 mg",
    "ALK fusion | -> alectinib",
    "No driver, any PD-L1 | -> pembrolizumab",
  ]);
});
