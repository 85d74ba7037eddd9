import { splitSentences } from "../domain/sentences.js";
import type { Block, BodyBlock } from "./blocks.js";
import { boilerplate } from "./boilerplate.js";

export type DatedBlock = BodyBlock & { citedYear: number | null };

export interface OutlineSection {
  headings: string[];
  blocks: DatedBlock[];
}

/** The year of publication in a reference: `N Engl J Med 378 (2): 113-125, 2018.` or `Lancet. 2019;394:1929`. */
const REFERENCE_YEAR = /(?<=[,.(] ?|\p{L} )(?:19|20)\d\d(?=[.;)]| [A-Z])/gu;

/** Level-one headings that open a document are its title, unless it heads its sections in the same way. */
export function splitTitle(blocks: readonly Block[]): { title: string | undefined; body: readonly Block[] } {
  const isTop = (block: Block): boolean => block.kind === "heading" && block.level === 1;
  const first = blocks.findIndex((block) => block.kind === "heading");
  if (first < 0) return { title: undefined, body: blocks };
  let end = first;
  while (blocks.slice(end, end + 1).some(isTop)) end += 1;
  if (blocks.slice(end).some(isTop)) end = Math.max(first, end - 1);
  return { title: end > first ? blocks[first]?.text : undefined, body: blocks.toSpliced(first, end - first) };
}

function withoutBoilerplate(block: BodyBlock): string {
  const pattern = boilerplate("boilerplate-sentence");
  if (block.kind === "row") return pattern.test(block.text) ? "" : block.text;
  return splitSentences(block.text)
    .filter((sentence) => !pattern.test(sentence))
    .join(" ");
}

/** A paragraph that is only the word "References" heads a list as surely as a heading does. */
function asHeading(block: Block): Block {
  const labelsReferences = block.kind === "paragraph" && boilerplate("reference-heading").test(block.text);
  return labelsReferences ? { ...block, kind: "heading", level: 7 } : block;
}

/** Groups text under its heading path, without boilerplate. A reference list only dates the text that cites it. */
export function outline(blocks: readonly Block[]): OutlineSection[] {
  const sections: OutlineSection[] = [{ headings: [], blocks: [] }];
  let path: { level: number; text: string }[] = [];
  let skipping: "references" | "boilerplate" | null = null;
  const citing = new Map<number, DatedBlock[]>();

  for (const block of blocks.map(asHeading)) {
    if (block.kind === "heading") {
      if (skipping === "references") {
        // Numbers start again after each list, and a reference list has no subsections.
        citing.clear();
        path.pop();
      }
      path = [...path.filter(({ level }) => level < block.level), block];
      const isBoilerplate = path.some(({ text }) => boilerplate("boilerplate-heading").test(text));
      skipping = boilerplate("reference-heading").test(block.text)
        ? "references"
        : isBoilerplate
          ? "boilerplate"
          : null;
      sections.push({ headings: path.map(({ text }) => text), blocks: [] });
    } else if (skipping === "references" && block.kind === "item") {
      const year = Number(block.text.match(REFERENCE_YEAR)?.at(-1));
      for (const cited of (year && citing.get(block.number ?? 0)) || []) {
        cited.citedYear = Math.max(cited.citedYear ?? 0, year);
      }
    } else if (skipping === null) {
      const kept = { ...block, text: withoutBoilerplate(block), citedYear: null };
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
