import { describe, expect, it } from "vitest";
import { itRedacts, redactorWithoutModel } from "../../test/support/redactors.js";
import { privacySchema } from "./settings.js";

const withSettings = (settings: object) => redactorWithoutModel({ settings: privacySchema.parse(settings) });

describe("a site's patterns and words to keep", () => {
  const redactor = withSettings({
    patterns: [
      { pattern: "\\bQ\\d{3}Z\\b" },
      { type: "facility", pattern: "wing (?<value>[a-f]\\d)" },
      { type: "facility", pattern: "青杉醫區" },
    ],
    keep: ["Fenwold Hospital", "Vexley", "ON1234567"],
    dateOrder: "day-first",
  });
  itRedacts(
    [
      ["q447z is in wing C4", "[ID] is in wing [FACILITY]"],
      ["Dr. Vexley wrote it", "Dr. [NAME] wrote it"],
      ["ON1234567, not ON12345678", "ON1234567, not [ID]"],
      ["CT 03/04/2025, PET 03/05/2025", "CT [DATE], PET [DATE + 30 days]"],
      ["Patient John Vexley, 61M, on the Vexley regimen", "Patient [NAME], 61M, on the Vexley regimen"],
      ["Vexley, John 61M", "[NAME] 61M"],
      ["在青杉醫區", "在[FACILITY]"],
      "Seen at Fenwold Hospital",
      "Q4477Z",
    ],
    async (text) => (await redactor.redact(text)).text,
  );
});

it.each(["(", "\\d*", ""])("refuses the pattern %j", (pattern) => {
  expect(privacySchema.safeParse({ patterns: [{ pattern }] }).success).toBe(false);
});

it("stops a pattern that backtracks, and names it", async () => {
  const redactor = withSettings({ patterns: [{ pattern: "(a+)+b" }] });
  await expect(redactor.redact("a".repeat(60))).rejects.toMatchObject({
    code: "invalid_settings",
    message: expect.stringContaining("privacy.patterns.0"),
  });
});
