import { expect, it } from "vitest";
import { columnDates, documentDate } from "./dates.js";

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
  ["2 June 2262", /2262-06-02 is still to come/],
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
  ["Example Centre. Approved: 4 February 2024", "2024-02-04"],
  ["Date approved: 3 May 2025", "2025-05-03"],
  ["The drug was approved on 4 May 2019.", null],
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

it.each([
  [
    ["23/01/2025 21:46", "03/04/2025 08:00", ""],
    ["2025-01-23", "2025-04-03", null],
  ],
  [
    ["1/23/2025", "3/4/2025"],
    ["2025-01-23", "2025-03-04"],
  ],
  [
    ["2025-01-23 21:46:00 UTC", "3/4/2025"],
    ["2025-01-23", null],
  ],
])("reads the column %j in the order that it shows", (cells, dates) => {
  expect(columnDates(cells).map(({ date }) => date)).toEqual(dates);
});
