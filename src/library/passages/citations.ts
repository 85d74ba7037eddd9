import type { Work } from "../../domain/library/evidence.js";
import { splitSentences } from "../../domain/text/sentences.js";
import type { Block, BodyBlock } from "./blocks.js";
import { lengthWithoutSpaces } from "./html-inline.js";

/** An entry longer than this is text that ran into the list. */
const LONGEST_ENTRY = 1000;

/** The words of a link, which say nothing without it: `[PUBMED Abstract]`, `Available online.` */
const LINK_LABEL = / ?(?:\[PubMed(?: Abstract)?\]|(?:Also available|Available) online(?:\.|$))/gi;

const WRITTEN_PMID = / ?\bPMID:? ?(\d{1,9})\b\.?/;

function workOf({ text, pmid }: Block): Work {
  const written = WRITTEN_PMID.exec(text)?.[1];
  return { text: text.replace(LINK_LABEL, "").replace(WRITTEN_PMID, "").trim(), pmid: pmid ?? written ?? null };
}

/** Joins citation marks to the entries of the one reference list that follows them. */
export class Citations {
  private readonly waiting = new Map<number, Set<Work[]>>();

  /** The works that each of a block's sentences cites. They are filled in as the list is read. */
  open({ kind, text, marks = [] }: BodyBlock): Map<string, Work[]> {
    const bySentence = new Map<string, Work[]>();
    if (marks.length === 0) return bySentence;
    let [end, next] = [0, 0];
    for (const sentence of kind === "row" ? [text] : splitSentences(text)) {
      end += lengthWithoutSpaces(sentence);
      for (let mark = marks[next]; mark && mark.after <= end; mark = marks[++next]) {
        const works = bySentence.get(sentence) ?? [];
        bySentence.set(sentence, works);
        for (const number of mark.numbers) this.waiting.set(number, (this.waiting.get(number) ?? new Set()).add(works));
      }
    }
    return bySentence;
  }

  resolve(entry: Block & { kind: "item" }): void {
    if (entry.number === null) return;
    const work = entry.text.length <= LONGEST_ENTRY ? workOf(entry) : null;
    if (work?.text) for (const works of this.waiting.get(entry.number) ?? []) works.push(work);
    this.waiting.delete(entry.number);
  }
}
