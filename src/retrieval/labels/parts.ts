import type { StoredChunk } from "../../domain/library/document.js";
import { type PassageLine, passageLines } from "../../domain/text/passage-text.js";
import type { Span } from "../../domain/text/sentences.js";

/** What a label says of one indication: a row, or a run of lines under one subheading. */
export interface LabelPart {
  chunk: StoredChunk;
  /** Its headings, then the subheading or the cell that says whom it is for. */
  whom: string[];
  /** Its subheading, or else its nearest heading. */
  heading: string;
  /** Its sentences, after those of that subheading. */
  claims: Span[];
  text: string;
}

const LONGEST_SUBHEADING = 160;

/** A line that neither ends a sentence nor leads into a list: `Metastatic Gastric Cancer`. */
function isSubheading({ kind, start, end }: PassageLine, text: string): boolean {
  return kind === "paragraph" && end - start <= LONGEST_SUBHEADING && !/[.:\]]$|^Table \d/.test(text.slice(start, end));
}

/** Divides the passages of a label's sections, in their order. A subheading holds on into the next passage. */
export function partsOf(chunks: readonly StoredChunk[]): LabelPart[] {
  const parts: LabelPart[] = [];
  let subheading: string[] = [];
  for (const [position, chunk] of chunks.entries()) {
    if (chunk.sectionId !== chunks[position - 1]?.sectionId) subheading = [];
    const lines = passageLines(chunk.text);
    const wordsOf = ({ start, end }: Span): string => chunk.text.slice(start, end);
    const add = (own: readonly PassageLine[], whom: readonly string[]): LabelPart => {
      const claims = own.flatMap(({ sentences }) => sentences);
      const heading = subheading[0] ?? chunk.headings.at(-1) ?? "";
      const part = {
        chunk,
        heading,
        whom: [...chunk.headings, ...subheading, ...whom],
        claims,
        text: own.map(wordsOf).join(" "),
      };
      parts.push(part);
      return part;
    };
    let open: LabelPart | undefined;
    for (const [index, line] of lines.entries()) {
      if (line.kind === "row") {
        const above = lines.slice(0, index).findLast(({ kind, depth }) => kind === "row" && depth < line.depth);
        const own = above ? [above, line] : [line];
        add(
          own,
          own.map((row) => wordsOf(row).split(" | ")[0] ?? ""),
        );
        open = undefined;
      } else if (isSubheading(line, chunk.text) && index < lines.length - 1) {
        subheading = [wordsOf(line)];
        open = add([line], []);
      } else if (open) {
        open.claims.push(...line.sentences);
        open.text += ` ${wordsOf(line)}`;
      } else open = add([line], []);
    }
  }
  return parts;
}
