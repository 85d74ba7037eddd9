import { choices, type WordLists } from "./name-patterns.js";

/** "adenocarcinoma @ lung" alone stands for hundreds of names, of which the first few are the usual ones. */
const MOST_NAMES = 30;
const MOST_SITE_WORDS = 3;
/** The sign before "=MET" or "!thymic carcinoma". */
const NAME_MARK = /^[=!]/;
/** "met > exon 14" is a name only where the rest follows, and "hr #" holds a placeholder. */
const NEEDS_CONTEXT = / > |#/;

function tidy(name: string): string {
  return name.replace(NAME_MARK, "").split(" ").filter(Boolean).join(" ");
}

function spellOut(pattern: string, lists: WordLists): string[] {
  if (NEEDS_CONTEXT.test(pattern)) return [];
  const listed = (label: string) => (lists.get(label) ?? [label]).flatMap(choices);
  return choices(pattern).flatMap((text) => {
    const [histology = "", site] = text.split(" @ ");
    if (site === undefined) return [text];
    const sites = listed(site).slice(0, MOST_SITE_WORDS);
    return sites.map((words) => `${words} ${listed(histology)[0]}`);
  });
}

/** The names that a concept's patterns stand for, as a person would write them. Every pattern gets its turn. */
export function readableNames(patterns: readonly string[], lists: WordLists): string[] {
  const ranked = patterns.flatMap((pattern) => spellOut(pattern, lists).map((name, turn) => ({ name, turn })));
  const names = new Map<string, string>();
  for (const { name } of ranked.sort((first, second) => first.turn - second.turn)) {
    const written = tidy(name);
    if (!names.has(written.toLowerCase())) names.set(written.toLowerCase(), written);
  }
  return [...names.values()].slice(0, MOST_NAMES);
}
