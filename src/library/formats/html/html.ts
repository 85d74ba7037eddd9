import { type CheerioAPI, load } from "cheerio";
import { type AnyNode, type Element, isTag, isText } from "domhandler";
import type { Block, Declared, ReadFile } from "../../passages/blocks.js";
import { inlineOf, isInlineElement } from "../../passages/html-inline.js";
import { readPlainText } from "../text/plain-text.js";
import { checkHtmlSize } from "./size.js";
import { tableBlocks } from "./table.js";

const HEADING = /^h([1-6])$/;
const NEVER_CONTENT = /^(script|style|noscript|template|svg|iframe|select|nav|footer)$/;
const ROLES_AROUND_CONTENT = /^(navigation|banner|contentinfo|search|dialog)$/;

function isContent({ name, attribs }: Element, parent: Element): boolean {
  // The button of a folding section holds its heading's words.
  if (name === "button") return HEADING.test(parent.name);
  if (parent.name === "body" && (name === "header" || name === "aside")) return false;
  return !NEVER_CONTENT.test(name) && !("hidden" in attribs) && !ROLES_AROUND_CONTENT.test(attribs.role ?? "");
}

/** In one pass, since removing elements one by one takes quadratic time among many siblings. */
function keepContent(parent: Element): void {
  parent.children = parent.children.filter((node) => !isTag(node) || isContent(node, parent));
  for (const node of parent.children) if (isTag(node)) keepContent(node);
}

function isBlockElement(node: AnyNode): node is Element {
  return isTag(node) && (!isInlineElement(node.name) || node.children.some(isBlockElement));
}

function holds(element: Element, names: RegExp): boolean {
  return element.children.some((node) => isTag(node) && (names.test(node.name) || holds(node, names)));
}

/** Older pages and e-mails set out their whole text, headings and all, in a table. */
function isLayout(table: Element): boolean {
  return table.attribs.role === "presentation" || holds(table, /^h[12]$/);
}

/** Preformatted text keeps its lines, and its columns, as a text file does. It heads no section. */
function preformattedBlocks(element: Element): Block[] {
  const textOf = (node: AnyNode): string => {
    if (isText(node)) return node.data;
    if (!isTag(node)) return "";
    return node.name === "code" ? node.children.map(textOf).join("") : inlineOf([node]).text || "\n";
  };
  return readPlainText(element.children.map(textOf).join("")).blocks.map((block) =>
    block.kind === "heading" ? { kind: "paragraph", text: block.text, cites: [] } : block,
  );
}

export function childBlocks(parent: Element): Block[] {
  const parts: (Element | AnyNode[])[] = [];
  for (const node of parent.children) {
    const last = parts.at(-1);
    if (isBlockElement(node)) parts.push(node);
    else if (Array.isArray(last)) last.push(node);
    else parts.push([node]);
  }
  const blocks = parts.flatMap((part): Block[] =>
    Array.isArray(part) ? [{ kind: "paragraph", ...inlineOf(part) }] : elementBlocks(part),
  );
  return blocks.filter((block) => block.text);
}

function elementBlocks(element: Element): Block[] {
  const level = HEADING.exec(element.name)?.[1];
  if (level) return [{ kind: "heading", level: Number(level), ...inlineOf(element.children) }];
  if (element.name === "table" && !isLayout(element)) return tableBlocks(element);
  if (element.name === "pre") return preformattedBlocks(element);
  return element.name === "ul" || element.name === "ol" ? listBlocks(element) : childBlocks(element);
}

/** An item's first paragraph is the item. All else in it hangs one level below. */
function listBlocks(list: Element): Block[] {
  let count = (Number.parseInt(list.attribs.start ?? "", 10) || 1) - 1;
  return list.children.filter(isTag).flatMap((item) => {
    if (item.name === "li") count = Number.parseInt(item.attribs.value ?? "", 10) || count + 1;
    return (item.name === "li" ? childBlocks(item) : elementBlocks(item)).map((block, index): Block => {
      if (block.kind === "heading") return block;
      if (block.kind !== "paragraph") return { ...block, depth: block.depth + 1 };
      const number = list.name === "ol" && index === 0 ? count : null;
      return { ...block, kind: "item", depth: index === 0 ? 0 : 1, number };
    });
  });
}

function declaredIn(page: CheerioAPI): Declared {
  // Each search of the page walks all of it, so there is only one.
  const marks = page("meta, title, link");
  const meta = (...names: string[]): string | undefined =>
    names.map((name) => marks.filter(`meta[name="${name}" i], meta[property="${name}"]`).attr("content")).find(Boolean);
  return {
    title: meta("citation_title", "og:title") ?? marks.filter("head > title").text(),
    url: marks.filter('link[rel="canonical"]').attr("href") ?? meta("og:url"),
    publisher: meta("citation_publisher", "dcterms.publisher", "og:site_name"),
    date: meta("dcterms.modified", "article:modified_time", "citation_publication_date", "date", "dcterms.issued"),
  };
}

/** For a fragment that a program wrote whole. Several times faster than a browser's parser, since it mends nothing. */
export function readWellFormedHtml(html: string): Block[] {
  checkHtmlSize(html);
  const [body] = load(`<body>${html}</body>`, { xml: { xmlMode: false } })
    .root()
    .children();
  return body ? childBlocks(body) : [];
}

export function readHtml(html: string): ReadFile {
  checkHtmlSize(html);
  const page = load(html);
  const declared = declaredIn(page);
  const bodies = page.root().children("html").children("body");
  for (const body of bodies) keepContent(body);
  const content = page("main, [role=main]").get(0) ?? bodies.get(0);
  return { declared, blocks: content ? childBlocks(content) : [] };
}
