/** A key to abbreviations: `OS = overall survival; PFS = progression-free survival.` */
const ABBREVIATION_KEY = /^\S{1,20} = \p{L}/u;

/** A footnote's letter, raised or flattened by a conversion: `^aAdapted from…`, `bG1, G2, or G3`. */
const FOOTNOTE_MARK = /^\^?([a-z]) ?(?=[\p{Lu}\d(])/u;

/** A flattened mark after a stage or a full stop: `IIb` for stage II with footnote b, `…the uterus.c`. */
const FLATTENED_MARK = /(?<=^[IV]{1,3}(?:[A-C]\d?)?|\p{L}{3}\.)[a-z]$/u;

/** Tells one table's footnotes from its headings of groups. Footnotes run a, b, c, so `mFOLFOX6` is none. */
export class TableNotes {
  private readonly marks: string[] = [];

  /** Give it, in order, the text of each row that has only one cell. */
  recognise(text: string): boolean {
    const nextMark = String.fromCharCode("a".charCodeAt(0) + this.marks.length);
    if (FOOTNOTE_MARK.exec(text)?.[1] !== nextMark) return ABBREVIATION_KEY.test(text);
    this.marks.push(nextMark);
    return true;
  }

  withRaisedMark(cell: string): string {
    return cell.replace(FLATTENED_MARK, (letter) => (this.marks.includes(letter) ? `^${letter}` : letter));
  }
}
