import { expect, test } from "vitest";
import { temporaryFolder } from "../../test/fixtures/models/folders.js";
import { openEncoders } from "../../test/fixtures/models/open-encoders.js";
import { tinyBert } from "../../test/fixtures/models/tiny-bert.js";
import { nameOfLogits, readNameLabels } from "./name-labels.js";

test("reads the labels of several schemes", async () => {
  const id2label = { ...["O", "B-PER", "I-PATIENT", "U-HOSP", "gpe", "B-MISC"] };
  const labels = await readNameLabels(temporaryFolder({ "config.json": JSON.stringify({ id2label }) }));
  expect(labels).toEqual([null, "person", "person", "organisation", "place", "other"]);
});

test("refuses a model that tags no people", async () => {
  const encoders = openEncoders({ names: { folder: temporaryFolder(tinyBert()) } });
  await expect(encoders.names()).rejects.toMatchObject({ code: "model_unsupported" });
});

test("counts the labels that open and continue a name together", () => {
  const labels = [null, "person", "person", "place"] as const;
  const logits = (...shares: number[]) => shares.map(Math.log);
  expect(nameOfLogits(logits(0.2, 0.25, 0.25, 0.3), labels)).toEqual({ kind: "person", score: expect.closeTo(0.8) });
  expect(nameOfLogits(logits(0.9, 0.05, 0.03, 0.02), labels)).toBeNull();
});
