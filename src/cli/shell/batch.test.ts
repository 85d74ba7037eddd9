import { join } from "node:path";
import { expect, it, vi } from "vitest";
import { z } from "zod";
import { temporaryFolder } from "../../../test/fixtures/models/folders.js";
import { runBatch } from "./batch.js";
import { print } from "./terminal.js";

vi.mock("./terminal.js");

it("goes on past a line whose ref is too deep to be echoed", async () => {
  const deep = "[".repeat(100_000) + "]".repeat(100_000);
  const folder = temporaryFolder({ batch: `{"ref": ${deep}}\n{"ref": [2]}` });
  await runBatch(join(folder, "batch"), z.object({}), async () => ({ done: true }));
  expect(vi.mocked(print).mock.calls.map(([line]) => JSON.parse(line))).toEqual([
    { ref: null, error: { code: "invalid_argument", message: "The ref of line 1 is nested too deeply." } },
    { ref: [2], done: true },
  ]);
});
