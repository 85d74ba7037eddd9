import type { Note } from "../note/note.js";
import { findAll, type Span, words } from "../note/wording.js";

export interface MedicineList extends Span {
  of: "taking" | "allergy";
  /** A list in prose follows a verb, and may run on into other matters. */
  isProse: boolean;
  items: Span[];
}

const HEADING = words(
  "(?<allergy>(?:(?:drug|medication) )?(?:allerg(?:y|ies)|adrs?|alergias?|过敏史)(?: ?:| -|(?= ?\\n)| include))",
  "(?<!(?:past|prior|previous|former|stopped|discontinued|planned|cancer) )(?:medications?|meds?|medicines|(?<=(?:current|home|regular|other) )(?:drugs|rx)|drug history|dhx?|supplements|medicacion|medicamentos|tratamiento habitual|用药|药物)" +
    "(?: (?:list|history|on admission|at home|actual|habitual))?(?: ?:| -|(?<=(?:^|\\n)[a-z #*]{3,30})(?= ?\\n)| includes?| are(?= [a-z]{2,30}(?:,| and| \\d)))",
  "(?<prose>(?<!(?:not|never|longer|stopped|no|n't|it|this) )(?:takes|taking|toma|服用|口服)|rx ?:)",
  "(?<allergyInProse>(?<!(?:not|no|never|known) )(?:allergic|allergy|anaphylaxis) to|(?<!no es )alergi(?:a|c[oa]) al?)",
);

const LONGEST_LIST = 4000;
/** The lines under a heading, up to an empty one or another heading. */
const LINES = /^[ :*]{0,4}\n{1,2}((?:(?![a-z /]{2,30}:)[^\n?]{1,200}(?:\n|$))+)/;
const NEXT_HEADING = /(?<=[ ,;])(?:[a-z]{2,14}|past medical history):/;
const BULLET = /^ {0,8}(?:[-*•·]|\d{1,2}[.)])? {0,4}/;
/** Brackets are matched so that what is inside them parts nothing. */
const BETWEEN_ITEMS =
  /\([^()]{0,60}\)|(?<mark>,(?!\d)|[;\n+&和及]|(?<=[a-z]{3})(?<!mcg|meq|units?|tabs?|doses?|times)\/(?=[a-z]{3})| (?:and|y|plus)(?= )|$)/;

export function itemsOf(note: Note, list: Span): Span[] {
  const marks = findAll(BETWEEN_ITEMS, note.slice(list)).filter(({ groups }) => groups.mark !== undefined);
  return marks.flatMap((mark, index) => {
    const item = { start: list.start + (marks[index - 1]?.end ?? 0), end: list.start + mark.start };
    const start = item.start + (BULLET.exec(note.slice(item))?.[0].length ?? 0);
    return start < item.end ? [{ start, end: item.end }] : [];
  });
}

/** Plain lines belong to a list only while they are short, and no sentences. */
function lengthOfLines(lines: string): number {
  const isBulleted = (line: string) => (BULLET.exec(line)?.[0].trim() ?? "") !== "";
  const [first = "", ...rest] = lines.split("\n");
  const ended = rest.findIndex((line) => !isBulleted(line) && (isBulleted(first) || line.endsWith(".")));
  return [first, ...(ended < 0 ? rest : rest.slice(0, ended))].join("\n").length;
}

/** The lists of medicines and of allergies, in text order and without overlaps. */
export function findMedicineLists(note: Note): MedicineList[] {
  const headings = note.find(HEADING).filter((heading) => note.concernsCase(heading));
  const lists: MedicineList[] = [];
  for (const [index, heading] of headings.entries()) {
    const { allergy, allergyInProse, prose } = heading.groups;
    const limit = Math.min(headings[index + 1]?.start ?? Infinity, heading.end + LONGEST_LIST);
    const ahead = note.folded.slice(heading.end, limit);
    const isProse = Boolean(prose ?? allergyInProse);
    const [block, lines] = (!isProse && LINES.exec(ahead)) || [];
    const line = ahead.slice(0, /[\n?。]|(?<!\bst|\b[a-z])\.(?!\d)|$/.exec(ahead)?.index);
    const start = heading.end + (block && lines ? block.length - lines.length : 0);
    const length = lines ? lengthOfLines(lines) : (NEXT_HEADING.exec(line)?.index ?? line.length);
    const span = { start, end: start + length };
    lists.push({ ...span, of: allergy || allergyInProse ? "allergy" : "taking", isProse, items: itemsOf(note, span) });
  }
  return lists;
}
