import { z } from "zod";
import { patterns, ruleFields, ruleFile } from "./rules.js";
import { words } from "./wording.js";

const mark = z.enum([
  "negated",
  "family",
  "history",
  "suspected",
  "otherDisease",
  "hypothetical",
  "planned",
  "received",
  "progressed",
]);

/** What a cue says of the words in its scope. */
export type Mark = z.infer<typeof mark>;

const cue = z
  .strictObject({
    ...ruleFields,
    mark,
    direction: z.enum(["forward", "backward"]),
    reach: z.enum(["adjacent", "phrase", "list", "clause", "sentence", "section"]),
    phrases: patterns,
    except: patterns.optional(),
    until: patterns.optional(),
    examples: z.strictObject({ marked: z.array(z.string()).min(1), unmarked: z.array(z.string()).min(1) }),
  })
  .transform(({ phrases, except, until, ...rest }) => ({
    ...rest,
    // An exception is tried first, so that it uses up the words that would have been a cue.
    trigger: words(...(except ? [`(?<exception>${except.join("|")})`] : []), ...phrases),
    terminator: until ? words(...until) : null,
  }));

export type Cue = z.infer<typeof cue>;

export const loadCues = ruleFile("case-cues.yaml", cue);
