import { z } from "zod";
import { once } from "./once.js";
import { readYamlResource } from "./yaml-resources.js";

const ruleSchema = z.strictObject({
  id: z.string(),
  source: z.string(),
  /** Regular expressions, matched without regard to case. Any one is enough. */
  patterns: z.array(z.string()).min(1),
  examples: z.array(z.string()).min(1),
  nearMisses: z.array(z.string()).default([]),
});

export type PatternRule = z.infer<typeof ruleSchema> & { pattern: RegExp };

/** V8 matches a `\b` over ten times slower under `iu` than under `i`, so `u` is kept for the patterns that need it. */
function caseless(source: string): RegExp {
  return new RegExp(source, /\\[pPu]\{|[\u{10000}-\u{10FFFF}]/u.test(source) ? "iu" : "i");
}

export function readPatternRules(file: string): PatternRule[] {
  const rules = z.array(ruleSchema).parse(readYamlResource(`rules/${file}`));
  return rules.map((rule) => ({ ...rule, pattern: caseless(rule.patterns.join("|")) }));
}

/** Looks up the patterns of a file under `resources/rules/` by id. The file is read at the first call. */
export function patternRules<Id extends string>(file: string): (id: Id) => RegExp {
  const patterns = once(() => new Map(readPatternRules(file).map((rule) => [rule.id, rule.pattern])));
  return (id) => {
    const pattern = patterns().get(id);
    if (!pattern) throw new Error(`resources/rules/${file} has no rule "${id}"`);
    return pattern;
  };
}
