/** What a spelling dictionary says of a word in lower case. "Baker" is both, and "Okafor" neither. */
export interface Dictionary {
  isCommon(word: string): boolean;
  isProper(word: string): boolean;
}

/** Hunspell's "SFX D y ied [^aeiou]y": a stem with the flag D may lose "y" and gain "ied". */
const AFFIX = /^(?<side>[SP])FX (?<flag>\w) +(?<lost>[a-z0]+) +(?<gained>[a-z]+) +\S+$/gm;

/** SCOWL's American English, read from its Hunspell files. Affixes are undone at look-up, so that loading is quick. */
export async function loadDictionary(): Promise<Dictionary> {
  const { aff, dic } = (await import("dictionary-en")).default;
  const decoder = new TextDecoder();
  const flagsOf = new Map<string, string>();
  for (const line of decoder.decode(dic).split("\n")) {
    const [stem = "", flags = ""] = line.split("/");
    flagsOf.set(stem, flags);
  }
  const affixes = [...decoder.decode(aff).matchAll(AFFIX)].map(
    ({ groups: { side, flag = "", lost, gained = "" } = {} }) => ({
      isSuffix: side === "S",
      flag,
      lost: lost === "0" ? "" : lost,
      gained,
    }),
  );
  const suffixes = affixes.filter(({ isSuffix }) => isSuffix);
  const prefixes = affixes.filter(({ isSuffix }) => !isSuffix);

  function isForm(word: string, prefixFlag = ""): boolean {
    const allows = (stem: string, flag: string) => {
      const flags = flagsOf.get(stem);
      return flags?.includes(flag) === true && flags.includes(prefixFlag);
    };
    return (
      allows(word, "") ||
      suffixes.some(
        ({ flag, lost, gained }) => word.endsWith(gained) && allows(word.slice(0, -gained.length) + lost, flag),
      )
    );
  }

  return {
    isCommon: (word) =>
      isForm(word) ||
      prefixes.some(({ flag, gained }) => word.startsWith(gained) && isForm(word.slice(gained.length), flag)),
    isProper: (word) => flagsOf.has(word.charAt(0).toUpperCase() + word.slice(1)),
  };
}
