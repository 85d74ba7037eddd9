import type { Concept } from "../../domain/library/vocabulary.js";
import type { Note } from "../note/note.js";
import { overlapping, type Span } from "../note/wording.js";
import type { MedicineList } from "./medicine-lists.js";
import type { MedicineNames } from "./medicine-names.js";
import { findNeighbouringNames } from "./neighbouring-names.js";
import { findUnlistedWords, nameOfItem } from "./unknown-medicines.js";
import { findNamedFigures } from "./value-names.js";

export interface Named extends Span {
  /** Null for a name that is not known. It is never linked to one that it resembles. */
  concept: Concept | null;
}

/** In prose it is mostly a disease's: "on warfarin, CAD, PVD". */
const ABBREVIATION = /^[A-Z]{3,4}$/;

function inOrder(named: readonly Named[]): Named[] {
  return named.toSorted((first, second) => first.start - second.start);
}

/** The items of a list that hold no known name. Prose is a list only up to its first item that is no medicine. */
function otherItems(note: Note, list: MedicineList, known: readonly Named[], names: MedicineNames): Named[] {
  const found: Named[] = [];
  for (const item of list.items) {
    if (overlapping(known, item).length > 0) continue;
    const name = nameOfItem(note, item, list);
    // In a list of medicines, "potassium" is no laboratory value, and "ASA" no anaesthetic grade.
    const concept =
      name && (names.identify(`${note.slice(name)} supplement`) ?? names.identify(`${note.slice(name)} tablet`));
    if (name && (concept || overlapping(note.mentions, name).length === 0))
      found.push({ ...name, concept: concept ?? null });
    else if (list.isProse) break;
  }
  return found;
}

/** Every medicine that a note names, known or not, in text order. */
export function findNamedMedicines(note: Note, lists: readonly MedicineList[], names: MedicineNames): Named[] {
  const known = names.find(note.text, note.mentions).filter(({ concept }) => concept.id !== "supportive-care");
  const figures = findNamedFigures(note).map(({ name }) => name);
  const measured = figures.filter(({ start, end }) => start < end).sort((first, second) => first.start - second.start);
  const isMeasured = (name: Span) => overlapping(measured, name).length > 0;
  const items = lists.flatMap((list) => otherItems(note, list, known, names));
  const listed = inOrder([...known, ...items.filter((item) => item.concept || !isMeasured(item))]);
  const unlisted = findUnlistedWords(note, listed).map(({ start, end }) => ({ start, end, concept: null }));
  const named = inOrder([...listed, ...unlisted]);
  const asTablet = (name: Span) => names.identify(`${note.slice(name)} tablet`) ?? null;
  const neighbours = findNeighbouringNames(note, named, (name) => asTablet(name) !== null).flatMap((name) => {
    const concept = asTablet(name);
    const isOtherMatter =
      overlapping(note.mentions, name).length > 0 || ABBREVIATION.test(note.text.slice(name.start, name.end));
    return isMeasured(name) || (!concept && isOtherMatter) ? [] : [{ ...name, concept }];
  });
  return inOrder([...named, ...neighbours]);
}
