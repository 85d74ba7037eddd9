import { parse as parseYaml } from "yaml";
import { z } from "zod";
import { unreadable } from "../../limits.js";
import type { Declared } from "../../passages/blocks.js";

/** A block of `key: value` lines between two rules, at the top of the file. */
const FRONT_MATTER =
  /^\s*---[ \t]*\n(?=\s*(?:#[^\n]*\n\s*){0,20}["']?[\w -]{1,60}["']?:)(.*?)\n(?:---|\.\.\.)[ \t]*(?:\n|$)/s;

/** The YAML parser takes quadratic time over keys. Real front matter has some hundreds of characters. */
const LONGEST_FRONT_MATTER = 50_000;

const optionalText = z.string().optional().catch(undefined);
const frontMatterSchema = z.object({
  title: optionalText,
  url: optionalText,
  publisher: optionalText,
  date: optionalText,
  updated: optionalText,
  sample: optionalText,
});

function declaredIn(yaml: string): Declared {
  if (yaml.length > LONGEST_FRONT_MATTER) {
    throw unreadable(`its front matter is over ${LONGEST_FRONT_MATTER.toLocaleString("en")} characters long`);
  }
  try {
    const fields = Object.entries(parseYaml(yaml, { schema: "failsafe", logLevel: "error" }));
    const { updated, date, sample, ...rest } = frontMatterSchema.parse(
      Object.fromEntries(fields.map(([key, value]) => [key.toLowerCase(), value])),
    );
    return { ...rest, date: updated || date, sample: /^(true|yes)$/i.test(sample ?? "") };
  } catch (error) {
    const reason = error instanceof Error ? error.message.split("\n")[0]?.replace(/:$/, "") : "";
    throw unreadable(`its front matter is not valid YAML (${reason})`);
  }
}

export function splitFrontMatter(markdown: string): { declared: Declared; body: string } {
  const [frontMatter = "", yaml] = FRONT_MATTER.exec(markdown) ?? [];
  return { declared: yaml ? declaredIn(yaml) : {}, body: markdown.slice(frontMatter.length) };
}
