import type { Note } from "../note/note.js";
import { overlapping, type Span, words } from "../note/wording.js";
import { DOSING } from "./dosing.js";
import { itemsOf } from "./medicine-lists.js";
import { isNoName } from "./unknown-medicines.js";

const TAKES = words("on|started|takes|taking|uses|toma");
/** An item that is one word, with at most a dose: "dilt", "AF on zorbix 5 mg daily". */
const BARE_ITEM = new RegExp(
  `^(?:(?<lead>(?:.{0,200} )?(?:on|started) )| ?)(?<name>[a-z]{3,30}|\\[[a-z_\\d]{2,24}\\])(?: \\d{2,4})?(?: ?${DOSING.source}){0,4}[ .?]{0,2}$`,
);
/** "carbo/pem tomorrow" */
const AFTER_A_SLASH = /^\/([a-z]{3,30})(?![a-z\d-])/;
/** What describes the patient, or asks, where a list of medicines has ended: "on warfarin, afebrile, options?" */
const ORDINARY = new RegExp(
  `^(?:[a-z]{2,26}(?:ed|ing|ic|ant|ent|ive|[ai]ble|ous|ory|ary|[st]ions?|ness|less|ity|[ae]nce|ful|ia|itis|osis|pathy|ache|ile|oker)|${[
    "fit|frail|fine|good|okay|sick|unwell|weak|dizzy|drowsy|alert|obese|normal|male|female|widow|safe|next|plan|dose|dosing|help|thanks|advice|thoughts|why",
    "pain|fevers?|cough|rash|nausea|diarrh?o?ea|fatigue|dyspno?ea|o?edema|falls?|gout|asthma|diabetes|stroke|seizures?|reflux|diet|exercise|oxygen|dialysis|chemo|time|board|exam|scan|labs|trial|study|testosterone",
  ].join("|")})$`,
);

interface Item {
  isMedicine: boolean;
  /** Its words say that what follows is taken. */
  opens: boolean;
  name: Span | null;
}

function couldBeName(word: string): boolean {
  return !isNoName(word) && !ORDINARY.test(word);
}

function readItem(note: Note, span: Span, medicines: readonly Span[]): Item {
  const text = note.slice(span);
  if (overlapping(medicines, span).length > 0) return { isMedicine: true, opens: TAKES.test(text), name: null };
  const { lead, name = "" } = BARE_ITEM.exec(text)?.groups ?? {};
  const start = span.start + text.indexOf(name, lead?.length);
  const isName = name !== "" && couldBeName(name);
  return { isMedicine: false, opens: lead !== undefined, name: isName ? { start, end: start + name.length } : null };
}

/** Runs of items that are medicines or single words. A word that opens a list starts a new run. */
function runsOf(items: readonly Item[]): Item[][] {
  const runs: Item[][] = [[]];
  for (const item of items) {
    if (!item.isMedicine && (item.opens || !item.name)) runs.push([]);
    if (item.isMedicine || item.name) runs.at(-1)?.push(item);
  }
  return runs;
}

/** The single words of a list in prose that stand between two medicines, beside one that is taken, or after one and a slash. */
export function findNeighbouringNames(
  note: Note,
  medicines: readonly Span[],
  isKnown: (name: Span) => boolean,
): Span[] {
  const sentences = note.sentences.filter((sentence) => overlapping(medicines, sentence).length > 0);
  const runs = sentences.flatMap((sentence) =>
    runsOf(itemsOf(note, sentence).map((item) => readItem(note, item, medicines))),
  );
  const listed = runs.flatMap((run) => {
    const [first, last] = [run.findIndex((item) => item.isMedicine), run.findLastIndex((item) => item.isMedicine)];
    const opening = first < 0 ? -1 : run.findIndex((item) => item.opens);
    return run.flatMap(({ name }, index) => {
      const isBetween = first < index && index < last;
      const isBeside = opening >= 0 && index >= opening;
      return name && (isBetween || isBeside || (first >= 0 && isKnown(name))) ? [name] : [];
    });
  });
  const joined = medicines.flatMap(({ end }) => {
    const name = AFTER_A_SLASH.exec(note.folded.slice(end, end + 32))?.[1];
    const span = { start: end + 1, end: end + 1 + (name?.length ?? 0) };
    return name && couldBeName(name) && overlapping(medicines, span).length === 0 ? [span] : [];
  });
  return [...new Map([...listed, ...joined].map((name) => [name.start, name])).values()];
}
