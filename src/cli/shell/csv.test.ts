import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { expect, it } from "vitest";
import { csvLine } from "./csv.js";

it.each([
  ["=1+1", "'=1+1"],
  ["\t@SUM(A1)", "' @SUM(A1)"],
  ["a;-2", "a;'-2"],
  ['PT-7K2Q, "ana@example.org"', 'PT-7K2Q, "ana@example.org"'],
])("%j is read back as %j", (cell, read) => {
  expect(parse(csvLine([cell]))).toEqual([[read]]);
});

it("any cells make one line of as many cells, none of them a formula", () => {
  const unit = fc.constantFrom(...'=+-@,;"\r\n\t a');
  const property = fc.property(fc.array(fc.string({ unit }), { minLength: 1 }), (cells) => {
    const line = csvLine(cells);
    expect(line).not.toMatch(/[\r\n]/);
    expect(parse(line)).toEqual([cells.map(() => expect.not.stringMatching(/^\s*[=+\-@]/))]);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
