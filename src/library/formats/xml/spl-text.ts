import { type Element, isTag, isText } from "domhandler";
import type { Block } from "../../passages/blocks.js";
import { heading, paragraph } from "../records/record.js";
import { isBare, readsAsHeading } from "../text/plain-text.js";
import { asHtml, blocksOf, html, lineOf, type Translate } from "./as-html.js";
import { all, rawText, within } from "./parse-xml.js";

const LONGEST_RUN_IN_HEADING = 160;

/** `Table 3: Dosage`, `[see Warnings (5.1)]`. */
const NO_HEADING = /^(?:(?:table|figure) \d|[[(])/i;

function parentOf({ parent }: Element): Element | undefined {
  return parent && isTag(parent) ? parent : undefined;
}

function isInHeader(element: Element | undefined): boolean {
  return element !== undefined && (/^(?:thead|th|caption)$/.test(element.name) || isInHeader(parentOf(element)));
}

/** Labels head the parts of a section with a paragraph that is all bold or underlined, and below that all italic. */
function headingRank(element: Element): number | null {
  const parts = element.children.filter((node) => rawText(node).trim());
  const styles = parts.map((node) => (isTag(node) && node.name === "content" ? (node.attribs.styleCode ?? "") : ""));
  if (element.name !== "paragraph" || styles.length === 0) return null;
  if (styles.every((style) => /bold/i.test(style))) return 1;
  if (styles.every((style) => /underline/i.test(style))) return 2;
  return styles.every((style) => /italics/i.test(style)) ? 3 : null;
}

/** Labels break the lines of a narrow cell by hand, also at a hyphen: `TMB-⏎H`. */
function joinAtHyphen(lineBreak: Element): void {
  const { prev, next } = lineBreak;
  if (!prev || !next || !isText(prev) || !isText(next) || !/\w-$/.test(prev.data.trimEnd())) return;
  prev.data = prev.data.trimEnd();
  next.data = next.data.trimStart();
  lineBreak.name = "wbr";
}

/** The narrative of one label. */
export class SplText {
  private readonly footnotes: Map<string | undefined, Element>;

  constructor(label: Element) {
    for (const lineBreak of within(label, "br")) joinAtHyphen(lineBreak);
    this.footnotes = new Map(within(label, "footnote").map((footnote) => [footnote.attribs.ID, footnote]));
  }

  /** The blocks of a section's `text`, under a heading of this level. */
  blocks(text: Element, level: number): Block[] {
    const parts: Block[][] = [];
    let loose: Element["children"] = [];
    const flush = (): void => {
      parts.push(blocksOf(asHtml(loose, this.translate)));
      loose = [];
    };
    for (const node of text.children) {
      const rank = isTag(node) ? headingRank(node) : null;
      const words = rank && isTag(node) ? lineOf(node, this.translate) : "";
      if (rank && words.length <= LONGEST_RUN_IN_HEADING && readsAsHeading(words) && !NO_HEADING.test(words)) {
        flush();
        parts.push([heading(level + rank, words)]);
      } else loose.push(node);
    }
    flush();
    const blocks = parts.flat();
    return blocks.map((block, index) =>
      block.kind === "heading" && isBare(block.level, blocks[index + 1]) ? paragraph(block.text) : block,
    );
  }

  private noteText(mark: Element): string {
    const footnote = mark.name === "footnote" ? mark : this.footnotes.get(mark.attribs.IDREF ?? "");
    return lineOf(footnote, this.withoutNotes);
  }

  /** A header is repeated in every row, so its notes follow the table, each under the words that it is on. */
  private headerNotes(table: Element): Element[] {
    const marks = [...within(table, "footnote"), ...within(table, "footnoteRef")].filter(isInHeader);
    const notes = marks.map((mark) => `Note on "${lineOf(parentOf(mark), this.withoutNotes)}": ${this.noteText(mark)}`);
    return [...new Set(notes)].map((note) => html("p", [note]));
  }

  private readonly withoutNotes: Translate = (element, inner) =>
    element.name.startsWith("footnote") ? [] : this.translate(element, inner);

  private readonly translate: Translate = (element, inner) => {
    const { name, attribs } = element;
    // A note may limit a dose, so it stays where its mark stands.
    if (name.startsWith("footnote"))
      return isInHeader(element) ? [] : [` (${this.noteText(element).replace(/\.$/, "")}) `];
    if (name === "renderMultiMedia") return [];
    if (name === "paragraph") return [html("p", inner())];
    if (name === "content" && /bold/i.test(attribs.styleCode ?? "")) return [html("b", inner())];
    if (name === "item") return [html("li", inner())];
    if (name === "list") {
      const captions = all(element, "caption").map((caption) => html("p", inner(caption)));
      const items = asHtml(all(element, "item"), this.translate);
      return [...captions, html(attribs.listType === "ordered" ? "ol" : "ul", items)];
    }
    if (name === "table") {
      const table = asHtml([element], (part, parts) => (part === element ? undefined : this.translate(part, parts)));
      return [...table, ...this.headerNotes(element)];
    }
    const parent = parentOf(element)?.name;
    if (name !== "caption" || parent === "table") return undefined;
    // An item's caption is its bullet or its number.
    return parent === "item" && rawText(element).trim().length <= 3 ? [] : [...inner(), " "];
  };
}
