import { type ChildNode, type Element, isTag } from "domhandler";
import type { Block } from "../../passages/blocks.js";
import { heading } from "../records/record.js";
import { asHtml, blocksOf, type Content, html, lineOf, type Translate } from "./as-html.js";
import { all, first, rawText, textAt, within } from "./parse-xml.js";

const NOT_TEXT =
  /^(?:fig|fig-group|graphic|inline-graphic|media|supplementary-material|tex-math|annotation|object-id|permissions|ref-list|sec-meta|kwd-group|alt-text)$/;

const AS_HTML = new Map(
  Object.entries({
    bold: "b",
    break: "br",
    "list-item": "li",
    "def-item": "li",
    title: "p",
    "disp-formula": "p",
    fn: "p",
  }),
);

/** `12`, `[3-5]`, `(2, 4)`. Not `Lee 2019`, nor its year alone. */
const NUMBERED_CITATION = /^[[(]?\d{1,3}(?:\s?[-–,]\s?\d{1,3})*[\])]?$/;

const link = (number: number | string): Element => html("a", [String(number)], { href: "#" });

/** The text of one JATS article. */
export class JatsBody {
  private readonly numbers: Map<string | undefined, number>;
  /** Tables that are kept apart from the text. Each is read after the paragraph that first names it. */
  private readonly floats: Map<string | number, Element>;

  constructor(article: Element, references: readonly Element[]) {
    this.numbers = new Map(references.map(({ attribs }, index) => [attribs.id, index + 1]));
    const tables = within(first(article, "floats-group"), "table-wrap");
    this.floats = new Map(tables.map((table, index) => [table.attribs.id ?? index, table]));
  }

  section(section: Element, level: number, untitled = ""): Block[] {
    const title = lineOf(first(section, "title"), this.translate) || untitled;
    const own = title ? [heading(level, title)] : [];
    let afterSubsection = false;
    const parts = section.children.filter(isTag).flatMap((child) => {
      if (child.name === "title" || child.name === "label") return [];
      const isSubsection = child.name === "sec";
      const blocks = isSubsection ? this.section(child, level + own.length) : this.blocks([child]);
      const resumes = afterSubsection && blocks.length > 0 && blocks[0]?.kind !== "heading";
      if (blocks.length > 0) afterSubsection = isSubsection;
      return resumes ? [...own, ...blocks] : blocks;
    });
    return parts.length > 0 ? [...own, ...parts] : [];
  }

  unnamedTables(level: number): Block[] {
    const blocks = this.blocks([...this.floats.values()]);
    return blocks.length > 0 ? [heading(level, "Tables"), ...blocks] : [];
  }

  private blocks(nodes: ChildNode[]): Block[] {
    const named = within(nodes.find(isTag), "xref").flatMap(({ attribs: { rid = "" } }) => {
      const table = this.floats.get(rid);
      this.floats.delete(rid);
      return table ?? [];
    });
    return blocksOf(asHtml([...nodes, ...named], this.translate));
  }

  private citation(xref: Element): Content {
    const written = rawText(xref).trim();
    const numbers = (xref.attribs.rid ?? "").split(/\s+/).flatMap((id) => this.numbers.get(id) ?? []);
    if (written && !NUMBERED_CITATION.test(written)) return [written, ...numbers.map(link)];
    const parts = written.split(/(\d+)/);
    // A range names only its first entry, or all of them.
    if (parts.length > 3) return parts.map((part, index) => (index % 2 === 1 ? link(part) : part));
    return [parts[0] ?? "", ...(numbers.length > 0 ? numbers : parts.slice(1, 2)).map(link), parts[2] ?? ""];
  }

  private readonly translate: Translate = (element, inner) => {
    const { name, attribs } = element;
    if (NOT_TEXT.test(name)) return [];
    if (name === "xref" && attribs["ref-type"] === "bibr") return this.citation(element);
    // The mark of a footnote must not join the number before it.
    if (name === "xref" && /fn$/.test(attribs["ref-type"] ?? "")) return [" [", rawText(element), "]"];
    if (name === "list") return [html(attribs["list-type"] === "order" ? "ol" : "ul", inner())];
    if (name === "def-list") return [html("ul", inner())];
    if (name === "term") return [...inner(), ": "];
    const parent = element.parent && isTag(element.parent) ? element.parent.name : "";
    if (name === "p" && (parent === "def" || parent === "fn")) return [...inner(), " "];
    if (name === "label") return parent === "fn" ? ["[", rawText(element), "] "] : [];
    if (name === "caption") return [html("div", inner())];
    if (name === "table-wrap") {
      const caption = `${textAt(element, "label").replace(/\.$/, "")} ${lineOf(first(element, "caption"), this.translate)}`;
      const parts = [...within(element, "table"), ...all(element, "table-wrap-foot")];
      return [html("p", [caption]), html("div", asHtml(parts, this.translate))];
    }
    const inHtml = AS_HTML.get(name);
    return inHtml ? [html(inHtml, inner())] : undefined;
  };
}
