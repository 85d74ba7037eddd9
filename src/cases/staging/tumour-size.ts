import type { Note } from "../note/note.js";
import { closing, opening, type Span, words } from "../note/wording.js";

const SIZE = words("(?<![\\d.,]|x ?)\\d{1,2}(?:[.,]\\d)?(?: ?x ?\\d{1,2}(?:\\.\\d)?){0,2}[ -]?(?<unit>[cm]m)");
const TUMOUR = "tumou?r|cancer|carcinoma|mass|lump|idc|ilc|tnbc|primary";
const OF_SOMETHING_ELSE = words("margins?|(?<!-)nodes?(?![ -]neg)|dcis|in situ|from|cyst|nodule|axilla\\w{0,2}");
const BEFORE_THE_TUMOUR = opening(`[^.;]{0,70}?(?<![a-z])(?:${TUMOUR})`);
const AFTER_THE_TUMOUR = closing(`(?:${TUMOUR})(?: size| is| was| of| measur\\w{2,3})?[ ,:(]{1,3}`);

/** Size gives no T in a T4, or after drugs have shrunk it. */
const SIZE_MISLEADS = words(
  "inflammatory|peau|ulcerat\\w{2,3}|fungating|chest wall|skin (?:involve|invasion|nodule)\\w{0,4}|(?:involv|invad)\\w{2,3} (?:the )?skin|residual|locally advanced",
);

/** The T of an invasive breast cancer whose one size is stated (AJCC, 8th edition). */
export function breastTumourBySize(note: Note): { tumour: string; span: Span } | null {
  if (note.findAffirmed(SIZE_MISLEADS).length > 0) return null;
  const [span, another] = note.findAffirmed(SIZE).filter((size) => measuresTheTumour(note, size));
  if (!span || another) return null;
  const longest = Math.max(...(span.text.match(/\d+(?:[.,]\d)?/g) ?? []).map((side) => Number(side.replace(",", "."))));
  const millimetres = span.groups.unit === "cm" ? longest * 10 : longest;
  return { tumour: millimetres <= 20 ? "T1" : millimetres <= 50 ? "T2" : "T3", span };
}

function measuresTheTumour(note: Note, size: Span): boolean {
  const [before, after] = [note.before(size, 30), note.after(size, 80)];
  const clause = `${before.split(/[,;]/).at(-1)} ${after.slice(0, 16).split(/[,;]/)[0]}`;
  return !OF_SOMETHING_ELSE.test(clause) && (BEFORE_THE_TUMOUR.test(after) || AFTER_THE_TUMOUR.test(before));
}
