import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  arrowDown,
  frame,
  lines,
  PAGE,
  pdf,
  picture,
  simplePdf,
  text,
  wrap,
} from "../../../../test/fixtures/library/pdf.js";
import { DEFAULT_CHUNKS, linesIn, refusal } from "../../../../test/fixtures/library/read.js";
import { linesOn, prose, readPages } from "../../../../test/fixtures/library/read-pdf.js";
import { parseFile } from "../../reading/parse-file.js";
import { PDF_LIMITS } from "./pages.js";
import { readPdf } from "./read-pdf.js";

const paragraph = (y: number, name: string): string[] => lines(60, y, wrap(prose(name), 470));

const PATHWAY = simplePdf("Colon cancer pathway", [
  { heading: "Stage II", paragraphs: ["Surgery alone is enough for most patients.", "Review at one year."] },
  { heading: "Stage III", paragraphs: ["Give oxaliplatin 130 mg/m^{2} on the first day of each cycle."] },
]);

describe("headings", () => {
  it("reads a title, headings and paragraphs", async () => {
    const read = await parseFile("pathway.pdf", PATHWAY, DEFAULT_CHUNKS);
    expect(read).toMatchObject({ about: { title: "Colon cancer pathway" }, note: null });
    expect(linesIn(read)).toEqual([
      "[Stage II]",
      "Surgery alone is enough for most patients.",
      "Review at one year.",
      "[Stage III]",
      "Give oxaliplatin 130 mg/m² on the first day of each cycle.",
    ]);
  });

  it("nests headings by their type, and keeps a bold warning in the text", async () => {
    const page = [
      text(220, 90, "Colon cancer pathway", { size: 16, bold: true }),
      text(60, 114, "Stage III", { size: 16, bold: true }),
      text(60, 150, "Adjuvant therapy", { bold: true }),
      text(60, 175, "Older patients", { italic: true }),
      ...paragraph(200, "one"),
      text(60, 270, "Do not give with warfarin", { bold: true }),
      text(60, 310, "Follow-up", { bold: true }),
      ...paragraph(335, "two"),
    ];
    expect(await linesOn([page])).toEqual([
      "[Stage III > Adjuvant therapy > Older patients]",
      prose("one"),
      "Do not give with warfarin",
      "[Stage III > Follow-up]",
      prose("two"),
    ]);
  });

  it("takes a heading in plain type from the outline", async () => {
    const page = [...paragraph(100, "one"), text(60, 180, "Second line"), ...paragraph(205, "two")];
    expect(await linesOn([page])).toEqual([prose("one"), "Second line", prose("two")]);
    const bookmarks = [{ title: "Second line", page: 1 }];
    expect(await linesOn([page], { bookmarks })).toEqual([prose("one"), "[Second line]", prose("two")]);
  });
});

it("drops running headers, footers and watermarks, and keeps the publisher", async () => {
  const pages = ["one", "two", "three"].map((name, index) => [
    text(60, 40, "Northfield Cancer Alliance", { size: 8 }),
    text(180, 450, "DRAFT", { size: 70 }),
    ...paragraph(120, name),
    text(60, 810, `Review in May. Sheet ${index + 11}`, { size: 8 }),
  ]);
  const read = await readPages(pages);
  expect(linesIn(read)).toEqual([prose("one"), prose("two"), prose("three")]);
  expect(read.about.publisher).toBe("Northfield Cancer Alliance");
});

describe("regions", () => {
  it("gives each line its page, its box and its span of the text", async () => {
    const [first, second] = [wrap(prose("one"), 470), ["Review at one year."]];
    const { chunks } = await readPages([lines(60, 400, first), lines(100, 200, second)]);
    const regions = chunks.flatMap(({ text: whole, regions = [] }) =>
      regions.map(({ start, end, page, box }) => ({
        text: whole.slice(start, end),
        page,
        left: Math.round(box.x * PAGE.width),
        middle: Math.round((box.y + box.height / 2) * PAGE.height),
      })),
    );
    expect(regions).toEqual([
      ...first.map((line, index) => ({ text: line, page: 1, left: 60, middle: 397 + index * 12 })),
      { text: second[0], page: 2, left: 100, middle: 197 },
    ]);
  });

  it("gives boxes as a viewer shows a turned page", async () => {
    const { chunks } = await readPages([paragraph(100, "one")], { pageEntries: "/Rotate 90" });
    expect(chunks[0]?.text).toBe(prose("one"));
    const box = chunks[0]?.regions?.[0]?.box;
    expect(box?.x).toBeCloseTo(1 - 102 / PAGE.height, 2);
    expect(box?.y).toBeCloseTo(60 / PAGE.width, 2);
    expect(box?.height).toBeGreaterThan(0.7);
  });
});

describe("what is not read", () => {
  it("names scanned pages, with or without a fax's stamp, and not a blank one", async () => {
    const stamped = [picture(), text(60, 400, "Received by fax")];
    const { note } = await readPages([paragraph(100, "one"), [picture()], [], stamped, paragraph(100, "two")]);
    expect(note).toBe("pages 2, 4 have no text (scanned, or a picture)");
  });

  it("reads the hidden text of a scan that has been through OCR", async () => {
    const read = await readPages([[picture(), "3 Tr", ...paragraph(100, "one")]]);
    expect([read.note, ...linesIn(read)]).toEqual([null, prose("one")]);
  });

  it("names a page with a pasted picture, and not one with a logo", async () => {
    const { note } = await readPages([
      [picture(450, 20, 90, 40), ...paragraph(100, "one")],
      [...paragraph(100, "two"), picture(60, 200, 470, 200)],
    ]);
    expect(note).toBe("page 2 has a picture, which was not read");
  });

  it("names a flowchart's page, and never joins its boxes", async () => {
    const box = (y: number, words: string): string[] => [frame(200, y, 190, 30), text(210, y + 18, words)];
    const chart = [
      ...box(100, "Is the tumour HER2 positive"),
      arrowDown(295, 130, 170),
      ...box(170, "give trastuzumab"),
      arrowDown(295, 200, 240),
      ...box(240, "review after three cycles"),
    ];
    const read = await readPages([paragraph(100, "one"), chart]);
    expect(read.note).toBe("page 2 has a flowchart whose arrows were not read");
    expect(linesIn(read).slice(1)).toEqual([
      "| Flowchart box, arrows not read: Is the tumour HER2 positive",
      "| Flowchart box, arrows not read: give trastuzumab",
      "| Flowchart box, arrows not read: review after three cycles",
    ]);
  });

  it("names a flowchart that is a picture by its caption", async () => {
    const page = [...paragraph(100, "one"), picture(60, 200, 470, 200), text(60, 420, "Figure 1. Treatment algorithm")];
    expect((await readPages([page])).note).toBe("page 1 has a flowchart whose arrows were not read");
  });
});

describe("bad files", () => {
  it.each([
    ["encrypted", pdf([paragraph(100, "one")], { locked: true }), /encrypted/],
    ["truncated", PATHWAY.subarray(0, PATHWAY.length - 400), /truncated/],
    ["empty", Buffer.alloc(0), /empty/],
    ["not a PDF", Buffer.from("<html>Sign in</html>"), /not a PDF/],
    ["wholly scanned", pdf([[picture()], [picture()], [picture()]]), /no text on pages 1–3; run OCR/],
    ["too long", pdf(Array<string[]>(PDF_LIMITS.pages + 1).fill([])), /over 2,000 pages/],
  ])("refuses a file that is %s", async (_kind, bytes, cause) => {
    await expect(readPdf(bytes)).rejects.toThrow(refusal(cause));
  });

  it("reads a file with any bytes changed, or refuses it with a cause", async () => {
    const change = fc.tuple(fc.nat(PATHWAY.length - 1), fc.constantFrom(...Buffer.from("019 -.<>[]/\0")));
    const property = fc.asyncProperty(fc.array(change, { minLength: 1, maxLength: 30 }), async (changes) => {
      const bytes = Buffer.from(PATHWAY);
      for (const [position, byte] of changes) bytes[position] = byte;
      const outcome = await parseFile("pathway.pdf", bytes, DEFAULT_CHUNKS).catch((error: Error) => error);
      if (outcome instanceof Error) expect(outcome).toEqual(refusal(/^its? /));
      else expect(outcome.chunks.length).toBeGreaterThan(0);
    });
    await fc.assert(property, { seed: 8, numRuns: 100 });
  });
});
