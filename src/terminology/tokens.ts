/** A word, a Chinese character or a punctuation mark, with its UTF-16 offsets. */
export interface Token {
  /** Lower case, singular, American, and without accents. */
  spelling: string;
  /** What names are compared by: the spelling, or the one word that stands for its equivalents. */
  word: string;
  start: number;
  end: number;
}

/** What does not part a name: "non-small cell", "MDS/MPN", "*BRCA* inhibitor", "Wilms' tumor". */
const JOINERS = String.raw`\s\p{Pd}\p{Cf}−/*_'’®™`;
/** "HER2" or "cáncer". Chinese is left out, since it is written without spaces. */
const WORD = String.raw`(?:(?!\p{sc=Han})[\p{L}\p{Nd}\p{M}])+`;
/** The "'s" of "Hodgkin's". */
const POSSESSIVE = String.raw`(?:['’][sS](?!\p{L}))?`;
/** A dash between spaces, as in "spread to liver - cancer stable". */
const SPACED_DASH = String.raw`(?<=\s)\p{Pd}(?=\s)`;
/** A line break before a blank line or a capitalised word, as in "no cancer\nLungs clear". Other breaks are wraps. */
const LINE_END = String.raw`(?<!\p{Pd}\r?)\n(?=\r?\n|\p{Lu}\p{Ll})`;
const TOKEN = new RegExp(`(${WORD})${POSSESSIVE}|${SPACED_DASH}|${LINE_END}|[^${JOINERS}]`, "gu");

const ACCENTS = /\p{M}/gu;
/** The "ae" of "leukaemia" and the "oe" of "oesophagus". */
const BRITISH_DIGRAPH = /[ao]{1,2}e/g;
const MAY_BE_BRITISH = /[ao]e|tumour|isation/;
/** Shorter words with "ae" or "oe" are acronyms, such as CHOEP. */
const SHORTEST_BRITISH_WORD = 6;
/** Shorter words that end in "s" are acronyms, such as RAS and MDS. */
const SHORTEST_PLURAL = 4;

const EQUIVALENTS = new Map([
  ["carcinoma", "cancer"],
  ["ca", "cancer"],
  ["tumor", "cancer"],
  ["tumore", "cancer"],
  ["neoplasm", "cancer"],
  ["malignancy", "cancer"],
  ["metastase", "metastasi"],
  ["&", "and"],
  ["del", "de"],
]);

function singular(word: string): string {
  // "Mets" is not the plural of the gene MET.
  if (word === "mets") return "metastasi";
  if (word.length < SHORTEST_PLURAL || !word.endsWith("s") || word.endsWith("ss")) return word;
  return word.endsWith("ies") ? `${word.slice(0, -3)}y` : word.slice(0, -1);
}

function american(word: string): string {
  if (word.length < SHORTEST_BRITISH_WORD || !MAY_BE_BRITISH.test(word)) return word;
  return word.replace(BRITISH_DIGRAPH, "e").replace("tumour", "tumor").replace("isation", "ization");
}

function tokenOf(unaccented: string, start: number, end: number): Token {
  const spelling = singular(american(unaccented.toLowerCase()));
  return { spelling, word: EQUIVALENTS.get(spelling) ?? spelling, start, end };
}

const CODE = { space: 32, apostrophe: 39, zero: 48, nine: 57, A: 65, Z: 90, a: 97, z: 122, lastAscii: 127 };
const PLAIN_MARKS = new Set(".,;:()[]%>");

function isPlainLetter(code: number): boolean {
  return (
    (code >= CODE.a && code <= CODE.z) || (code >= CODE.A && code <= CODE.Z) || (code >= CODE.zero && code <= CODE.nine)
  );
}

/** Where an ASCII word or mark that begins at `start` ends, if `TOKEN` would take just that. Otherwise `start`. */
function plainEnd(text: string, start: number): number {
  let end = start;
  while (end < text.length && isPlainLetter(text.charCodeAt(end))) end += 1;
  if (end === start) return PLAIN_MARKS.has(text.charAt(start)) ? start + 1 : start;
  const next = end < text.length ? text.charCodeAt(end) : CODE.space;
  return next > CODE.lastAscii || next === CODE.apostrophe ? start : end;
}

/**
 * Splits a text, or a name, so that the ways of writing one name give the same words. Plain tokens are nearly all of
 * a library, and taking them without the pattern and without normalising is several times faster.
 */
export function tokenize(text: string): Token[] {
  const tokens: Token[] = [];
  let start = 0;
  while (start < text.length) {
    if (text.charCodeAt(start) === CODE.space) start += 1;
    let end = plainEnd(text, start);
    if (end > start) tokens.push(tokenOf(text.slice(start, end), start, end));
    else {
      TOKEN.lastIndex = start;
      const match = TOKEN.exec(text);
      if (!match) break;
      end = TOKEN.lastIndex;
      tokens.push(tokenOf((match[1] ?? match[0]).normalize("NFKD").replace(ACCENTS, ""), match.index, end));
    }
    start = end;
  }
  return tokens;
}
