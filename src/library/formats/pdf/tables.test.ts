import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { lines, table, text, wrap } from "../../../../test/fixtures/library/pdf.js";
import { linesOn, prose, readPages } from "../../../../test/fixtures/library/read-pdf.js";

const BORDERS = [60, 180, 290, 530];
const HEADER = ["Drug", "Dose", "Schedule"];
const LONG = "Days 1, 8 and 15 of each cycle of 28 days, until progression or unacceptable toxicity";
const ROWS = [
  ["Cisplatin", "75 mg/m^{2}", "Day 1"],
  ["Gemcitabine", "1000 mg/m^{2}", LONG],
  ["Carboplatin", "AUC 5", "Day 1"],
  ["Paclitaxel", "175 mg/m^{2}", "Every 3 weeks"],
  ["Etoposide", "100 mg/m^{2}", "Days 1–3"],
];
const OPENING = lines(60, 130, wrap(prose("one"), 470));

const rowText = (row: readonly string[]): string =>
  `| ${row.map((cell, column) => `${HEADER[column]}: ${cell.replace("^{2}", "²")}`).join(" | ")}`;

describe.each(["grid", "booktabs", "none"] as const)("with rules: %s", (rules) => {
  const overPages = (rows: string[][], cut: number, repeats: boolean): string[][] => [
    [...OPENING, ...table(BORDERS, 400, [HEADER, ...rows.slice(0, cut)], { rules })],
    table(BORDERS, 60, [...(repeats ? [HEADER] : []), ...rows.slice(cut)], { rules, header: repeats }),
  ];

  it("ties each cell to its header", async () => {
    const page = [...OPENING, ...table(BORDERS, 200, [HEADER, ...ROWS], { rules })];
    expect(await linesOn([page])).toEqual([prose("one"), ...ROWS.map(rowText)]);
  });

  it("keeps each dose with its drug wherever the page ends, with or without the header again", async () => {
    const rows = fc.array(fc.constantFrom(...ROWS), { minLength: 2, maxLength: 9 });
    const property = fc.asyncProperty(rows, fc.nat(), fc.boolean(), async (own, cut, repeats) => {
      const read = await linesOn(overPages(own, 1 + (cut % (own.length - 1)), repeats));
      expect(read).toEqual([prose("one"), ...own.map(rowText)]);
    });
    await fc.assert(property, { seed: 8, numRuns: 40 });
  });

  it("gives each row its own page", async () => {
    const { chunks } = await readPages(overPages(ROWS, 3, false));
    const pagesOf = (words: string): number[] =>
      chunks.flatMap(({ text: whole, regions = [] }) =>
        regions.filter(({ start, end }) => whole.slice(start, end) === words).map(({ page }) => page),
      );
    expect([pagesOf("Carboplatin"), pagesOf("Paclitaxel")]).toEqual([[1], [2]]);
  });
});

it("goes on past a footnote at the foot of the page", async () => {
  const pages = [
    [
      ...OPENING,
      ...table(BORDERS, 600, [HEADER, ...ROWS.slice(0, 3)]),
      text(60, 720, "Doses are for adults.", { size: 8 }),
    ],
    table(BORDERS, 60, ROWS.slice(3), { header: false }),
  ];
  expect(await linesOn(pages)).toEqual([prose("one"), ...ROWS.map(rowText), "Doses are for adults."]);
});

it("joins a row that a page cuts", async () => {
  const pages = [
    [...OPENING, ...table(BORDERS, 700, [HEADER, ["Cisplatin", "75 mg", "Day 1 of"]])],
    table(
      BORDERS,
      60,
      [
        ["", "", "each cycle"],
        ["Etoposide", "100 mg", "Day 2"],
      ],
      { header: false },
    ),
  ];
  expect((await linesOn(pages)).slice(1)).toEqual([
    rowText(["Cisplatin", "75 mg", "Day 1 of each cycle"]),
    rowText(["Etoposide", "100 mg", "Day 2"]),
  ]);
});

it("does not give a table on the next page the header of the last", async () => {
  const other = [
    ["Toxicity", "Grade", "Action"],
    ["Rash", "3", "Withhold"],
  ];
  const read = await linesOn([[...OPENING, ...table(BORDERS, 600, [HEADER, ...ROWS])], table(BORDERS, 60, other)]);
  expect(read.at(-1)).toBe("| Toxicity: Rash | Grade: 3 | Action: Withhold");
});

it("puts a caption that is printed under its table before it", async () => {
  const page = [...OPENING, ...table(BORDERS, 200, [HEADER, ...ROWS.slice(2)]), text(60, 286, "Table 1. Doses")];
  expect((await linesOn([page])).slice(1)).toEqual(["Table 1. Doses", ...ROWS.slice(2).map(rowText)]);
});
