import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { linesOf, read } from "../../../../test/fixtures/library/read.js";
import { readMarkdown } from "./markdown.js";

describe("lists", () => {
  it.each([
    ["the next number after a paragraph", "1. A.\n\nMore.\n2. B.", ["1. A.", "  - More.", "2. B."]],
    ["a wrapped year", "It closed in\n2019. The end.", ["It closed in 2019. The end."]],
    ["a wrapped year in an item", "1. It closed in\n2019. The end.", ["1. It closed in 2019. The end."]],
    ["a wrapped number", "1. A.\n\nGive it on day\n2. Then stop.", ["1. A.", "Give it on day 2. Then stop."]],
    ["a number that follows no list", "See below.\n4. Then stop.", ["See below. 4. Then stop."]],
    ["bullets that lost their indent", "1. A.\n\n- B.\n2. C.", ["1. A.", "  - B.", "2. C."]],
    [
      "a flattened inner list",
      "1. A.\n2. B.\n\nResults:\n\n1. C.\n\n- D.\n3. E.",
      ["1. A.", "2. B.", "  - Results:", "    1. C.", "      - D.", "3. E."],
    ],
    ["a list that kept its indent", "1. A.\n   - B.\n     - C.\n2. D.", ["1. A.", "  - B.", "    - C.", "2. D."]],
    ["a paragraph after the last item", "1. A.\n\nIn sum.", ["1. A.", "In sum."]],
    ["a paragraph between two lists", "1. A.\n\nOthers:\n\n1. B.", ["1. A.", "Others:", "1. B."]],
  ])("reads %s", (_name, markdown, lines) => {
    expect(linesOf("a.md", markdown)).toEqual(lines);
  });
});

describe("signs", () => {
  it.each([
    ["ANC 1.5*10^9/L and platelets 100*10^9/L.", "ANC 1.5*10^9/L and platelets 100*10^9/L."],
    ["DPYD*2A or UGT1A1*28.", "DPYD*2A or UGT1A1*28."],
    ["*EGFR* and **2** doses.", "EGFR and 2 doses."],
    ["Bilirubin <ULN and AST >3 times.", "Bilirubin <ULN and AST >3 times."],
    ["Give ~~75~~ 60 mg/m<sup>2</sup>.", "Give 60 mg/m²."],
    ["It works.[[4](#cit/4),[5](#cit/5)] [Enlarge](a.jpg)![A drawing](a.jpg)", "It works."],
  ])("reads %j", (markdown, text) => {
    expect(linesOf("a.md", markdown)).toEqual([text]);
  });
});

describe("tables", () => {
  const HEADER = "| A | B |\n|-|-|\n";
  it.each([
    ["a surplus cell", "| 1 | 2 | 3 |", ["| A: 1 | B: 2 | 3"]],
    ["a row that lost a merged cell", "| 1 | 2 |\n| 3 |", ["| A: 1 | B: 2", "  | 3"]],
    ["a second row of headers", "| C | D |\n| --- | --- |\n| 1 | 2 |", ["| A, C: 1 | B, D: 2"]],
    ["a row of dashes", "| 1 | 2 |\n| - | - |", ["| A: 1 | B: 2", "| A: - | B: -"]],
    ["an escaped bar", "| 1 \\| 2 | 3 |", ["| A: 1 | 2 | B: 3"]],
    [
      "footnotes, and their flattened marks",
      "| OS = overall survival. | |\n| aAdapted from FIGO. | |\n| bAny grade. | |\n| IIb | In the uterus.b |",
      ["| A: II^b | B: In the uterus.^b", "| OS = overall survival.", "| bAny grade."],
    ],
    ["a stage with a letter, and no footnote", "| IIb | 2 |", ["| A: IIb | B: 2"]],
    ["the heading of a group", "| mFOLFOX6 | |\n| 1 | 2 |", ["| mFOLFOX6", "| A: 1 | B: 2"]],
  ])("reads %s", (_name, rows, lines) => {
    expect(linesOf("a.md", HEADER + rows)).toEqual(lines);
  });
});

it("takes a bold row under an empty header for the header", () => {
  expect(linesOf("a.md", "| | |\n|-|-|\n| **A** | **B** |\n| 1 | 2 |")).toEqual(["| A: 1 | B: 2"]);
});

it("reads a heading and an item that are marked off with no-break spaces", () => {
  expect(linesOf("a.md", "##\u00A0Stage I\n-\u00A0Surgery")).toEqual(["[Stage I]", "- Surgery"]);
});

describe("front matter", () => {
  it.each([
    ["Title: 2024\nsample: yes", { title: "2024", sample: true }],
    ["date: 2020-01-02\nupdated: 2024-05-06", { date: "2024-05-06", sample: false }],
    ["date: 2020-01-02\nupdated:", { date: "2020-01-02" }],
    ["url: https://www.cancer.gov/a", { publisher: "National Cancer Institute" }],
    ["url: javascript:alert(1)\ntitle: [a, b]", { url: null, title: "my file" }],
  ])("reads %j", (yaml, about) => {
    expect(read("my-file.md", `---\n${yaml}\n---\nText.`).about).toMatchObject(about);
  });

  it("is not a paragraph between two rules", () => {
    expect(linesOf("a.md", "---\n\nText.\n\n---\n\nMore.")).toEqual(["Text.", "More."]);
  });
});

it("reads a file alike whether or not it holds HTML of its own, which takes another parser", () => {
  const blocks = [
    "# T",
    "## H *e*",
    "1. A[[1](#cit/1)]",
    "   - B",
    "> Q",
    "| a | b |\n|---|---|\n| 1 |",
    "    code",
    "---",
  ];
  const inlines = ["x &amp; y &lt;5 &nbsp;", "~~75~~ **60** `<b>`", "<ULN and AST >3", "![i](u) a  ", "[l](<u v>)", ""];
  const property = fc.property(fc.array(fc.constantFrom(...blocks, ...inlines), { maxLength: 12 }), (lines) => {
    const markdown = `Text.\n\n${lines.join("\n")}\n\n`;
    expect(readMarkdown(markdown)).toEqual(readMarkdown(`${markdown}<!-- -->`));
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
