import type { Block, Inline } from "../../passages/blocks.js";
import { boilerplate } from "../../passages/boilerplate.js";
import { strung } from "../../passages/places.js";
import type { Figure } from "./figures.js";
import type { Piece } from "./floats.js";
import { type Heading, isUnder } from "./headings.js";
import { type Conventions, inlineOf } from "./inline.js";
import { BULLET, joinedRows, lineOf } from "./lines.js";
import type { Paragraph } from "./paragraphs.js";
import { tableBlocks } from "./tables.js";
import { wording } from "./wording.js";

/** Opens the text of each box, so that no passage shows one as if it were advice for all. */
const BOX_LABEL = "Flowchart box, arrows not read";

/** A line of a table of contents: `Dosing ........ 12`. */
const LEADER = /(?:\. ?){6}\s*\d+$/;

function boxBlocks({ boxes }: Figure, conventions: Conventions): Block[] {
  return boxes
    .map((lines) => inlineOf(joinedRows(lines), conventions))
    .filter(({ text }) => /\p{L}{2}/u.test(text) && !/^(?:yes|no)$/i.test(text))
    .map((inline) => ({ kind: "row", depth: 0, cites: [], ...strung([{ text: BOX_LABEL }, inline], ": ") }));
}

/** Follows the nesting of lists, by indent and by lead-ins that stand one under another. */
class Lists {
  private indents: number[] = [];
  private leadIn: "none" | "alone" | "stacked" = "none";
  private isAfterLeadIn = false;

  blockOf(paragraph: Paragraph, conventions: Conventions): Block {
    const {
      marker,
      indent,
      lines: [first, ...rest],
    } = paragraph;
    if (!marker || !first) return this.paragraph(inlineOf(paragraph.lines, conventions));
    const number = /^[[(]?(\d+)[.)\]]$/.exec(marker.text)?.[1];
    const isDropped = number !== undefined || BULLET.test(marker.text);
    const inline = inlineOf(isDropped ? [lineOf(first.words.slice(1)), ...rest] : paragraph.lines, conventions);
    this.indents = [...this.indents.filter((outer) => outer < indent - first.size * 0.8), indent];
    this.isAfterLeadIn = false;
    const depth = this.indents.length - 1 + Number(this.leadIn === "stacked");
    return { kind: "item", depth, number: number ? Number(number) : null, ...inline };
  }

  /** "Give one of these:" over "With paclitaxel:" and "Alone:" holds for the doses under both, so those become items. */
  private paragraph(inline: Inline): Block {
    const leads = inline.text.endsWith(":");
    const isInner = leads && !/[.!?] \p{Lu}/u.test(inline.text) && (this.isAfterLeadIn || this.leadIn === "stacked");
    this.leadIn = isInner ? "stacked" : leads ? "alone" : "none";
    this.isAfterLeadIn = leads;
    this.indents = [];
    return isInner ? { kind: "item", depth: 0, number: null, ...inline } : { kind: "paragraph", ...inline };
  }
}

/** Level 1 is the title's. */
const TOP_LEVEL = 2;

export function blocksOf(pieces: readonly Piece[], conventions: Conventions): Block[] {
  let path: Heading[] = [];
  let lists = new Lists();
  let [isReferences, isBackMatter] = [false, false];
  return pieces.flatMap((part): Block[] => {
    if (part.kind === "paragraph") {
      if (isBackMatter || part.lines.some(({ text }) => LEADER.test(text))) return [];
      return [lists.blockOf(part, isReferences ? { ...conventions, references: 0 } : conventions)];
    }
    lists = new Lists();
    if (part.kind === "grid") return tableBlocks(part.grid, conventions);
    if (part.kind === "figure") return boxBlocks(part, conventions);
    const text = inlineOf(part.lines, conventions).text.replace(/^[-–—_\s]{3,}|[-–—_\s]{3,}$|:$/g, "");
    if (LEADER.test(text)) return [];
    isReferences = boilerplate("reference-heading").test(text);
    isBackMatter = wording("back-matter").test(text.replace(/[.:]$/, ""));
    path = [...path.slice(0, path.findLastIndex((above) => isUnder(above, part)) + 1), part];
    return [{ kind: "heading", level: TOP_LEVEL + path.length - 1, text, cites: [] }];
  });
}
