import { type CheerioAPI, load } from "cheerio";
import { type AnyNode, type Element, isTag } from "domhandler";
import { OncoAgentError } from "../domain/errors.js";
import type { Block, Declared, ReadFile } from "./blocks.js";
import { inlineOf } from "./html-inline.js";
import { tableBlocks } from "./html-table.js";

const NOT_CONTENT = [
  "script, style, noscript, template, svg, iframe, button, select, nav, footer, [hidden]",
  "[role=navigation], [role=banner], [role=contentinfo], [role=search], [role=dialog], body > header, body > aside",
].join(", ");

const INLINE_ELEMENTS = new Set(
  "a abbr b bdi br cite code del em font i img ins kbd label mark q s small span strike strong sub sup time u var wbr".split(
    " ",
  ),
);

/** Real pages nest some 30 deep. */
const DEEPEST_NESTING = 200;

function isBlockElement(node: AnyNode): node is Element {
  return isTag(node) && (!INLINE_ELEMENTS.has(node.name) || node.children.some(isBlockElement));
}

function childBlocks(parent: Element): Block[] {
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
  const level = /^h([1-6])$/.exec(element.name)?.[1];
  if (level) return [{ kind: "heading", level: Number(level), ...inlineOf(element.children) }];
  if (element.name === "table") return tableBlocks(element);
  return element.name === "ul" || element.name === "ol" ? listBlocks(element) : childBlocks(element);
}

/** An item's first paragraph is the item. All else in it hangs one level below. */
function listBlocks(list: Element): Block[] {
  const first = Number(list.attribs.start) || 1;
  return list.children.filter(isTag).flatMap((item, position) =>
    (item.name === "li" ? childBlocks(item) : elementBlocks(item)).map((block, index): Block => {
      if (block.kind === "heading") return block;
      if (block.kind !== "paragraph") return { ...block, depth: block.depth + 1 };
      const number = list.name === "ol" && index === 0 ? first + position : null;
      return { ...block, kind: "item", depth: index === 0 ? 0 : 1, number };
    }),
  );
}

/** Refuses deep nesting before parsing, which would take quadratic time over it. Only tags that must be closed count. */
function checkNesting(html: string): void {
  let depth = 0;
  for (const [, closing] of html.matchAll(/<(\/?)(?:div|span|section|blockquote|ul|ol|table|b|i|em|strong)[\s>]/gi)) {
    depth = Math.max(0, depth + (closing ? -1 : 1));
    if (depth > DEEPEST_NESTING) {
      throw new OncoAgentError("unreadable_file", `its elements nest more than ${DEEPEST_NESTING} deep`);
    }
  }
}

function declaredIn(page: CheerioAPI): Declared {
  const meta = (...names: string[]): string | undefined =>
    names.map((name) => page(`meta[name="${name}" i], meta[property="${name}"]`).attr("content")).find(Boolean);
  return {
    title: meta("citation_title", "og:title") ?? page("head > title").text(),
    url: page('link[rel="canonical"]').attr("href") ?? meta("og:url"),
    publisher: meta("citation_publisher", "dcterms.publisher", "og:site_name"),
    date: meta("dcterms.modified", "article:modified_time", "citation_publication_date", "date", "dcterms.issued"),
  };
}

export function readHtml(html: string): ReadFile {
  checkNesting(html);
  const page = load(html);
  const declared = declaredIn(page);
  page(NOT_CONTENT).remove();
  const content = page("main, [role=main]").get(0) ?? page("body").get(0);
  return { declared, blocks: content ? childBlocks(content) : [] };
}
