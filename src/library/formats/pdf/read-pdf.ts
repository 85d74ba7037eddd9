import type { ReadFile } from "../../passages/blocks.js";
import { boilerplate } from "../../passages/boilerplate.js";
import { blocksOf } from "./blocks.js";
import { declaredBy } from "./declared.js";
import { withFloatsMoved, withWholeTables } from "./floats.js";
import { isFromJournal, titleOf, withoutFrontMatter } from "./front-matter.js";
import { removeFurniture } from "./furniture.js";
import { commonest } from "./geometry.js";
import { type Heading, withHeadings } from "./headings.js";
import { Hyphens } from "./hyphens.js";
import { BRACKETED, type Conventions, inlineOf } from "./inline.js";
import { asLabel, isLabel } from "./label.js";
import { layoutOf } from "./layout.js";
import { checkText, notesOn } from "./notes.js";
import { pagesOf } from "./pages.js";
import { type Part, partsOf, textOf } from "./paragraphs.js";
import { withPdf } from "./pdfium.js";
import { propertiesOf } from "./properties.js";

function conventionsOf(parts: readonly (Part | Heading)[]): Conventions {
  const list = parts.findIndex(
    (part) => part.kind === "heading" && boilerplate("reference-heading").test(textOf(part)),
  );
  const numbers = parts
    .slice(list)
    .map((part) => (part.kind === "paragraph" ? Number(/^\[?(\d{1,3})\b/.exec(textOf(part))?.[1] ?? 0) : 0));
  const runs = parts.flatMap((part) => (part.kind === "paragraph" ? [part.lines] : []));
  const lines = runs.flat();
  const bracketed = lines.filter(({ text }) => text.search(BRACKETED) > 0).length;
  const raised = lines.filter(({ words }) =>
    words.some(
      (word, index) => word.script === "raised" && /^\d/.test(word.text) && /[.,]$/.test(words[index - 1]?.text ?? ""),
    ),
  ).length;
  const references = list < 0 ? 0 : numbers.reduce((most, number) => Math.max(most, number), 0);
  return { hyphens: new Hyphens(runs), references, cites: bracketed > raised ? "bracketed" : "raised" };
}

/** Reads a PDF by its layout. Fails with `unreadable_file`, whose message gives the cause as a clause. */
export async function readPdf(bytes: Uint8Array): Promise<ReadFile> {
  const { pages, properties } = await withPdf(bytes, (pdfium, document) => ({
    pages: pagesOf(pdfium, document),
    properties: propertiesOf(pdfium, document),
  }));
  const lines = pages.flatMap((page) => page.lines);
  const body = {
    size:
      commonest(
        // In a file of a few short lines, a tie goes to the smaller type.
        lines.toSorted((one, other) => one.size - other.size),
        (line) => line.size,
        (line) => (line.text.length > 30 ? line.text.length : 1),
      ) ?? 0,
    fontName:
      commonest(
        lines,
        (line) => line.font.name,
        (line) => line.text.length,
      ) ?? "",
  };
  const furniture = removeFurniture(pages, body.size);
  checkText(pages);
  const paragraphs = partsOf(
    pages.map((page) => ({ page: page.sheet.page, areas: layoutOf(page) })),
    body.size,
  );
  const title = titleOf(paragraphs, properties, body.size);
  const label = isLabel(paragraphs);
  const parts = withHeadings(
    label ? paragraphs : withoutFrontMatter(paragraphs, title, body.size),
    properties.bookmarks,
    body,
  );
  const conventions = conventionsOf(parts);
  const printedTitle = title && inlineOf(title.lines, conventions).text;
  const pieces = withWholeTables(parts);
  const read = {
    declared: declaredBy({ properties, printedTitle, paragraphs, furniture }),
    blocks: blocksOf(isFromJournal(paragraphs) ? withFloatsMoved(pieces, body.size) : pieces, conventions),
  };
  return { ...(label ? asLabel(read) : read), notes: notesOn(pages, paragraphs, read.blocks) };
}
