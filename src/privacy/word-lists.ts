import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { z } from "zod";
import { resourcePath } from "../domain/resources.js";

const wordSet = z.string().transform((list): ReadonlySet<string> => new Set(list.trim().split(/\s+/)));

const wordLists = z.strictObject({
  ordinary: wordSet,
  alsoNames: wordSet,
  eponyms: z.array(z.string().regex(/^[a-z' ]+$/)),
  givenNames: wordSet,
  surnames: wordSet,
  spanishNouns: wordSet,
  regions: wordSet,
  publicBodies: wordSet,
  placeKinds: wordSet,
  clinicalNouns: wordSet,
});

export type WordLists = z.infer<typeof wordLists>;

export function loadWordLists(): WordLists {
  return wordLists.parse(parse(readFileSync(resourcePath("rules/privacy-words.yaml"), "utf8")));
}
