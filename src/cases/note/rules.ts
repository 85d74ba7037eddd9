import { z } from "zod";
import { once } from "../../domain/once.js";
import { readYamlResource } from "../../domain/yaml-resources.js";

/** What every rule about reading a case carries, beside its own fields. */
export const ruleFields = { id: z.string().min(1), source: z.string().min(1) };

/** Regular expressions over folded text. */
export const patterns = z.array(z.string().min(1)).min(1);

/** A function that reads and checks a file of rules, in a folder of `resources/`, on its first call. */
export function ruleFile<Rule>(name: string, rule: z.ZodType<Rule>, folder = "rules"): () => readonly Rule[] {
  return once(() => z.array(rule).parse(readYamlResource(`${folder}/${name}`)));
}
