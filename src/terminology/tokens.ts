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
  if (word.length < SHORTEST_BRITISH_WORD) return word;
  return word.replace(BRITISH_DIGRAPH, "e").replace("tumour", "tumor").replace("isation", "ization");
}

/** Splits a text, or a name, so that the ways of writing one name give the same words. */
export function tokenize(text: string): Token[] {
  const tokens: Token[] = [];
  for (const match of text.matchAll(TOKEN)) {
    const written = match[1] ?? match[0];
    const spelling = singular(american(written.normalize("NFKD").replace(ACCENTS, "").toLowerCase()));
    const word = EQUIVALENTS.get(spelling) ?? spelling;
    tokens.push({ spelling, word, start: match.index, end: match.index + match[0].length });
  }
  return tokens;
}
