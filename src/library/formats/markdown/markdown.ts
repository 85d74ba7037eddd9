import MarkdownIt from "markdown-it";
import { checkCount, LIMITS } from "../../limits.js";
import type { Block, ReadFile } from "../../passages/blocks.js";
import { tidy } from "../../passages/html-inline.js";
import { isSameTitle } from "../../passages/outline.js";
import { readHtml, readWellFormedHtml } from "../html/html.js";
import { SPANS_LOST } from "../html/table.js";
import { splitFrontMatter } from "./front-matter.js";
import { nestFlattenedLists, withClearItems } from "./lists.js";
import { createMarkdownParser, parseBlocks } from "./parser.js";

/** A row that only separates the header from the body: `| --- | :---: |`. Not `| - | - |`, which says "none". */
const SEPARATOR_ROW = /^[\s>|:]*---[\s|:-]*$/;

/** Converters write a separator under each row of a header, and a header has a few rows at most. */
const HEADER_LINES = 6;

const LEADING_BAR = /^[\s>]*\|?/;
const UNESCAPED_BAR = /(?<!\\)\|/;

/**
 * The parser pads a short row and drops the surplus cells of a long one. Both hide a merged cell, and the second
 * loses text, so rows are taken from their own lines. All rows above the last separator are the header.
 */
function tableHtml(lines: readonly string[], renderCell: (markdown: string) => string): string {
  const isSeparator = (line: string, index: number): boolean => index === 1 || SEPARATOR_ROW.test(line);
  const lastSeparator = lines.slice(0, HEADER_LINES).findLastIndex(isSeparator);
  const rows = lines.map((line, index) => {
    if (isSeparator(line, index)) return "";
    const tag = index < lastSeparator ? "th" : "td";
    const inner = line.replace(LEADING_BAR, "").trimEnd().replace(/\|$/, "");
    const cells = inner.split(UNESCAPED_BAR).map((cell) => `<${tag}>${renderCell(cell.trim())}</${tag}>`);
    return `<tr>${cells.join("")}</tr>`;
  });
  return `<table ${SPANS_LOST}>${rows.join("")}</table>`;
}

function blocksOf(markdown: string): Block[] {
  // The parser looks far ahead from each bracket, even where no link, and so no token, comes of it.
  checkCount(markdown, "[", LIMITS.markdownTokens, "pieces of markup");
  let hasWrittenHtml = false;
  const parser = createMarkdownParser(() => {
    hasWrittenHtml = true;
  });
  // Text pasted from a page has no-break spaces, and CommonMark sees no heading or item before one.
  const lines = withClearItems(markdown.replaceAll("\u00A0", " ").split("\n"));
  const linkTargets = {};
  let inTable = false;
  const tokens = parseBlocks(parser, lines.join("\n"), linkTargets).filter((token) => {
    if (token.type === "html_block") hasWrittenHtml = true;
    // Items keep the numbers that they were written with, which tell a flattened list from the list around it.
    if (token.type === "list_item_open" && token.info) token.attrSet("value", token.info);
    if (token.type === "table_open") {
      inTable = true;
      token.type = "html_block";
      token.content = tableHtml(lines.slice(...(token.map ?? [])), (cell) => parser.renderInline(cell, linkTargets));
      return true;
    }
    const keep = !inTable;
    if (token.type === "table_close") inTable = false;
    return keep;
  });
  // The tokens within one paragraph are dropped before the next is parsed, which spares the collector most of its work.
  for (const token of tokens.filter(({ type }) => type === "inline")) {
    const rendered = new MarkdownIt.Token("html_block", "", 0);
    rendered.content = parser.renderInline(token.content, linkTargets);
    token.children = [rendered];
  }
  const html = parser.renderer.render(tokens, parser.options, linkTargets);
  return hasWrittenHtml ? readHtml(html).blocks : readWellFormedHtml(html);
}

/** Under a title in the front matter, a level-one heading that says something else heads a section. */
function withTitle(blocks: Block[], title: string): Block[] {
  const first = blocks.findIndex((block) => block.kind === "heading");
  const heading = blocks[first];
  if (!title || heading?.kind !== "heading" || heading.level > 1 || isSameTitle(heading.text, title)) return blocks;
  return blocks.toSpliced(first, 0, { kind: "heading", level: 1, text: title, cites: [] });
}

export function readMarkdown(markdown: string): ReadFile {
  const { declared, body } = splitFrontMatter(markdown);
  const blocks = nestFlattenedLists(blocksOf(body));
  return { declared, blocks: withTitle(blocks, tidy(declared.title ?? "")) };
}
