import { z } from "zod";
import { readYamlResource } from "../../domain/yaml-resources.js";
import { pattern } from "../recogniser.js";

const wordSet = z.string().transform((list): ReadonlySet<string> => new Set(list.trim().split(/\s+/)));

const phrases = z.array(z.string().regex(/^[a-z' ]+$/));

const wordLists = z.strictObject({
  ordinary: wordSet,
  alsoNames: wordSet,
  ordinarySurnames: wordSet,
  eponyms: phrases,
  hospitals: phrases,
  givenNames: wordSet,
  surnames: wordSet,
  spanishNouns: wordSet,
  regions: wordSet,
  publicBodies: wordSet,
  placeKinds: wordSet,
  clinicalNouns: wordSet,
});

export type WordLists = z.infer<typeof wordLists>;

/** Finds a list's phrases in any case, with a space or a hyphen between their words. */
export function anyPhrase(list: readonly string[]): RegExp {
  const spellings = list.map((phrase) => phrase.replaceAll(" ", "\\.?[ -]").replace("'", "['’]?"));
  return pattern("gi")`\b${spellings.join("|")}\b`;
}

export function loadWordLists(): WordLists {
  return wordLists.parse(readYamlResource("rules/privacy-words.yaml"));
}
