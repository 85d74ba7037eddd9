import { decode } from "fast-png";
import { expect, it } from "vitest";
import { pdf, text } from "../../../test/fixtures/library/pdf.js";
import { DEFAULT_CHUNKS, refusal } from "../../../test/fixtures/library/read.js";
import { MEGABYTE } from "../formats/formats.js";
import { pageCount, pagePicture } from "./page-picture.js";
import { ReaderProcess } from "./reader-process.js";

const job = (content: string) => ({ path: "a.html", bytes: Buffer.from(content), settings: DEFAULT_CHUNKS });

it.each([
  // Only a file of a megabyte earns any time here, so the second job has a minute and the first has none.
  ["time", { seconds: 0, secondsPerMegabyte: 60, megabytes: 1500 }, "<p>Short.", /takes over 0 seconds/],
  [
    "memory",
    { seconds: 200, secondsPerMegabyte: 0, megabytes: 250 },
    `<p>${"Some words. ".repeat(6)}`.repeat(150_000),
    /takes over 250 MB of memory/,
  ],
])("stops a file at the cap on %s, and reads the next", async (_cap, caps, content, cause) => {
  const reader = new ReaderProcess(caps);
  const [first, next] = [reader.run("read", job(content)), reader.run("read", job(`<p>Next.${" ".repeat(MEGABYTE)}`))];
  await expect(first).rejects.toThrow(refusal(cause));
  expect((await next).chunks).toMatchObject([{ text: "Next." }]);
});

it("counts and draws the pages of a PDF, and refuses one that it lacks", async () => {
  const file = pdf([[], [text(72, 72, "Stage III", { size: 40 })]]);
  const inkOn = async (page: number) =>
    decode(await pagePicture(file, page, { width: 200 })).data.some((value) => value < 128);
  expect([await pageCount(file), await inkOn(1), await inkOn(2)]).toEqual([2, false, true]);
  await expect(pagePicture(file, 3)).rejects.toThrow(refusal(/no page 3/));
});
