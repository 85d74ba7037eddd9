import { z } from "zod";
import type { PatientGuide } from "../../domain/consultation/audience.js";
import { once } from "../../domain/once.js";
import { readYamlResource } from "../../domain/yaml-resources.js";

const entrySchema = z.strictObject({
  term: z.string(),
  meaning: z.string(),
  /** Other ways to write it. */
  also: z.array(z.string()).default([]),
});

const guideSchema = z.strictObject({
  seekCare: z.strictObject({ source: z.string(), signs: z.array(z.string()).min(1) }),
  /** Longer phrases in which a term means something else. */
  notTerms: z.array(z.string()),
  terms: z.array(entrySchema),
});

type GuideFile = z.infer<typeof guideSchema>;
type Entry = z.infer<typeof entrySchema>;

export function readPatientGuide(): GuideFile {
  return guideSchema.parse(readYamlResource("rules/patient-guide.yaml"));
}

/** A short form such as `OS` keeps its capitals. A space and any kind of hyphen are alike, and a plural counts. */
function patternOf(name: string): RegExp {
  const words = name.split(/[ -]/).map((word) => word.replace(/[^\p{L}\d]/gu, (sign) => `[${sign}]`));
  const isShortForm = /^\S*\p{Lu}\S*$/u.test(name);
  return new RegExp(`(?<![\\p{L}\\d])${words.join("[\\s‐‑–-]")}s?(?![\\p{L}\\d])`, isShortForm ? "gu" : "giu");
}

function compile({ seekCare, notTerms, terms }: GuideFile) {
  const names: { pattern: RegExp; entry: Entry | null }[] = [
    ...terms.flatMap((entry) => [entry.term, ...entry.also].map((name) => ({ pattern: patternOf(name), entry }))),
    ...notTerms.map((name) => ({ pattern: patternOf(name), entry: null })),
  ];
  return { names, seekCare: [...seekCare.signs, seekCare.source] };
}

const loadGuide = once(() => compile(readPatientGuide()));

/** The terms in the order in which the texts use them. The last line of `seekCare` names the source of the others. */
export function patientGuideFor(texts: readonly string[]): PatientGuide {
  const guide = loadGuide();
  const text = texts.join(" | ");
  const mentions = guide.names
    .flatMap(({ pattern, entry }) =>
      Array.from(text.matchAll(pattern), ({ 0: words, index }) => ({ words, index, entry })),
    )
    .sort((a, b) => a.index - b.index || b.words.length - a.words.length);

  const terms = new Map<Entry, PatientGuide["terms"][number]>();
  let end = 0;
  for (const { words, index, entry } of mentions) {
    if (index < end) continue;
    end = index + words.length;
    if (!entry || terms.has(entry)) continue;
    // The reader looks for the word that the answer used, so a short form stands beside the full one.
    const isOwnName = words.search(patternOf(entry.term)) === 0;
    terms.set(entry, { term: isOwnName ? entry.term : `${entry.term} (${words})`, meaning: entry.meaning });
  }
  return { terms: [...terms.values()], seekCare: [...guide.seekCare] };
}
