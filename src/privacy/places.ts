import type { IdentifierType } from "../domain/redacted-text.js";
import { isParticle, type Phrase, readForwards, spanOf } from "./proper-nouns.js";
import { type Candidate, CERTAIN } from "./recogniser.js";
import { couldBeProper, isJoined, type Note, type Word, wordsAfter } from "./words.js";

const FACILITY_HEADS = new Set(
  "hospital hosp infirmary clinic center centre ctr health institute hospice pharmacy practice imaging general memorial healthcare associates partners va".split(
    " ",
  ),
);
/** Words that may stand between a facility's own name and its head: "Larkspur Valley Cancer Center". */
const FACILITY_KINDS = new Set(
  "cancer medical med health regional general university community comprehensive memorial children veterans family surgery oncology endoscopy specialty care heart nursing new north south east west st mt of".split(
    " ",
  ),
);
/** "treated at ", "transferred from ". */
const CARED_FOR_AT =
  /\b(?:(?:seen|treated|evaluated|diagnosed|admitted|followed|presented|presenting|operated|care|appointment|surgery) at|(?:admitted|transferred) (?:to|from)) (?:the )?/i;
/** Initials of a university, a medical centre or a hospital, unlike those of a procedure: "diagnosed at EBUS". */
const HOSPITAL_INITIALS = /^u\w{2,4}$|(?:mc|h)$/;
/** "at ", but not where a part of the body follows: "relapse at Porta Hepatis". */
const AT_A_PLACE = /(?<!(?:relapse|recurrence|progression|disease|mass|lesion|tumou?r|node|met|uptake|pain)s? )\bat /i;
const LIVES_IN =
  /\b(?:(?:lives?|living|resides?|residing)(?: alone)? (?:in|near)|resident of|(?:travels?|(?:fe)?male|(?:wo)?man) from|vive en|natural de|localidad:) /i;

/** Facilities and towns, whose names are read word by word. `found` are the names and addresses that a town may follow. */
export function findPlaces(note: Note, found: readonly Candidate[]): Candidate[] {
  const named = (words: Word[]) => words.filter(opensPlace).map((word) => readForwards(word));
  const facilities = [
    ...note.words.flatMap((word) => facilityEndingAt(word, note)),
    ...named(wordsAfter(note, CARED_FOR_AT)).filter(
      ([first]) => first.shape === "capitalised" || (first.shape === "capitals" && HOSPITAL_INITIALS.test(first.key)),
    ),
    ...named(wordsAfter(note, AT_A_PLACE)).filter(
      (phrase) => phrase.filter(({ shape }) => shape === "capitalised").length > 1,
    ),
  ].map((phrase) => candidate("facility", phrase));
  const afterPlaces = [...found.filter(({ type }) => type === "address"), ...facilities].flatMap(({ end }) => {
    const lead = /^(?:\.?,| in) /.exec(note.text.slice(end, end + 4));
    return (lead && note.startingAt.get(end + lead[0].length)) || [];
  });
  const afterNames = found
    .filter(({ type }) => type === "name")
    .flatMap(({ end }) => note.endingAt.get(end)?.next ?? [])
    .flatMap((word) => (isJoined(word) && /^(?:in|from)$/.test(word.key) && word.next) || []);
  const towns = named([...wordsAfter(note, LIVES_IN), ...afterPlaces, ...afterNames]).filter(
    (phrase) => phrase[0].shape === "capitalised" && !phrase.some((word) => word.region),
  );
  return [...facilities, ...towns.map((phrase) => candidate("address", phrase))];
}

function candidate(type: IdentifierType, phrase: Phrase): Candidate {
  // Above a name's score, since "Anna Reed Hospital" is both.
  return { type, ...spanOf(phrase), score: CERTAIN + 0.05 };
}

function opensPlace(word: Word): boolean {
  const leadsIntoName = /^(?:new|st|los|las|el)$/.test(word.key) && word.next?.shape === "capitalised";
  return couldBeProper(word) || (leadsIntoName && !word.inTerm);
}

/** A facility needs a name of its own: "Northgate Medical Center" goes, "Lymphoma Clinic" and "Mayo Clinic regimen" stay. */
function facilityEndingAt(head: Word, note: Note): Phrase[] {
  const isHead = FACILITY_HEADS.has(head.key) || (head.key === "home" && head.previous?.key === "nursing");
  if (!isHead || head.inTerm) return [];
  const phrase: Phrase = [head];
  for (let word = head.previous; word && phrase.length < 7; word = word.previous) {
    const isLinked = isJoined(phrase[0]) || /^(?:['’]s?| &) $/i.test(phrase[0].gap);
    const isPart = FACILITY_KINDS.has(word.key) || isParticle(word) || couldBeProper(word);
    if (!isLinked || !isPart || (word.shape === "lower" && head.shape !== "lower" && word.key !== "of")) break;
    // In "the Northgate clinic" the name ends where the capitals do.
    if (word.shape === "lower" && head.shape === "lower" && phrase[0].shape !== "lower") break;
    phrase.unshift(word);
  }
  while (phrase.length > 1 && /^(?:of|cancer|care|oncology|surgery)$/.test(phrase[0].key)) phrase.shift();
  const names = phrase.slice(0, -1).filter((word) => couldBeProper(word) && !FACILITY_KINDS.has(word.key));
  const followsPreposition = /\b(?:at|from|to|in) (?:the |our )?$/i.test(
    note.text.slice(Math.max(0, phrase[0].start - 10), phrase[0].start),
  );
  if (head.shape !== "lower") {
    // "Restaging Imaging" and "Appears General" are headings or chance.
    const isAmbiguous = /^(?:imaging|general|practice|health|va)$/.test(head.key);
    const isNamed =
      names.length > 0 ||
      phrase.some(({ key }) => /^(?:general|memorial|university|children)$/.test(key) && key !== head.key);
    return isNamed && (followsPreposition || !isAmbiguous) ? [phrase] : [];
  }
  const isMarked = names.some((word) => word.shape === "capitalised") || /^(?:hospital|infirmary|home)$/.test(head.key);
  return names.length > 0 && isMarked && followsPreposition && head.key !== "imaging" ? [phrase] : [];
}
