// Keys are stored, so a change here is a new format of the store. That is why `tokens.ts` is not used.

/** A word, a Chinese character or a punctuation mark, as names are compared by it. */
export interface KeyWord {
  word: string;
  start: number;
  end: number;
}

/** Longer names are definitions and chemical formulas, which no note repeats. */
export const MOST_WORDS = 12;

/** Spaces, hyphens, slashes and apostrophes do not part a name. A blank line and a dash between spaces do. */
const TOKEN =
  /((?:(?!\p{sc=Han})[\p{L}\p{N}\p{M}])+)(?:['’][sS](?!\p{L}))?|\n(?=\r?\n)|(?<=\s)\p{Pd}(?=\s)|[^\s\p{Pd}\p{Cc}\p{Cf}/*_'’®™]/gu;
const BEYOND_ASCII = /[^ -~]/;
const ACCENTS = /\p{M}/gu;
/** "leukaemia", "oesophagus" and "tumour". */
const BRITISH = /[ao](?=e)|(?<=tumo)u/g;
const HAN = /\p{sc=Han}/u;
/** "ALL", "mCRPC" or "CD30": short, and with a capital where an ordinary word has none. */
const ABBREVIATION = /^(?=.{1,6}$)(?:\S+\p{Lu}\S*|\p{Lu}\S*\d\S*)$/u;
const LETTER = /\p{L}/u;

/** Terminologies give these as names of genes, units and answers to questionnaires. */
const FUNCTION_WORDS = new Set(
  `about after also been before both could does during each from have into less many more most much none only other over
   same should some such than that their them then there these they this those under very were what when where which
   while will with within without would`
    .split(/\s+/)
    .map(normalised),
);

function normalised(written: string): string {
  let word = (BEYOND_ASCII.test(written) ? written.normalize("NFKD").replace(ACCENTS, "") : written).toLowerCase();
  if (word.length > 5) word = word.replace(BRITISH, "");
  if (word.length < 4 || !word.endsWith("s") || word.endsWith("ss")) return word;
  return word.endsWith("ies") ? `${word.slice(0, -3)}y` : word.slice(0, -1);
}

export function keyWords(text: string): KeyWord[] {
  const words: KeyWord[] = [];
  for (const match of text.matchAll(TOKEN)) {
    words.push({ word: normalised(match[1] ?? match[0]), start: match.index, end: match.index + match[0].length });
  }
  return words;
}

/** Equal for names that differ only in case, accents, hyphens, plurals or British spelling. */
export function nameKey(name: string): string {
  return keyWords(name)
    .map(({ word }) => word)
    .join(" ");
}

/** The name itself if it is an abbreviation, which counts only as it is written, and otherwise nothing. */
export function writtenForm(name: string): string {
  return ABBREVIATION.test(name) ? name : "";
}

/** Null for a name that would be found where it is not meant, or never. */
export function indexKey(name: string): string | null {
  const shortest = HAN.test(name) ? 2 : writtenForm(name) ? 3 : 4;
  if (name.length < shortest || !LETTER.test(name)) return null;
  const words = keyWords(name).map(({ word }) => word);
  const key = words.join(" ");
  return words.length > MOST_WORDS || FUNCTION_WORDS.has(key) ? null : key;
}
