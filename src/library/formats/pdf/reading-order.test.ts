import fc from "fast-check";
import { expect, it } from "vitest";
import { lines, table, text, widthOf, wrap } from "../../../../test/fixtures/library/pdf.js";
import { linesOn, prose } from "../../../../test/fixtures/library/read-pdf.js";

/** Paragraphs that flow through columns and pages. `byRow` draws each page straight across, as some makers do. */
function flowed(paragraphs: readonly string[], columns: number, height: number, byRow: boolean): string[][] {
  const width = (480 - 18 * (columns - 1)) / columns;
  const all = paragraphs.flatMap((words) => [...wrap(words, width), ""]);
  const placed = all.map((line, index) => {
    const column = Math.floor(index / height);
    const [x, row] = [60 + (column % columns) * (width + 18), index % height];
    return { page: Math.floor(column / columns), row, drawn: text(x, 150 + row * 12, line) };
  });
  if (byRow) placed.sort((a, b) => a.row - b.row);
  const count = Math.ceil(all.length / height / columns);
  return Array.from({ length: count }, (_unused, page) =>
    placed.filter((line) => line.page === page).map(({ drawn }) => drawn),
  );
}

const PARAGRAPHS = ["one", "two", "three", "four", "five"].map((name) => prose(name, 4));

it.each([
  [2, "column by column", false],
  [2, "straight across", true],
  [3, "column by column", false],
  [3, "straight across", true],
])("reads %i columns that are drawn %s", async (columns, _order, byRow) => {
  const read = await linesOn(flowed(PARAGRAPHS, columns, 17, byRow));
  expect(read.join(" ")).toBe(PARAGRAPHS.join(" "));
  expect(read.filter((line) => !line.endsWith("."))).toEqual([]);
});

it("keeps every word in order, however the text falls into columns", async () => {
  const lengths = fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 4, maxLength: 9 });
  const [columns, height] = [fc.integer({ min: 1, max: 3 }), fc.integer({ min: 12, max: 45 })];
  const property = fc.asyncProperty(lengths, columns, height, fc.boolean(), async (counts, ...layout) => {
    const paragraphs = counts.map((count, index) => prose(String(index), count));
    expect((await linesOn(flowed(paragraphs, ...layout))).join(" ")).toBe(paragraphs.join(" "));
  });
  await fc.assert(property, { seed: 8, numRuns: 60 });
});

it("reads columns above a wide table before those below it", async () => {
  const column = (x: number, y: number, name: string): string[] => lines(x, y, wrap(prose(name), 230));
  const rows = [
    ["Drug", "Dose"],
    ["Cisplatin", "75 mg"],
  ];
  const page = [
    ...[column(60, 100, "one"), column(60, 330, "three"), column(310, 100, "two"), column(310, 330, "four")].flat(),
    ...table([60, 200, 540], 230, rows),
  ];
  expect(await linesOn([page])).toEqual([
    prose("one"),
    prose("two"),
    "| Drug: Cisplatin | Dose: 75 mg",
    prose("three"),
    prose("four"),
  ]);
});

it.each(["Cisplatin", "cisplatin"])(
  "does not join a column's last `Do not give` to the next one's `%s`",
  async (drug) => {
    const left = [...wrap(prose("one"), 230), "Do not give"];
    const right = `${drug} is given with hydration. ${prose("two")}`;
    const read = await linesOn([[...lines(60, 100, left), ...lines(310, 100, wrap(right, 230))]]);
    expect(read.at(-2)).toMatch(/Do not give$/);
    expect(read.at(-1)).toBe(right);
  },
);

it("reads a justified line whose spaces are wide as one line", async () => {
  const around = "The team reviews each patient before the";
  const stretched = "next cycle and records any";
  const loose = `${(widthOf(around, 10) - widthOf(stretched, 10)) / 4} Tw ${text(60, 112, stretched)} 0 Tw`;
  const page = [text(60, 100, around), loose, ...lines(60, 124, ["effects.", "", around, "next cycle."])];
  expect(await linesOn([page])).toEqual([`${around} next cycle and records any effects.`, `${around} next cycle.`]);
});

it("reads a justified line of two words as one line", async () => {
  const around = "The team reviews the patient";
  const right = 60 + widthOf(around, 10);
  const loose = [text(60, 112, "for"), text(right - widthOf("severe", 10), 112, "severe")];
  const page = [text(60, 100, around), ...loose, text(60, 124, "glossopharyngolaryngeal pain.")];
  expect(await linesOn([page])).toEqual([`${around} for severe glossopharyngolaryngeal pain.`]);
});

it("nests a list whose bullets are drawn as shapes", async () => {
  const item = (x: number, y: number, words: string): string[] => [`${x} ${844 - y} 3 3 re f`, text(x + 11, y, words)];
  const page = [
    text(60, 100, "Offer it to:"),
    ...item(70, 116, "Stage II"),
    ...item(95, 128, "T4 only"),
    ...item(70, 140, "Stage III"),
  ];
  expect(await linesOn([page])).toEqual(["Offer it to:", "- Stage II", "  - T4 only", "- Stage III"]);
});
