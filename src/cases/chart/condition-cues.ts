import { once } from "../../domain/once.js";
import { readPatternRules } from "../../domain/rules.js";
import type { Note } from "../note/note.js";
import { EDGE, type Span } from "../note/wording.js";

export type ConditionCue =
  | `${"denied" | "unreal" | "past" | "own" | "asked" | "topic" | "excluded" | "implied" | "narrowed"}-${"before" | "after"}`
  | `${"undenied" | "unsuggested" | "possessed" | "lasting" | "had" | "wondered" | "supposed"}-before`
  | `${"other-person" | "writers-relative"}-before`
  | `${"ended" | "occasion"}-after`;

/** In characters, on either side of a condition. */
const REACH = 180;

function anchored(id: string, patterns: string[]): RegExp {
  const any = `(?:${patterns.join("|")})`;
  return new RegExp(id.endsWith("-before") ? `${EDGE}${any}$` : `^${any}${EDGE}`);
}

const cues = once(
  () => new Map(readPatternRules("condition-cues.yaml").map(({ id, patterns }) => [id, anchored(id, patterns)])),
);

/** Whether any of these rules of `condition-cues.yaml` holds of a span. */
export function isCued(note: Note, span: Span, ...ids: ConditionCue[]): boolean {
  return ids.some((id) =>
    cues()
      .get(id)
      ?.test(id.endsWith("-before") ? note.before(span, REACH) : note.after(span, REACH)),
  );
}
