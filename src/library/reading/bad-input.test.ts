import { truncateSync } from "node:fs";
import { basename } from "node:path";
import { expect, it } from "vitest";
import { pdf, simplePdf, text } from "../../../test/fixtures/library/pdf.js";
import { DEFAULT_CHUNKS, fixture } from "../../../test/fixtures/library/read.js";
import { line, wordFile } from "../../../test/fixtures/library/word.js";
import { workbench } from "../../../test/fixtures/library/workbench.js";
import { addFiles } from "../adding/add.js";
import { MEGABYTE } from "../formats/formats.js";

const soundPdf = (words: string) => simplePdf("A pathway", [{ heading: "Stage III", paragraphs: [words] }]);
const soundWord = wordFile([line("Give FOLFOX.")]);
const compoundFile = Buffer.from("d0cf11e0a1b11ae1", "hex");

const BAD: Record<string, [string | Buffer, RegExp]> = {
  "bomb.docx": [wordFile([" ".repeat(51 * MEGABYTE)]), /archive bomb/],
  "cut.docx": [soundWord.subarray(0, 300), /cut off/],
  "cut.jsonl": [fixture("corpus.jsonl").slice(0, -5), /cut off/],
  "cut.pdf": [soundPdf("Give CAPOX.").subarray(0, 400), /truncated/],
  "cut.tsv": [fixture("civic.tsv").slice(0, -30), /cut off/],
  "cut.xml": [fixture("label.xml").slice(0, 900), /cut off/],
  "entity.xml": ['<!DOCTYPE a [<!ENTITY b SYSTEM "sound.md">]><a>&b;</a>', /XML entity/],
  "large.pdf": ["", /over 200 MB/],
  "locked.docx": [Buffer.concat([compoundFile, Buffer.from("EncryptedPackage", "utf16le")]), /encrypted/],
  "locked.pdf": [pdf([[text(72, 72, "Give CAPOX.")]], { locked: true }), /encrypted/],
  "old.doc": [compoundFile, /Office 97-2003.*save it as .docx/],
  "pdf.docx": [soundPdf("Give it."), /is a PDF, though it is named .docx/],
  "picture.pdf": [Buffer.from("89504e470d0a1a0a", "hex"), /is a picture/],
  "rich.doc": ["{\\rtf1 Give CAPOX.}", /rich text/],
  "sign-in.pdf": ["<!DOCTYPE html><html><body>Sign in", /is a web page, though it is named .pdf/],
  "word.pdf": [wordFile([line("Give it.")]), /zip archive or a Word file, though it is named .pdf/],
  "zipped.xml": [Buffer.from("1f8b0800", "hex"), /gzip archive/],
};

it("names each bad file of a folder with its cause, and takes in the rest", async () => {
  const sound = {
    "a.pdf": soundPdf("Give CAPOX."),
    "m.docx": soundWord,
    "sound.md": "Watch.",
    "z.pdf": soundPdf("Operate."),
  };
  const others = { "rota.csv": "name,ward\nLee,4\n", "z2.pdf": sound["z.pdf"], "~$m.docx": "\x05Lee" };
  const bad = Object.fromEntries(Object.entries(BAD).map(([name, [content]]) => [name, content]));
  const { at, held, indexing } = workbench({ ...bad, ...sound, ...others });
  truncateSync(at("large.pdf"), 200 * MEGABYTE + 1);

  const results = await addFiles([at(".")], DEFAULT_CHUNKS, indexing);
  const notesOf = (wanted: string) =>
    Object.fromEntries(
      results.filter(({ outcome }) => outcome === wanted).map(({ path, note }) => [basename(path), note]),
    );
  expect(notesOf("failed")).toEqual(
    Object.fromEntries(Object.entries(BAD).map(([name, [, cause]]) => [name, expect.stringMatching(cause)])),
  );
  expect(Object.keys(notesOf("skipped")).sort()).toEqual(["rota.csv", "z2.pdf"]);
  expect(await held()).toEqual({
    "a.pdf": "Give CAPOX.",
    "m.docx": "Give FOLFOX.",
    "sound.md": "Watch.",
    "z.pdf": "Operate.",
  });
});
