import MarkdownIt from "markdown-it";
import { LIMITS, tooMany } from "../../limits.js";
import { isInlineElement } from "../../passages/html-inline.js";

export type MarkdownParser = InstanceType<typeof MarkdownIt>;

/** A times sign or an allele, and no emphasis: `1.5*10^9/L`, `DPYD*2A`. */
const LITERAL_ASTERISK = /^[\p{L}\d]\*\d$/u;

const TAG_NAME = /^<\/?([a-z][a-z\d-]*)/i;
const OTHER_HTML_ELEMENTS = /^(p|div|ul|ol|li|table|thead|tbody|tr|td|th|h[1-6]|hr|details|summary|script|style)$/;

function keepLiteralAsterisks(parser: MarkdownParser): void {
  parser.inline.ruler.before("emphasis", "literal_asterisk", (state, silent) => {
    if (!LITERAL_ASTERISK.test(state.src.slice(Math.max(0, state.pos - 1), state.pos + 2))) return false;
    if (state.src[state.pos] !== "*") return false;
    if (!silent) state.pending += "*";
    state.pos += 1;
    return true;
  });
}

/** To CommonMark, `bilirubin <ULN and AST >3` holds a tag, and its words would be lost. */
function keepComparisons(parser: MarkdownParser, onTag: () => void): void {
  parser.renderer.rules.html_inline = (tokens, index) => {
    const html = tokens[index]?.content ?? "";
    const name = TAG_NAME.exec(html)?.[1]?.toLowerCase();
    const isMarkup = name === undefined || isInlineElement(name) || OTHER_HTML_ELEMENTS.test(name);
    if (isMarkup) onTag();
    return isMarkup ? html : parser.utils.escapeHtml(html);
  };
}

/** Stops while it parses, since the tokens of an odd file fill the memory before there is a result to measure. */
function limitTokens(parser: MarkdownParser): void {
  let tokens = 0;
  const count = (): void => {
    tokens += 1;
    if (tokens > LIMITS.markdownTokens) throw tooMany(LIMITS.markdownTokens, "pieces of markup");
  };
  const { block, inline } = parser;
  block.State = class extends block.State {
    override push(...token: Parameters<InstanceType<typeof block.State>["push"]>) {
      count();
      return super.push(...token);
    }
  };
  inline.State = class extends inline.State {
    override push(...token: Parameters<InstanceType<typeof inline.State>["push"]>) {
      count();
      return super.push(...token);
    }
  };
}

/** An address is only matched, and never followed or shown, so the slow encoding of each can be saved. */
function keepAddresses(parser: MarkdownParser): void {
  parser.normalizeLink = (address) => address;
}

/** A CommonMark parser for one file, which loses none of the signs that clinical text shares with Markdown. */
export function createMarkdownParser(onTag: () => void): MarkdownParser {
  return new MarkdownIt({ html: true })
    .use(keepLiteralAsterisks)
    .use(keepComparisons, onTag)
    .use(keepAddresses)
    .use(limitTokens);
}

/** The blocks alone. Each `inline` token keeps its text, and has no children yet. */
export function parseBlocks(
  parser: MarkdownParser,
  markdown: string,
  linkTargets: Parameters<MarkdownParser["parse"]>[1],
) {
  parser.core.ruler.disable("inline");
  const tokens = parser.parse(markdown, linkTargets);
  parser.core.ruler.enable("inline");
  return tokens;
}
