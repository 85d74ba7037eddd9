import fc from "fast-check";
import { expect, it } from "vitest";
import { DEFAULT_CHUNKS, fixture, read, refusal } from "../../../../test/fixtures/library/read.js";
import { parseTextFile } from "../../reading/parse-file.js";

const table = fixture("civic.tsv");
const rows = table
  .trimEnd()
  .split("\n")
  .map((row) => row.split("\t"));

/** As a spreadsheet saves it. */
function saved(cells: string[][], delimiter: string): string {
  const quoted = (cell: string) => (/[",;\t\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  return cells.map((row) => `${row.map(quoted).join(delimiter)}\r\n`).join("");
}

it("reads a record as a section, with its direction in the heading, the text and the origin", () => {
  const { about, chunks } = read("a.tsv", table);
  expect(about).toMatchObject({ kind: "evidence", series: "civic:evidence", date: "2025-01-02" });
  const therapies = "Cetuximab, Panitumumab (Substitutes)";
  expect(chunks).toMatchObject([
    {
      headings: ["Colorectal Cancer", `KRAS G12D, ${therapies}: Does Not Support Sensitivity/Response (EID1)`],
      text: `CIViC predictive evidence (level B) on KRAS G12D in Colorectal Cancer Does Not Support Sensitivity/Response to ${therapies}:\n- "Responders were few, at 5 µM.`,
      levelOfEvidence: "B",
      origin: { record: "CIViC:EID1", direction: "Does Not Support", work: { text: "Lee et al., 2020", pmid: "301" } },
    },
    { text: expect.stringContaining("Supports Resistance to Erlotinib:"), origin: { work: { pmid: null } } },
    { headings: ["No disease named", "TP53 R175H (EID3)"] },
  ]);
});

it("leaves out what is rejected, not yet accepted or flagged, and says so", () => {
  expect(read("a.tsv", table).note).toMatch(/rejected \(EID4\).*not yet accepted \(EID5\).*flagged .* \(EID6\)/);
});

it("opens every passage of a long record with its finding", () => {
  const long = table.replace("Responders were few", "The tumours shrank a little. ".repeat(150));
  const chunks = read("a.tsv", long).chunks.filter(({ origin }) => origin?.record === "CIViC:EID1");
  expect(chunks.length).toBeGreaterThan(3);
  for (const { text } of chunks) expect(text).toMatch(/^CIViC .* Does Not Support /);
});

const [header = [], ...body] = rows;
const retitled = [header.map((name) => name.replaceAll("_", " ").toUpperCase()), ...body];

it.each([
  ["commas", "a.csv", Buffer.from(`\uFEFF${saved(rows, ",")}`)],
  ["semicolons and capitals", "a.csv", Buffer.from(saved(retitled, ";").replaceAll("false", "FALSE"))],
  ["a spreadsheet's Unicode text", "a.txt", Buffer.from(`\uFEFF${saved(rows, "\t")}`, "utf16le")],
  ["a title and empty rows", "a.csv", Buffer.from(saved([["CIViC export"], [], ...rows, ["", ""]], ","))],
  [
    "its columns reversed",
    "a.tsv",
    Buffer.from(
      saved(
        rows.map((row) => row.toReversed()),
        "\t",
      ),
    ),
  ],
  ["a line break in a cell", "a.tsv", Buffer.from(saved(rows, "\t").replace("were few", "were\nfew"))],
])("reads the same with %s", (_variant, name, bytes) => {
  expect(parseTextFile(name, bytes, DEFAULT_CHUNKS)).toEqual(read("a.tsv", table));
});

it("never lets a quotation mark in one record reach another", () => {
  const statement = fc.string({ unit: fc.constantFrom('"', ",", " ", "a"), maxLength: 6 });
  const property = fc.property(statement, statement, (one, other) => {
    const text = table.replace(/"Responders[^\t]*/, one).replace(/It is called[^\t]*/, other);
    expect(read("a.tsv", text).chunks.map(({ origin }) => origin?.direction)).toEqual([
      "Does Not Support",
      "Supports",
      "N/A",
    ]);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

it.each([
  ["cut off", table.slice(0, -30), /line 7 has \d+ cells, and the header 16; the file is cut off/],
  ["without its direction", table.replace("evidence_direction", "other"), /without these columns: evidence_direction/],
  ["without a record's variant", table.replace("EGFR T790M", ""), /line 3 has no molecular_profile/],
  ["of another kind", "name\tward\nLee\t4\n", /not CIViC's table/],
])("refuses a table that is %s", (_what, text, cause) => {
  expect(() => read("a.tsv", text)).toThrow(refusal(cause));
});
