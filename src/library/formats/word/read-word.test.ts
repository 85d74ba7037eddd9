import fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { DEFAULT_CHUNKS, linesIn, refusal } from "../../../../test/fixtures/library/read.js";
import { bold, item, line, run, styled, table, wordFile, wordPart } from "../../../../test/fixtures/library/word.js";
import { parseFile } from "../../reading/parse-file.js";

const read = (bytes: Buffer) => parseFile("protocol.docx", bytes, DEFAULT_CHUNKS);
const linesOf = async (body: string[], parts = {}) => linesIn(await read(wordFile(body, parts)));

const large = (text: string, points: number) => line(run(text, `<w:sz w:val="${points * 2}"/>`));
const TEXT = "Start within 8 weeks of surgery, once the wound has healed and the counts have recovered.";

describe("headings", () => {
  const typedInBold = (text: string) => line(bold(text));
  it.each<[string, string, string, string, string?]>([
    ["Word's styles", styled("Ttulo", "Colon pathway"), styled("Ttulo1", "Stage III"), styled("Ttulo2", "Adjuvant")],
    ["a hospital's styles", large("Colon pathway", 20), styled("Trust", "Stage III"), styled("Outlined", "Adjuvant")],
    ["sizes", large("Colon pathway", 20), large("Stage III", 16), large("Adjuvant", 14)],
    ["bold under a style", styled("Ttulo", "Colon pathway"), styled("Ttulo1", "Stage III"), typedInBold("Adjuvant:")],
    [
      "bold over underlining",
      typedInBold("Colon pathway"),
      typedInBold("Stage III"),
      line(run("Adjuvant", '<w:u w:val="single"/>')),
    ],
    [
      "bold capitals",
      typedInBold("Colon pathway"),
      typedInBold("STAGE III"),
      typedInBold("Adjuvant"),
      "STAGE III > Adjuvant",
    ],
    [
      "typed numbers",
      typedInBold("Colon pathway"),
      line("2. Stage III"),
      line("2.1 Adjuvant"),
      "2. Stage III > 2.1 Adjuvant",
    ],
    [
      "bold items",
      typedInBold("Colon pathway"),
      item(bold("Stage III"), "numbers"),
      item(bold("Adjuvant"), "numbers", 1),
    ],
  ])("are read from %s", async (_how, title, section, subsection, path = "Stage III > Adjuvant") => {
    const document = await read(wordFile([title, section, subsection, line(TEXT)]));
    expect(document.about.title).toBe("Colon pathway");
    expect(linesIn(document)).toEqual([`[${path}]`, TEXT]);
  });

  it.each([
    "Do not give with warfarin",
    "Oxaliplatin 85 mg/m2",
    "Check the counts first.",
    "Author: Pharmacy",
    "Table 2 Doses",
  ])("do not include the bold line %s", async (text) => {
    const lines = await linesOf([line(TEXT), line(bold(text)), line(TEXT)]);
    expect(lines).toEqual([TEXT, text, TEXT]);
  });

  it("do not include a typed list, or bold lines with nothing under them", async () => {
    const body = [
      line(TEXT),
      line("1. Surgery"),
      line("2. Radiation"),
      line(TEXT),
      line(bold("CAPOX")),
      line(bold("FOLFOX")),
    ];
    expect(await linesOf(body)).toEqual([TEXT, "1. Surgery", "2. Radiation", TEXT, "CAPOX", "FOLFOX"]);
  });

  it("may stand over their text with only a line break between", async () => {
    const body = [line(TEXT), line(`${bold("Stage III")}<w:r><w:br/></w:r>${run(TEXT)}`)];
    expect(await linesOf(body)).toEqual([TEXT, "[Stage III]", TEXT]);
  });
});

it.each([
  ["a power", run("1.5 × 10") + run("9", '<w:vertAlign w:val="superscript"/>') + run("/L."), "1.5 × 10⁹/L."],
  [
    "tracked changes",
    `${run("Give ")}<w:del><w:r><w:delText>75</w:delText></w:r></w:del><w:ins>${run("60")}</w:ins>${run(" mg.")}`,
    "Give 60 mg.",
  ],
  ["struck text", run("Give ") + run("75", "<w:strike/>") + run("60 mg."), "Give 60 mg."],
  ["twice-struck text", run("Give ") + run("75", '<w:strike w:val="0"/><w:dstrike/>') + run("60 mg."), "Give 60 mg."],
  [
    "hidden text",
    run("Give ") + run("(check this) ", "<w:vanish/>") + run("60 mg.", '<w:vanish w:val="0"/>'),
    "Give 60 mg.",
  ],
  ["the Symbol font", run("Give 5 ") + run("m", '<w:rFonts w:ascii="Symbol"/>') + run("g."), "Give 5 µg."],
  ["a field", `${run("Give ")}<w:fldSimple w:instr="REF dose">${run("60")}</w:fldSimple>${run(" mg.")}`, "Give 60 mg."],
  ["a carriage return", `${run("On day 1")}<w:r><w:cr/></w:r>${run("60 mg.")}`, "On day 1 60 mg."],
  ["a symbol", `${run("Give 5 ")}<w:r><w:sym w:font="Symbol" w:char="F06D"/></w:r>${run("g.")}`, "Give 5 μg."],
  ["a typed bullet", run("•") + run(" Give 60 mg."), "- Give 60 mg."],
])("reads %s as the page shows it", async (_what, runs, text) => {
  expect(await linesOf([line(runs)])).toEqual([text]);
});

it("keeps a footnote with its sentence, nests lists, and leaves out the table of contents", async () => {
  const footnotes = wordPart("footnotes", `<w:footnote w:id="1">${line("Halve it in renal failure")}</w:footnote>`);
  const marked = `${run("Give 60 mg")}<w:r><w:footnoteReference w:id="1"/></w:r>${run(".")}`;
  const body = [styled("TDC1", "Doses 3"), item(marked, "numbers"), item("With food.", "bullets", 1)];
  expect(await linesOf(body, { "word/footnotes.xml": footnotes })).toEqual([
    "1. Give 60 mg (Halve it in renal failure).",
    "  - With food.",
  ]);
});

it("ties each cell to its header, through merged cells and groups", async () => {
  const merged = (text: string, merge: string) => `<w:tcPr>${merge}</w:tcPr>${line(text)}`;
  const doses = table(
    [styled("Ttulo1", "Drug"), bold("Dose")],
    [merged("CAPOX", '<w:gridSpan w:val="2"/>')],
    [merged("Oxaliplatin", '<w:vMerge w:val="restart"/>'), "130 mg"],
    [merged("", "<w:vMerge/>"), "100 mg if frail"],
  );
  expect(await linesOf([doses])).toEqual([
    "| CAPOX",
    "  | Drug: Oxaliplatin | Dose: 130 mg",
    "  | Drug: Oxaliplatin | Dose: 100 mg if frail",
  ]);
});

it("takes its date from the cover, never from the day that it was saved", async () => {
  const core = "<coreProperties><title>Colon pathway</title><modified>2026-01-01T00:00:00Z</modified></coreProperties>";
  const cover = table([bold("Version"), "2.1"], [bold("Date of issue"), "13 March 2025"]);
  const about = async (body: string[]) => (await read(wordFile(body, { "docProps/core.xml": core }))).about;
  expect(await about([cover, line(TEXT)])).toMatchObject({ title: "Colon pathway", date: "2025-03-13" });
  const plain = table(["Version", "2.1"], ["Date approved", "14 April 2025"], ["Review date", "14 April 2026"]);
  expect(await about([plain, line(TEXT)])).toMatchObject({ date: "2025-04-14" });
  expect(await about([line(TEXT)])).toMatchObject({ date: null });
});

it("says that an equation was not read", async () => {
  expect((await read(wordFile([line(`${run(TEXT)}<m:oMath/>`)]))).note).toBe("its equations were not read");
});

const sound = wordFile([line(TEXT)]);

function withFirstEntry(bytes: Buffer, change: (copy: Buffer, directory: number) => void): Buffer {
  const copy = Buffer.from(bytes);
  change(copy, copy.indexOf("PK\x01\x02", 0, "latin1"));
  return copy;
}

it.each([
  ["cut off", () => sound.subarray(0, -40), /cut off or damaged/],
  ["zipped with a password", () => withFirstEntry(sound, (copy) => copy.writeUInt8(1, 6)), /encrypted/],
  ["a spreadsheet", () => Buffer.from(zipSync({ "xl/workbook.xml": strToU8("<a/>") })), /no Word document/],
  ["a bomb", () => wordFile([" ".repeat(51 * 2 ** 20)]), /unpacks to over 50 MB, as an archive bomb/],
  [
    "a bomb that hides its size",
    () => withFirstEntry(wordFile([" ".repeat(2 ** 22)]), (copy, at) => copy.writeUInt32LE(500, at + 24)),
    /understates/,
  ],
  ["ill-formed", () => wordFile(["<w:p>"]), /not well formed/],
  ["holding an entity", () => wordFile([], { "word/styles.xml": '<!DOCTYPE a [<!ENTITY b "c">]><a/>' }), /XML entity/],
])("refuses a file that is %s", async (_what, bytes, cause) => {
  await expect(read(bytes())).rejects.toThrow(refusal(cause));
});

it("loses no line, whatever is taken for a heading", async () => {
  const looks = [
    line,
    (text: string) => line(bold(text)),
    (text: string) => large(text, 16),
    (text: string) => line(`1.1 ${text}`),
    (text: string) => item(bold(text), "numbers"),
    (text: string) => table([text]),
  ];
  const property = fc.asyncProperty(fc.array(fc.constantFrom(...looks), { maxLength: 9 }), async (chosen) => {
    const names = chosen.map((_look, index) => `Line${index}`);
    const document = await read(wordFile([line(TEXT), ...chosen.map((look, index) => look(names[index] ?? ""))]));
    for (const name of names) expect(linesIn(document).join()).toContain(name);
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});
