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

function choices(pattern: string): string[] {
  const choice = CHOICE.exec(pattern);
  if (!choice) return [pattern];
  return (choice[1] ?? "").split(",").flatMap((option) => choices(pattern.replace(choice[0], option)));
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
  const wordsOf = (text: string) =>
    text.split(" ").flatMap((chunk) => {
      const words = wordsByChunk.get(chunk) ?? tokenize(chunk).map((token) => token.word);
      wordsByChunk.set(chunk, words);
      return words;
    });
  const listed = (label: string) => (lists.get(label) ?? [label]).flatMap(choices).flatMap(hyphenations).map(wordsOf);

  function composed(histologyLabel: string, siteLabel: string): Name[] {
    const names: Name[] = [];
    const sites = listed(siteLabel);
    for (const histology of listed(histologyLabel)) {
      const heads = histology.join() === "cancer" ? HEADS_BEFORE_A_SITE : [undefined];
      for (const site of sites) {
        const covered = histology.length + site.length;
        names.push({ words: [...site, ...histology], covered, composed: true });
        names.push({ words: [...histology, "of", ...site], covered: covered + 1, composed: true });
        for (const head of heads) names.push({ words: [...histology, ...site], covered, head, composed: true });
      }
    }
    return names;
  }

  function spelled(text: string): Name[] {
    const [mention = "", following = ""] = text.split(" > ");
    return hyphenations(mention).map((form) => {
      const words = wordsOf(form);
      return { words: [...words, ...wordsOf(following)], covered: words.length };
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

  return (pattern) => choices(pattern).flatMap(expand);
}
