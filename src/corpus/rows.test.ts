import { writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { temporaryFolder } from "../../test/fixtures/models/folders.js";
import { COLUMNS, publishedIn } from "./data-sets.js";
import { rowsOf } from "./rows.js";

async function read(name: string, content: string | Buffer) {
  const file = join(temporaryFolder(), name);
  writeFileSync(file, content);
  const broken: number[] = [];
  const records = [];
  try {
    for await (const row of rowsOf(file, COLUMNS, ({ line }) => broken.push(line))) records.push(publishedIn(row).data);
  } catch (fault) {
    return { records, broken, fault: String(fault) };
  }
  return { records, broken };
}

const SUMMARY = 'A "fit" man, 61;\nhas colon cancer.';
const PATIENT = { id: "pmc-patients:77-1", source: "pmc-patients", origin: "PMID:77", text: SUMMARY };
const patient = { patient_id: "0", patient_uid: "77-1", PMID: "77", patient: SUMMARY, age: [[61, "year"]] };
const quoted = (text: string): string => `"${text.replaceAll('"', '""')}"`;
const TABLE = `patient_id,patient_uid,PMID,patient\n0,77-1,77,${quoted(SUMMARY)}\n`;
const row = (id: number, cell = '"Has cancer, of the colon."'): string => `${id},${id}-1,${id},${cell}\n`;
const HEADER = "patient_id,patient_uid,PMID,patient\n";

describe("a data file", () => {
  it.each([
    ["a.csv", TABLE],
    ["a.csv", `\uFEFFMy export\r\n\r\n${TABLE.replace("PMID,patient\n", "pmid, Patient \r\n")},,,\r\n`],
    ["a.csv", `patient_id;patient_uid;PMID;patient\n0;77-1;77;${quoted(SUMMARY)}`],
    ["a.txt", `patient_uid\tPMID\tpatient\n77-1\t77\t${quoted(SUMMARY)}\n\n`],
    ["a.csv", `Patient UID,PMID,patient\n77-1,77.0,${quoted(SUMMARY)}`],
    ["a.json", JSON.stringify([patient])],
    ["a.json", `\uFEFF${JSON.stringify([{ ...patient, PMID: 77 }], null, 2)}\n\n`],
    ["a.json", `${JSON.stringify(patient)}\r\n`],
    ["a.JSONL", `\n${JSON.stringify(patient)}`],
  ])("gives the same patient as %s: %j", async (name, content) => {
    expect(await read(name, content)).toEqual({ records: [PATIENT], broken: [] });
  });

  it("is known as Asclepius's or PubMedQA's by its fields", async () => {
    const notes = await read("a.csv", "patient_id,note,question,answer,task\n1,Note.,Why?,So.,QA\n1,Note.,How?,,QA\n");
    expect(notes.records).toMatchObject([
      { source: "asclepius", text: "Why?", passage: { text: "Note." }, answer: "So." },
      { origin: notes.records[0]?.origin, text: "How?", answer: undefined },
    ]);
    expect(notes.records[0]?.id).not.toBe(notes.records[1]?.id);
    const study = { QUESTION: "Why?", CONTEXTS: ["One.", "Two."], LONG_ANSWER: "So." };
    expect((await read("a.json", JSON.stringify({ 12: study, 13: { QUESTION: "Why?" } }))).records).toMatchObject([
      { id: "pubmedqa:12", origin: "PMID:12", passage: { text: "One.\nTwo." }, answer: "So." },
      undefined,
    ]);
  });

  it.each([
    ["a.jsonl", `{"patient_uid": "1\n${JSON.stringify(patient)}\n\n{,}\n`, [1, 4], ["77"]],
    ["a.csv", `${HEADER}${row(1)}2,short\n${row(3)}`, [3], ["1", "3"]],
    ["a.csv", `${HEADER}${row(1)}${row(2, '"A "5" cm mass."')}${row(3)}`, [3], ["1", "3"]],
    ["a.csv", `${HEADER}${row(1)}${row(2, '"Never closed')}${row(3)}${row(4)}`, [3], ["1", "3", "4"]],
    ["a.csv", `${HEADER}${row(1, '"Two\r\nlines"')}${row(2, 'A 5" mass')}${row(3)}`, [4], ["1", "3"]],
    ["a.csv", `${HEADER}${row(1)}2,2-1,2,"Cut o`, [3], ["1"]],
  ])("skips a broken line of %s, by number: %j", async (name, content, lines, articles) => {
    const { records, ...rest } = await read(name, content);
    expect(rest).toEqual({ broken: lines });
    expect(records.map((record) => record?.origin)).toEqual(articles.map((article) => `PMID:${article}`));
  });

  it.each([
    [`[\n${JSON.stringify(patient)},\n{"patient": secret}]`, /broken at line 3/],
    [`[\n${JSON.stringify(patient)},\n{"patient": "secret`, /cut off at line 3/],
  ])("stops where one JSON value breaks, after the records before it", async (content, message) => {
    const { records, fault } = await read("a.json", content);
    expect(records).toEqual([PATIENT]);
    expect(fault).toMatch(message);
    expect(fault).not.toContain("secret");
  });

  it.each(["", "name,age\nx,1\n", Buffer.from(TABLE, "utf16le")])("is refused as %j", async (content) => {
    expect((await read("a.csv", content)).fault).toMatch(/neither JSON nor a table in UTF-8/);
  });

  it("is refused with the cause where its lines end in a carriage return", async () => {
    expect((await read("a.csv", TABLE.replaceAll("\n", "\r"))).fault).toMatch(/carriage return/);
  });

  it("gives back any text, across the pieces in which it is read", async () => {
    const texts = fc.array(fc.string({ unit: fc.constantFrom(...'a,;"\n {}[]\\癌😀') }), {
      minLength: 1,
      maxLength: 4,
    });
    await fc.assert(
      fc.asyncProperty(texts, async (drawn) => {
        const summaries = drawn.map((text) => `<${text.replaceAll("\n", "").repeat(3000)}\n${text}>`);
        const files = {
          "a.csv": HEADER + summaries.map((text) => row(1, quoted(text))).join(""),
          "a.json": JSON.stringify(summaries.map((text) => ({ ...patient, patient: text }))),
        };
        for (const [name, content] of Object.entries(files))
          expect((await read(name, content)).records.map((record) => record?.text)).toEqual(summaries);
      }),
      { seed: 1, numRuns: 15 },
    );
  });
});
