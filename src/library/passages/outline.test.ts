import { expect, it } from "vitest";
import { linesOf, read } from "../../../test/fixtures/library/read.js";

it.each([
  ["# Colon\n## Stage I\nA.", "Colon", ["[Stage I]", "A."]],
  ["# Colon (PDQ®) - NCI\n# Bowel (PDQ®)–Health Professional Version\nA.", "Colon", ["A."]],
  ["# Colon\n# Stage I\nA.", "Colon", ["[Stage I]", "A."]],
  ["# Stage I\nA.\n# Stage II\nB.", "file", ["[Stage I]", "A.", "[Stage II]", "B."]],
  ["---\ntitle: Colon\n---\n# Stage I\nA.", "Colon", ["[Stage I]", "A."]],
  ["## A\n#### B\nC.\n### D\nE.", "file", ["[A > B]", "C.", "[A > D]", "E."]],
])("finds the title and the heading paths of %j", (markdown, title, lines) => {
  expect(read("file.md", markdown).about.title).toBe(title);
  expect(linesOf("file.md", markdown)).toEqual(lines);
});

it.each([
  "### References\n1. Lee A. Lancet, 2019.",
  "**References**\n\n1. Lee A. Lancet, 2019.",
  "## About This PDQ Summary\nIts aim.\n### Reviewers\nTheir names.",
  "## Key References for GIST\n### Imatinib\n- Lee A. Lancet, 2019.",
  "For more information, see the Surgery section.",
  "Copyright 2024 Example.",
])("leaves out %j, and goes on after it", (unwanted) => {
  expect(linesOf("a.md", `## A\nOne.\n\n${unwanted}\n\n## B\nTwo.`)).toEqual(["[A]", "One.", "[B]", "Two."]);
});

it("keeps a section that only sounds like a reference list", () => {
  expect(linesOf("a.md", "## Reference ranges\nOne.")).toEqual(["[Reference ranges]", "One."]);
});

it("dates text by the newest reference that it cites, in the list that follows it", () => {
  const section = (name: string, years: number[]): string => {
    const references = years.map((year, index) => `${index + 1}. Lee A: In 2030 patients. Lancet 3: 1-9, ${year}.`);
    return `## ${name}\nText.[[1](#1),[2](#2)]\n### References\n${references.join("\n")}\n`;
  };
  const { chunks } = read("a.md", `${section("A", [2018, 2001, 2024])}${section("B", [1999, 2020])}## C\nText.`);
  expect(chunks.map(({ citedYear }) => citedYear)).toEqual([2018, 2020, null]);
});

it("reads a heading that was left open as text", () => {
  expect(read("a.html", `<h1>${"Operate. ".repeat(100)}`)).toMatchObject({
    about: { title: "a" },
    chunks: [{ headings: [] }],
  });
});
