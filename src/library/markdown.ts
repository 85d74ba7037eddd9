import MarkdownIt from "markdown-it";
import { parse as parseYaml } from "yaml";
import { z } from "zod";
import { OncoAgentError } from "../domain/errors.js";
import type { Block, Declared, ReadFile } from "./blocks.js";
import { readHtml } from "./html.js";

type Parser = InstanceType<typeof MarkdownIt>;

/** A block of `key: value` lines between two rules, at the top of the file. */
const FRONT_MATTER =
  /^\s*---[ \t]*\n(?=\s*(?:#[^\n]*\n\s*)?["']?[\w -]{1,60}["']?:)(.*?)\n(?:---|\.\.\.)[ \t]*(?:\n|$)/s;

/** A row that only separates the header from the body: `| --- | :-: |`. */
const SEPARATOR_ROW = /^[\s|:]*-[\s|:-]*$/;

const optionalText = z.string().optional().catch(undefined);
const frontMatterSchema = z.object({
  title: optionalText,
  url: optionalText,
  publisher: optionalText,
  date: optionalText,
  updated: optionalText,
  sample: optionalText,
});

function readFrontMatter(yaml: string): Declared {
  try {
    const fields = Object.entries(parseYaml(yaml, { schema: "failsafe", logLevel: "error" }));
    const { updated, date, sample, ...rest } = frontMatterSchema.parse(
      Object.fromEntries(fields.map(([key, value]) => [key.toLowerCase(), value])),
    );
    return { ...rest, date: updated ?? date, sample: /^(true|yes)$/i.test(sample ?? "") };
  } catch (error) {
    const reason = error instanceof Error ? error.message.split("\n")[0]?.replace(/:$/, "") : "";
    throw new OncoAgentError("unreadable_file", `its front matter is not valid YAML (${reason})`);
  }
}

/**
 * The parser pads a short row and drops the surplus cells of a long one. Both hide a merged cell, and the second
 * loses text, so rows are taken from their own lines. All rows above the last separator are the header.
 */
function tableHtml(lines: readonly string[], parser: Parser): string {
  const lastSeparator = lines.slice(0, 6).findLastIndex((line) => SEPARATOR_ROW.test(line));
  const rows = lines.map((line, index) => {
    if (SEPARATOR_ROW.test(line)) return "";
    const tag = index < lastSeparator ? "th" : "td";
    const inner = line
      .replace(/^[\s>]*\|?/, "")
      .trimEnd()
      .replace(/\|$/, "");
    const cells = inner.split(/(?<!\\)\|/).map((cell) => `<${tag}>${parser.renderInline(cell.trim())}</${tag}>`);
    return `<tr>${cells.join("")}</tr>`;
  });
  return `<table>${rows.join("")}</table>`;
}

function toHtml(markdown: string): string {
  const parser = new MarkdownIt({ html: true });
  const lines = markdown.split("\n");
  let inTable = false;
  const tokens = parser.parse(markdown, {}).filter((token) => {
    if (token.type === "table_open") {
      inTable = true;
      token.type = "html_block";
      token.content = tableHtml(lines.slice(...(token.map ?? [])), parser);
      return true;
    }
    const keep = !inTable;
    if (token.type === "table_close") inTable = false;
    return keep;
  });
  return parser.renderer.render(tokens, parser.options, {});
}

/** Converters often lose the indent of a nested list. Bullets straight after a numbered item are that item's. */
function nestFlattenedLists(blocks: readonly Block[]): Block[] {
  let underNumber = false;
  return blocks.map((block) => {
    if (block.kind !== "item") underNumber = false;
    else if (block.depth === 0 && block.number !== null) underNumber = true;
    else if (underNumber && block.depth === 0) return { ...block, depth: 1 };
    return block;
  });
}

export function readMarkdown(markdown: string): ReadFile {
  const [frontMatter = "", yaml] = FRONT_MATTER.exec(markdown) ?? [];
  const { blocks } = readHtml(toHtml(markdown.slice(frontMatter.length)));
  return { declared: yaml ? readFrontMatter(yaml) : {}, blocks: nestFlattenedLists(blocks) };
}
