import { z } from "zod";
import { once } from "../../domain/once.js";
import { searchTerms } from "../../domain/text/search-terms.js";
import { readYamlResource } from "../../domain/yaml-resources.js";

const words = z.string().transform((line) => line.trim().split(/\s+/));
const fileSchema = z.strictObject({
  rewrites: z.record(z.string(), z.string()),
  grammar: z.array(words),
  light: z.array(words),
  synonyms: z.array(words),
  opposites: z.array(words),
});

/** Taken off in this order, so that `randomized` and `randomizations` end alike, as do `toxic` and `toxicities`. */
const ENDINGS = [
  /(?:ies|ied|(?<![su])s)$/,
  /(?:ed|ing|ly)$/,
  /(?:ed|ing|[ey])$/,
  /(?:it|ion|ment|iv|[ae]n[ct]|al|er|or)$/,
  /(?:at|al|ic)$/,
  /i[sz]$/,
];
const SHORTEST_STEM = 3;

function stem(word: string): string {
  const plain = searchTerms(word)
    .join("")
    .replace(/(?<=\p{L}{3})our(?=$|s|ed|abl|ing)/u, "or");
  if (/\d/.test(plain)) return plain;
  const shortened = ENDINGS.reduce((rest, ending, step) => {
    const shorter = rest.replace(ending, "");
    return shorter.length >= SHORTEST_STEM + (step > 2 ? 1 : 0) ? shorter : rest;
  }, plain);
  return shortened.replace(/([^aeiou])\1$/, "$1");
}

function readWords() {
  const file = fileSchema.parse(readYamlResource("rules/claim-words.yaml"));
  const keys = new Map(file.synonyms.flatMap((group) => group.map((word) => [stem(word), stem(group[0] ?? "")])));
  const keyOf = (word: string) => keys.get(stem(word)) ?? stem(word);
  return {
    keyOf,
    rewrites: Object.entries(file.rewrites).map(
      ([short, full]) => [new RegExp(`(?<![A-Za-z])(?:${short})\\b`, "g"), full] as const,
    ),
    grammar: new Set(file.grammar.flat()),
    light: new Set(file.light.flat().map(stem)),
    opposites: file.opposites.map((set) => set.map(keyOf)),
  };
}

const wordLists = once(readWords);

/** The same for a word's forms and its synonyms. */
export function keyOf(word: string): string {
  return wordLists().keyOf(word);
}

/** Whether a paraphrase may bring the word in without saying anything new. */
export function isLight(word: string): boolean {
  return isGrammar(word.toLowerCase()) || wordLists().light.has(stem(word));
}

/** The keys that exclude this one, as `intravenous` does `oral`. */
export function oppositesOf(key: string): string[] {
  return wordLists()
    .opposites.filter((set) => set.includes(key))
    .flatMap((set) => set.filter((other) => other !== key));
}

/** Whether the word only holds a sentence together. */
export function isGrammar(word: string): boolean {
  return word.length === 1 || wordLists().grammar.has(word);
}

/** Writes out the abbreviations and phrases that the vocabulary does not know. */
export function speltOut(text: string): string {
  return wordLists().rewrites.reduce((result, [pattern, full]) => result.replace(pattern, full), text);
}
