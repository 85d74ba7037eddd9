import { strToU8, zipSync } from "fflate";
import mammoth from "mammoth";
import type { ReadFile } from "../../passages/blocks.js";
import { readHtml } from "../html/html.js";
import { GROUPED } from "../html/table.js";
import { parseXml, textAt } from "../xml/parse-xml.js";
import { wordBody } from "./word-body.js";
import { withHeadings } from "./word-headings.js";
import type { WordDocument } from "./word-model.js";
import { wordParts } from "./word-package.js";
import { wordStyles } from "./word-styles.js";

/** A run's `<w:dstrike w:val="false"/>`, which would hide a later property that is on. */
const NOT_STRUCK = /<w:(?:strike|dstrike|vanish) w:val="(?:0|false|off)"\s*\/>/g;

/** Twice-struck and hidden text, which mammoth would keep as plain text. */
const STRUCK_OR_HIDDEN = /<w:(?:dstrike|vanish)(?: w:val="\w+")?\s*\/>/g;

/** Wrappers that mammoth drops with their text: a field, such as a cross-reference, and a change of direction. */
const WRAPPERS = /<\/?w:(?:fldSimple|dir|bdo)(?:\s(?:"[^"]*"|[^">])*)?>/g;

/** Breaks that mammoth drops, so that the words beside them would join. */
const OTHER_BREAKS = /<w:(?:cr|ptab)\b[^>]*\/>/g;

/** mammoth ends with the list of endnotes. */
const ENDNOTES = '<ol><li id="endnote-';

function forMammoth(xml: string): string {
  return xml
    .replace(NOT_STRUCK, "")
    .replace(STRUCK_OR_HIDDEN, "<w:strike/>")
    .replace(WRAPPERS, "")
    .replace(OTHER_BREAKS, "<w:br/>");
}

function repacked(parts: ReadonlyMap<string, string>): Buffer {
  const entries = Array.from(parts, ([name, xml]) => {
    const isText = /^word\/(?:document\d*|footnotes|endnotes)\.xml$/.test(name);
    return [name, strToU8(isText ? forMammoth(xml) : xml)];
  });
  return Buffer.from(zipSync(Object.fromEntries(entries), { level: 0 }));
}

/** A `.docx` file, as it reads with its tracked changes accepted. */
export async function readWord(bytes: Buffer): Promise<ReadFile> {
  const parts = wordParts(bytes);
  const styles = wordStyles(parts.get("word/styles.xml"));
  let title = "";
  const { value, messages } = await mammoth.convertToHtml(
    // mammoth gets only the parts that were checked, and so never unpacks anything.
    { buffer: repacked(parts) },
    {
      includeEmbeddedStyleMap: false,
      convertImage: mammoth.images.imgElement(async () => ({ src: "" })),
      transformDocument(document: WordDocument): WordDocument {
        const marked = withHeadings(wordBody(document), styles);
        title = marked.title;
        return { ...document, children: marked.nodes };
      },
    },
  );
  const page = value.replaceAll("<table>", `<table ${GROUPED}>`).replace(ENDNOTES, `<h2>References</h2>${ENDNOTES}`);
  const properties = parts.get("docProps/core.xml");
  const ignored = (element: string): boolean => messages.some(({ message }) => message.includes(element));
  return {
    // The properties' dates are those of saving, and their title is often a template's.
    declared: { title: title || (properties && textAt(parseXml(properties), "title")) },
    blocks: readHtml(page).blocks.map((block) =>
      block.kind === "heading" ? { ...block, text: block.text.replace(/ ?:$/, "") } : block,
    ),
    notes: [
      ...(ignored("oMath") ? ["its equations were not read"] : []),
      ...(ignored("altChunk") ? ["a document embedded in it was not read"] : []),
    ],
  };
}
