import type { Origin, Work } from "../../domain/library/evidence.js";
import { sentenceSpans } from "../../domain/text/sentences.js";
import type { Block, BodyBlock, Inline } from "./blocks.js";
import { boilerplate } from "./boilerplate.js";
import { Citations } from "./citations.js";
import { excerpt } from "./places.js";

export type DatedBlock = BodyBlock & {
  citedYear: number | null;
  /** What each sentence cites, by its text. */
  works?: ReadonlyMap<string, readonly Work[]>;
};

export interface OutlineSection {
  headings: string[];
  blocks: DatedBlock[];
  origin?: Origin | undefined;
}

/** The year of publication in a reference: `N Engl J Med 378 (2): 113-125, 2018.` or `Lancet. 2019;394:1929`. */
const REFERENCE_YEAR = /(?<=[,.(] ?|\p{L} )(?:19|20)\d\d(?=[.;)]| [A-Z])/gu;

/** Every chunk of a section repeats its headings. One longer than this is text, whose tag was left open. */
export const LONGEST_HEADING = 500;

/** `Melanoma` and `Melanoma: a guideline` are one title, as are a page's two titles that both carry its site's name. */
export function isSameTitle(first: string, second: string): boolean {
  const branding = boilerplate("title-branding");
  const [one, other] = [first.toLowerCase(), second.toLowerCase()];
  return one.startsWith(other) || other.startsWith(one) || (branding.test(one) && branding.test(other));
}

function isTop(block: Block | undefined): boolean {
  return block?.kind === "heading" && block.level === 1 && block.text.length <= LONGEST_HEADING;
}

/** A level-one heading that opens a document is its title, unless it is the first of several sections. */
export function splitTitle(blocks: readonly Block[]): { title: string | undefined; body: readonly Block[] } {
  const first = blocks.findIndex((block) => block.kind === "heading");
  const opening = blocks[first];
  const rest = blocks.slice(first + 1);
  if (!opening || !isTop(opening) || (!isTop(rest[0]) && rest.some(isTop))) return { title: undefined, body: blocks };
  const repeats = rest.findIndex((block) => !(isTop(block) && isSameTitle(block.text, opening.text)));
  return { title: opening.text, body: blocks.toSpliced(first, 1 + (repeats < 0 ? rest.length : repeats)) };
}

function withoutBoilerplate(block: BodyBlock): Pick<Inline, "text" | "places"> {
  const pattern = boilerplate("boilerplate-sentence");
  const spans = block.kind === "row" ? [{ start: 0, end: block.text.length }] : sentenceSpans(block.text);
  const kept = spans.filter(({ start, end }) => !pattern.test(block.text.slice(start, end)));
  return excerpt(block, kept, " ");
}

/** A paragraph that is only the word "References" heads a list as surely as a heading does. */
function withTrueKind(block: Block): Block {
  if (block.kind === "heading" && block.text.length > LONGEST_HEADING) return { ...block, kind: "paragraph" };
  const labelsReferences = block.kind === "paragraph" && boilerplate("reference-heading").test(block.text);
  return labelsReferences ? { ...block, kind: "heading", level: 7 } : block;
}

/** Groups text under its heading path, without boilerplate. A reference list goes to the text that cites it. */
export function outline(blocks: readonly Block[], origin?: Origin): OutlineSection[] {
  const sections: OutlineSection[] = [{ headings: [], blocks: [], origin }];
  let path: { level: number; text: string; origin?: Origin }[] = [];
  let skipping: "references" | "boilerplate" | null = null;
  const citing = new Map<number, DatedBlock[]>();
  let citations = new Citations();

  for (const block of blocks.map(withTrueKind)) {
    if (block.kind === "heading") {
      if (skipping === "references") {
        // Numbers start again after each list, and a reference list has no subsections.
        citing.clear();
        citations = new Citations();
        path.pop();
      }
      path = [...path.filter(({ level }) => level < block.level), block];
      const isBoilerplate = path.some(({ text }) => boilerplate("boilerplate-heading").test(text));
      if (boilerplate("reference-heading").test(block.text)) skipping = "references";
      else skipping = isBoilerplate ? "boilerplate" : null;
      const origins = [origin, ...path.map((heading) => heading.origin)].filter(Boolean);
      const inherited: Origin | undefined = origins.length > 0 ? Object.assign({}, ...origins) : undefined;
      sections.push({ headings: path.map(({ text }) => text), blocks: [], origin: inherited });
    } else if (skipping === "references" && block.kind === "item") {
      const year = Number(block.text.match(REFERENCE_YEAR)?.at(-1));
      for (const cited of (year && citing.get(block.number ?? 0)) || []) {
        cited.citedYear = Math.max(cited.citedYear ?? 0, year);
      }
      citing.delete(block.number ?? 0);
      citations.resolve(block);
    } else if (skipping === null) {
      const kept = { ...block, ...withoutBoilerplate(block), citedYear: null, works: citations.open(block) };
      if (kept.text) sections.at(-1)?.blocks.push(kept);
      for (const number of block.cites) {
        const others = citing.get(number) ?? [];
        others.push(kept);
        citing.set(number, others);
      }
    }
  }
  return sections.filter((section) => section.blocks.length > 0);
}
