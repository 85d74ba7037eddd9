import { tokenize } from "./tokens.js";

/** One way of writing a concept. `resources/vocabulary/README.md` gives the notation that yields these. */
export interface Name {
  words: readonly string[];
  /** How many of the words the mention covers. The rest must follow it, and are read again. */
  covered: number;
  /** The only ways in which an ambiguous abbreviation may be written. */
  written?: readonly string[];
  /** The only word for "cancer" that will do: a neuroendocrine carcinoma is not a neuroendocrine tumor. */
  head?: string;
  /** Put together from a histology and a site, so that it gives way to a name that is spelled out. */
  composed?: boolean;
}

/** The words for each histology and site, by the label that `histology @ site` uses. */
export type WordLists = ReadonlyMap<string, readonly string[]>;

/** The first choice in "{acute,chronic} leukemia". */
const CHOICE = /\{([^{}]*)\}/;
/** Only these words for cancer may stand straight before a site: "Ca breast", but not "tumor, liver and bone". */
const HEADS_BEFORE_A_SITE = ["ca", "carcinoma"];

export function choices(pattern: string): string[] {
  const choice = CHOICE.exec(pattern);
  if (!choice) return [pattern];
  const before = pattern.slice(0, choice.index);
  const endings = choices(pattern.slice(choice.index + choice[0].length));
  const expanded: string[] = [];
  for (const option of (choice[1] ?? "").split(",")) {
    for (const ending of endings) expanded.push(before + option + ending);
  }
  return expanded;
}

/** Each hyphen may be left out: "non-small" is also "nonsmall". */
function hyphenations(text: string): string[] {
  const hyphen = text.indexOf("-");
  if (hyphen < 0) return [text];
  const before = text.slice(0, hyphen);
  return hyphenations(text.slice(hyphen + 1)).flatMap((after) => [`${before} ${after}`, before + after]);
}

function whole(words: readonly string[]): Name {
  return { words, covered: words.length };
}

/** Returns a function that turns one pattern of the data files into all the names that it stands for. */
export function nameExpander(lists: WordLists): (pattern: string) => Name[] {
  // The same few hundred words make up all names, and tokenizing is most of the time that loading takes.
  const wordsByChunk = new Map<string, string[]>();
  const phrasesByLabel = new Map<string, string[][]>();

  function wordsOf(text: string): string[] {
    const words: string[] = [];
    for (const chunk of text.split(" ")) {
      // The matcher passes over "the". Kept in one name, it would be a dead end for every other "cancer of the …".
      if (chunk === "the" && words.at(-1) === "of") continue;
      const known = wordsByChunk.get(chunk) ?? tokenize(chunk).map((token) => token.word);
      wordsByChunk.set(chunk, known);
      for (const word of known) words.push(word);
    }
    return words;
  }

  function listed(label: string): string[][] {
    const patterns = lists.get(label) ?? [label];
    const phrases = phrasesByLabel.get(label) ?? patterns.flatMap(choices).flatMap(hyphenations).map(wordsOf);
    phrasesByLabel.set(label, phrases);
    return phrases;
  }

  function composed(histologyLabel: string, siteLabel: string): Name[] {
    const names: Name[] = [];
    const sites = listed(siteLabel);
    for (const histology of listed(histologyLabel)) {
      const heads = histology.join() === "cancer" ? HEADS_BEFORE_A_SITE : [undefined];
      for (const site of sites) {
        const covered = histology.length + site.length;
        names.push({ words: site.concat(histology), covered, composed: true });
        names.push({ words: histology.concat("of", site), covered: covered + 1, composed: true });
        for (const head of heads) names.push({ words: histology.concat(site), covered, head, composed: true });
      }
    }
    return names;
  }

  function spelled(text: string): Name[] {
    const [mention = "", following] = text.split(" > ");
    return hyphenations(mention).map((form) => {
      const words = wordsOf(form);
      return { words: following ? words.concat(wordsOf(following)) : words, covered: words.length };
    });
  }

  function expand(text: string): Name[] {
    if (text.startsWith("=")) {
      const exact = text.slice(1);
      const written = [...new Set([exact, exact.replaceAll("-", ""), exact.replaceAll(" ", "-")])];
      return written.map((form) => ({ ...whole(wordsOf(form)), written }));
    }
    if (text.startsWith("!")) {
      const head = tokenize(text).findLast((token) => token.word === "cancer")?.spelling;
      return spelled(text.slice(1)).map((name) => ({ ...name, head }));
    }
    const [histology = "", site] = text.split(" @ ");
    return site === undefined ? spelled(text) : composed(histology, site);
  }

  // Loops, since `flatMap` is several times slower, and this runs for every name at each start.
  return (pattern) => {
    const names: Name[] = [];
    for (const text of choices(pattern)) names.push(...expand(text));
    return names;
  };
}
