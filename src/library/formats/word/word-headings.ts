import { readsAsHeading, SECTION_NUMBER } from "../text/plain-text.js";
import { isBold, runsOf, type WordNode, withStyle, wordsOf } from "./word-model.js";
import type { WordStyle } from "./word-styles.js";

const LONGEST_TYPED_HEADING = 120;
const DEEPEST = 6;

/** Points by which a line must be larger than the text to stand out. */
const LARGER_BY = 2;

/** Depths for headings without a number: capitals stand over bold, and bold over underlining. */
const UNNUMBERED = { capitals: 1, bold: 7, underlined: 8 };

/** A bold line that is no heading: `Table 2 Doses`, `Version 3`, `Issued March 2025`. */
const CAPTION_OR_DATE = /^(?:(?:table|figure|version) \d|(?:last )?(?:updated|revised|issued|reviewed|published)\b)/i;

/** How a typed heading looks, which gives its rank. */
interface Look {
  size: number;
  depth: number;
}

type Styles = ReadonlyMap<string, WordStyle>;

function styleOf({ styleId }: WordNode, styles: Styles): WordStyle | undefined {
  return styles.get(styleId ?? "") ?? styles.get("");
}

function styledLevel(node: WordNode, styles: Styles): number | null {
  if (node.type !== "paragraph") return null;
  return styles.get(node.styleId ?? "")?.level ?? (Number(/^Heading(\d)$/.exec(node.styleId ?? "")?.[1]) || null);
}

function sizeOf(node: WordNode, styles: Styles): number {
  return runsOf(node)[0]?.fontSize ?? styleOf(node, styles)?.size ?? 0;
}

/** The size that most of the characters have. */
function bodySize(nodes: readonly WordNode[], styles: Styles): number {
  const lengths = new Map<number, number>();
  for (const node of nodes.filter(({ type }) => type === "paragraph")) {
    const size = sizeOf(node, styles);
    lengths.set(size, (lengths.get(size) ?? 0) + wordsOf(node).length);
  }
  return [...lengths].sort(([, one], [, other]) => other - one)[0]?.[0] ?? 0;
}

function lookOf(nodes: readonly WordNode[], index: number, styles: Styles, body: number): Look | null {
  const node = nodes[index];
  if (node?.type !== "paragraph" || node.numbering?.isOrdered === false) return null;
  const text = wordsOf(node);
  const [number = "", subsections = ""] = SECTION_NUMBER.exec(text) ?? [];
  const words = text.slice(number.length).replace(/:$/, "");
  const size = sizeOf(node, styles);
  const larger = body > 0 && size >= body + LARGER_BY;
  // `Stage III: adjuvant therapy` is a heading where its type says so, and `Author: Pharmacy` is none.
  const undivided =
    number || larger || /^(?:stage|step|part|section|appendix) /i.test(words) ? words.replace(": ", " ") : words;
  if (text.length > LONGEST_TYPED_HEADING || !readsAsHeading(undivided) || CAPTION_OR_DATE.test(text)) return null;

  const bold = isBold(node) || styleOf(node, styles)?.bold === true;
  const underlined = runsOf(node).length > 0 && runsOf(node).every((run) => run.isUnderline);
  const capitals = /\p{Lu}{4}/u.test(words) && !/\p{Ll}/u.test(words);
  if (node.numbering) return bold || larger ? { size, depth: Number(node.numbering.level) + 1 } : null;
  if (number) {
    const neighbours = [nodes[index - 1], nodes[index + 1]].map((other) => (other ? wordsOf(other) : ""));
    const inList = neighbours.some((other) => SECTION_NUMBER.exec(other)?.[1] === "");
    const standsOut = bold || larger || underlined || ((subsections || !inList) && !text.endsWith(":"));
    return standsOut ? { size, depth: subsections.split(".").length } : null;
  }
  // A line such as `FOLFOX` is in capitals of its own accord.
  if (capitals && (bold || larger || words.includes(" "))) return { size, depth: UNNUMBERED.capitals };
  if (bold || larger) return { size, depth: UNNUMBERED.bold };
  return underlined ? { size, depth: UNNUMBERED.underlined } : null;
}

/** The first line is the title if no other heading looks as it does. */
function titleIndex(nodes: readonly WordNode[], looks: readonly (Look | null)[], styles: Styles): number {
  const styled = nodes.findIndex(({ styleId, styleName }) => /^title$/i.test(styleName ?? styleId ?? ""));
  const [look, ...others] = looks;
  const [opening, next] = nodes;
  if (styled >= 0 || !look || !opening || opening.numbering || SECTION_NUMBER.test(wordsOf(opening))) return styled;
  const isUnique = !others.some((other) => other?.size === look.size && other.depth === look.depth);
  return isUnique || others[0] || (next && styledLevel(next, styles)) ? 0 : -1;
}

/** Takes out the title, and gives each heading the style of its level, whether a style made it or it was typed by hand. */
export function withHeadings(nodes: readonly WordNode[], styles: Styles): { title: string; nodes: WordNode[] } {
  const body = bodySize(nodes, styles);
  const styled = nodes.map((node) => styledLevel(node, styles));
  const looks = nodes.map((_node, index) => (styled[index] ? null : lookOf(nodes, index, styles, body)));
  const titleAt = titleIndex(nodes, looks, styles);
  const title = nodes[titleAt];
  if (title) looks[titleAt] = null;

  const order = ({ size, depth }: Look): number => depth - size * 100;
  const ranks = [...new Set(looks.flatMap((look) => (look ? order(look) : [])))].sort((one, other) => one - other);
  const deepestStyled = Math.max(0, ...new Set(styled.map((level) => level ?? 0)));
  const levels = looks.map((look, index) => styled[index] ?? (look && deepestStyled + ranks.indexOf(order(look)) + 1));
  const marked = nodes.map((node, index) => {
    const level = levels[index];
    const isBare = looks[index] && (index === nodes.length - 1 || (levels[index + 1] ?? Infinity) <= (level ?? 0));
    if (!level || isBare) return node;
    // Level 1 is left to a styled heading, which may prove to be the title.
    const below = title || deepestStyled === 0 ? 1 : 0;
    return { ...withStyle(node, `Heading${Math.min(level + below, DEEPEST)}`), numbering: null };
  });
  return { title: title ? wordsOf(title) : "", nodes: marked.filter((_node, index) => index !== titleAt) };
}
