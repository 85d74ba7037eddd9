import { expect, it, vi } from "vitest";
import { SkippedLines } from "./skipped-lines.js";
import { printError } from "./terminal.js";

vi.mock("./terminal.js");

it("names a hundred lines, once each, and counts the rest", () => {
  const skipped = new SkippedLines();
  for (let line = 1; line <= 5000; line++) skipped.onBroken({ file: "/data/a.jsonl", line, problem: "it is not JSON" });
  expect(printError).toHaveBeenCalledTimes(101);
  expect(skipped.notes().slice(99)).toEqual([
    "Line 100 of a.jsonl was skipped: it is not JSON.",
    expect.stringMatching(/^Skipped 5,?000 lines in all/),
  ]);
});
