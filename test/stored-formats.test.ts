import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, it } from "vitest";
import type { Consultation } from "../src/index.js";
import { Home } from "./support/home.js";

/** Each was made by the release that brought in its format, and is never made again. */
const FORMATS = [1, 3];

it.each(FORMATS)("a home of format %i opens whole, and its held review can be finished", async (format) => {
  const home = new Home();
  const packed = readFileSync(new URL(`fixtures/homes/format-${format}.db.gz`, import.meta.url));
  writeFileSync(join(home.folder, "oncoagent.db"), gunzipSync(packed));

  expect(await home.json(["library", "list"])).toMatchObject([
    { title: "Invented colon cancer guideline", date: "2025-03-31" },
  ]);
  const [held] = await home.json<Consultation[]>(["review", "list"]);
  const [answered] = await home.json<Consultation[]>(["patients", "show", held?.patient ?? ""]);
  expect(answered).toMatchObject({
    status: "answered",
    owner: "fellow",
    evidence: [{ text: expect.stringContaining("FOLFOX") }],
    versions: { embedder: { name: expect.stringContaining("MiniLM") }, documents: [expect.anything()] },
  });

  const approved = await home.json<Consultation>(["review", "approve", held?.id ?? ""]);
  expect(approved).toMatchObject({ status: "answered", answer: held?.answer, references: [{ id: "E1" }] });
  const followUp = await home.ask("--patient", held?.patient ?? "", "What is the treatment again?");
  expect(followUp.case).toMatchObject({ cancer: { name: "colon cancer" }, stage: "IV" });
  expect(followUp.answer?.recommendations[0]?.name).toMatch(/FOLFIRI/);
});
