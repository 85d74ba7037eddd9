import { LIMITS, tooMany, unreadable } from "../../limits.js";
import { isInlineElement } from "../../passages/html-inline.js";

/** `<!-- <div> -->` or `<script>"<div>"</script>`, whose tags are only text. */
const COMMENT_OR_SCRIPT = /<!--.*?(?:-->|$)|<script\b.*?(?:<\/script|$)/;
/** `<td colspan="2">`, `</div>`, `<o:p>`. */
const TAG = /<(\/?)([a-z][\w:-]{0,30})(?=[\s/>])[^<>]*>/;
const MARKUP = new RegExp(`${COMMENT_OR_SCRIPT.source}|${TAG.source}`, "gis");

const NEVER_CLOSED = /^(area|base|br|col|embed|hr|img|input|link|meta|param|source|track|wbr)$/;
const NEED_NO_CLOSING = /^(p|li|dd|dt|td|th|tr|thead|tbody|tfoot|colgroup|option|html|head|body)$/;

/** Left open, one of these is opened again in each paragraph that follows, up to the end of its table cell. */
const FORMATTING = /^(b|big|code|em|font|i|s|small|strike|strong|tt|u)$/;

interface OpenTag {
  name: string;
  markup: string;
}

/** Refuses a page before it is parsed, which takes quadratic time over deep nesting, and much memory for each element. */
export function checkHtmlSize(html: string): void {
  const open: OpenTag[] = [];
  const reopened = new Set<string>();
  let elements = 0;

  function closeFrom(position: number): void {
    for (const { name, markup } of open.splice(position)) if (FORMATTING.test(name)) reopened.add(markup);
  }

  for (const [markup, closing, written = ""] of html.matchAll(MARKUP)) {
    const name = written.toLowerCase();
    if (!closing) elements += 1 + reopened.size;
    if (NEED_NO_CLOSING.test(name)) {
      // The end of a paragraph or a cell also ends a <span> or a <font> that was left open in it.
      closeFrom(open.findLastIndex((tag) => !isInlineElement(tag.name)) + 1);
      if (name === "td" || name === "th") reopened.clear();
    } else if (closing) {
      const position = open.findLastIndex((tag) => tag.name === name);
      if (position >= 0) {
        closeFrom(position + 1);
        open.pop();
      }
    } else if (name && !NEVER_CLOSED.test(name) && !markup.endsWith("/>")) open.push({ name, markup });

    if (open.length + reopened.size > LIMITS.nesting) {
      throw unreadable(`its elements nest more than ${LIMITS.nesting} deep`);
    }
    if (elements > LIMITS.elements) throw tooMany(LIMITS.elements, "elements");
  }
}
