import { expect, it } from "vitest";
import { documentDate } from "./dates.js";

const inLine = (text: string) => documentDate(undefined, [{ kind: "paragraph", text, cites: [] }]);

it.each([
  ...["2025-03-13", "2025/3/13", "2025-03-13T23:30:00-08:00", "20250313", "2025年3月13日", "13/03/2025", "03/13/2025"],
  ...["13. 3. 2025", "13 March 2025", "March 13, 2025", "13th Mar 2025", "13-Mar-2025", "Thursday, 13 March 2025"],
])("reads the day of %s", (written) => {
  expect(documentDate(written, [])).toEqual({ date: "2025-03-13" });
  expect(inLine(`Last updated: ${written}`)).toEqual({ date: "2025-03-13" });
});

it.each(["2025-03", "March 2025", "Mar. 2025", "03/2025"])("reads the month of %s", (written) => {
  expect(documentDate(written, [])).toEqual({ date: "2025-03" });
});

it.each([
  ["03/04/2025", /03\/04\/2025 could be day first or month first/],
  ["Thu, 03/04/2025", /could be day first/],
  ["13/04/25", /no full year/],
  ["2025-02-30", /not a date/],
  ["yesterday", /not a date/],
  ["Spring 2025", /not a date/],
])("reports %s", (written, problem) => {
  expect(documentDate(written, [])).toEqual({ date: null, problem: expect.stringMatching(problem) });
});

it.each([
  ["Version 2, revised 4 May 2024", "2024-05-04"],
  ["Published: 1 June 2019 | Updated: 4 May 2024", "2024-05-04"],
  ["Date of issue: May 2024 Next review date: May 2027", "2024-05"],
  ["Issued: 1 June 2019. Updated: 03/04/2024", null],
  ["Review date: 4 May 2027", null],
  ["To be reviewed: 4 May 2027", null],
  ["A trial published 4 May 2019 showed a gain.", null],
  ["Effective therapy came on 4 May 2019.", null],
])("dates a document that opens with %j as %s", (line, date) => {
  expect(inLine(line).date).toBe(date);
});

it("reads NCI's heading month first, and before any other date", () => {
  const text = "Latest Updates to This Summary (05/02/2025)";
  expect(documentDate("2025-12-30", [{ kind: "heading", level: 2, text, cites: [] }])).toEqual({ date: "2025-05-02" });
});
