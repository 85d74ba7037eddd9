import { type AnyNode, type Element, isTag, isText } from "domhandler";
import type { CitationMark, Inline } from "./blocks.js";

/** Stands for a citation link until the brackets around it are gone too. It is of Unicode's private use area. */
const CITE = "\uE000";

/** Citation links with their brackets and separators: `[1]`, `[5-7]`, `[2,3]; [9]`, `(4, 6)`. */
const CITATION_RUN = /(?:(?:(?<=\]);)? ?[[(]\uE000(?:[-–, ]{0,2}\uE000)*[\])]|\uE000(?:[-–,] ?\uE000)*)/g;

/** NCI's longest ranges hold a few dozen references. Of a longer one, only the ends count. */
const LONGEST_RANGE = 50;

/** PubMed's addresses, old and new: `…/entrez/query.fcgi?db=PubMed&list_uids=1`, `…/pubmed/1`, `pubmed.ncbi…/1`. */
const PUBMED_LINK =
  /^https?:\/\/(?:pubmed\.ncbi\.nlm\.nih\.gov\/|(?:www\.)?ncbi\.nlm\.nih\.gov\/(?:pubmed\/|entrez\/query\.fcgi\?(?=.*\bdb=pubmed\b).*\blist_uids=))(\d{1,9})(?![\d,])/i;

interface Links {
  cites: number[];
  pmids: Set<string>;
}

/** A power of ten that an earlier conversion flattened: `25 × 109/L`. No count is ever multiplied by 109. */
const FLATTENED_POWER = /([×x] ?10)([3-9]|12)(?= ?(?:cells ?)?\/ ?(?:[µμm]?L|mm|kg))/g;

/** A number that links to a part of the document is no citation: `see Table 2`. */
const PART_NAME = /\b(?:table|figure|fig\.|section|step|appendix|recommendation|stage|grade|cycle|day)s?\s$/i;

/** Word processors raise and lower text with a style: `vertical-align: super`. */
const VERTICAL_ALIGN = /vertical-align: ?(sup|sub)/i;

/** What reads as well on the line: `1st`, `Avastin®`. */
const NEEDS_NO_RAISING = /^(®|™|st|nd|rd|th)$/;

const INLINE_ELEMENTS = new Set(
  "a abbr b bdi br cite code del em font i img ins kbd label mark q s small span strike strong sub sup time u var wbr".split(
    " ",
  ),
);

export function isInlineElement(name: string): boolean {
  return INLINE_ELEMENTS.has(name);
}

const RAISED = { from: "0123456789+-−", to: "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻" };
const LOWERED = { from: "0123456789", to: "₀₁₂₃₄₅₆₇₈₉" };

function shifted(text: string, { from, to }: typeof RAISED): string | null {
  const characters = Array.from(text, (character) => to[from.indexOf(character)]);
  return characters.includes(undefined) ? null : characters.join("");
}

function isScript(element: Element, name: "sup" | "sub"): boolean {
  const aligned = VERTICAL_ALIGN.exec(element.attribs.style ?? "")?.[1];
  return element.name === name || element.attribs.class === name || aligned === name;
}

function namesPart({ prev }: Element): boolean {
  return prev !== null && isText(prev) && PART_NAME.test(prev.data.slice(-20));
}

/** `10<sup>9 </sup>` keeps its space, after the power. */
function scripted(text: string, characters: typeof RAISED, sign: string): string {
  const bare = text.trim();
  const script = shifted(bare, characters) ?? (NEEDS_NO_RAISING.test(bare) ? bare : `${sign}${bare}`);
  return text.trimEnd() === text ? script : `${script} `;
}

export const raised = (text: string): string => scripted(text, RAISED, "^");
export const lowered = (text: string): string => scripted(text, LOWERED, "_");

function render(node: AnyNode, links: Links): string {
  if (isText(node)) return node.data;
  if (!isTag(node)) return "";
  const text = node.children.map((child) => render(child, links)).join("");
  if (node.name === "a") {
    const number = /^\[?(\d{1,4})\]?$/.exec(text)?.[1];
    if (number && node.attribs.href?.startsWith("#") && !namesPart(node)) {
      links.cites.push(Number(number));
      return CITE;
    }
    const pmid = PUBMED_LINK.exec(node.attribs.href ?? "")?.[1];
    if (pmid) links.pmids.add(pmid);
    return text === "Enlarge" ? "" : text;
  }
  if (isScript(node, "sup")) return text.includes(CITE) ? text : raised(text);
  if (isScript(node, "sub")) return lowered(text);
  // Struck-out text is what the author withdrew: "~~75~~ 60 mg".
  if (/^(s|del|strike)$/.test(node.name)) return "";
  if (node.name === "li") return ` • ${text} `;
  return /^(br|p|div|td|th)$/.test(node.name) ? ` ${text} ` : text;
}

/** Any run of spaces and control characters but one plain space, which needs no replacing. */
const ODD_SPACE = /(?! [^\s\p{Cc}])[\s\p{Cc}]+/gu;

export function tidy(text: string): string {
  return text
    .normalize("NFC")
    .replace(/[\u00AD\u200B\uFEFF]/g, "")
    .replace(ODD_SPACE, " ")
    .replace(FLATTENED_POWER, (_all, base: string, power: string) => `${base}${shifted(power, RAISED)}`)
    .trim();
}

export function lengthWithoutSpaces(text: string): number {
  return text.replaceAll(" ", "").length;
}

function marksIn(marked: string, cites: readonly number[]): CitationMark[] {
  let [position, after, next] = [0, 0, 0];
  return Array.from(marked.matchAll(CITATION_RUN), ({ 0: run, index }) => {
    after += lengthWithoutSpaces(marked.slice(position, index));
    position = index + run.length;
    const numbers: number[] = [];
    for (const separator of run.split(CITE).slice(0, -1)) {
      const number = cites[next++] ?? 0;
      const from = numbers.at(-1) ?? number;
      const isRange = /[-–]/.test(separator) && number - from <= LONGEST_RANGE;
      for (let between = from + 1; isRange && between < number; between += 1) numbers.push(between);
      numbers.push(number);
    }
    return { after, numbers };
  });
}

/** The text of some nodes, with `10<sup>9</sup>` as 10⁹ and the citation links taken out. */
export function inlineOf(nodes: readonly AnyNode[]): Inline {
  const links: Links = { cites: [], pmids: new Set() };
  const marked = tidy(nodes.map((node) => render(node, links)).join(""));
  const { cites } = links;
  // Of two records, one may be an erratum or a comment.
  const [pmid, otherPmid] = links.pmids;
  // A struck-out citation leaves a number without a mark, and then no mark can be matched to its number.
  const isMarked = cites.length > 0 && marked.split(CITE).length === cites.length + 1;
  return {
    text: tidy(marked.replace(CITATION_RUN, "")),
    cites,
    ...(isMarked && { marks: marksIn(marked, cites) }),
    ...(pmid && !otherPmid && { pmid }),
  };
}
