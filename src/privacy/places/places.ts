import type { IdentifierType } from "../../domain/case/redacted-text.js";
import { type Candidate, CERTAIN, LIKELY, pattern } from "../recogniser.js";
import { TERM_HEAD } from "../words/clinical-words.js";
import { type Phrase, readForwards, spanOf } from "../words/proper-nouns.js";
import { anyPhrase } from "../words/word-lists.js";
import { couldBeProper, isJoined, type Note, type Word, wordsAfter } from "../words/words.js";
import { findFacilities } from "./facilities.js";
import { STATE } from "./postal-addresses.js";

const LIVES_IN =
  /\b(?:(?:lives?|lived|living|resides?|residing|stay(?:s|ing)?|born|based)(?: alone)? (?:in|near|outside)|resident of|mov(?:ed|es|ing) (?:to|from)|(?:travels?|(?:fe)?male|(?:wo)?man) from|(?:city|town|hometown|county):) /i;
/** After a name: " from Fenwold", ", de Zarautz". */
const ORIGIN = /^(?: in|,? from|, de)$/;
/** "lake tahoe", "Fort Wayne". */
const OPENS_PLACE = /^(?:new|st|los|las|el|la|san|santa|fort|ft|lake|mount|mt|north|south|east|west)$/;
const CLOSES_PLACE = /^(?:city|county|township|parish|borough)$/;
/** After a town, " PA 18503". Elsewhere PA and CA are medicine. */
const STATE_AND_ZIP = pattern("i")`^,? ${STATE},? \d{5}(?:-\d{4})?\b`;
/** "MD Anderson Symptom Inventory". */
const INSTRUMENT = /^ (?:\w{3,12} )?(?:inventory|prognostic|consortium|scoring|criteria|regimen|protocol)\b/i;

/** Facilities and towns, whose names are read word by word. `found` are the names and addresses that a town may follow. */
export function findPlaces(note: Note, found: readonly Candidate[]): Candidate[] {
  const facilities = findFacilities(note).map((phrase) => candidate("facility", phrase));
  const places = [...found, ...facilities].filter(({ type }) => type === "address" || type === "facility");
  const afterPlaces = places.flatMap(({ end }) => {
    const lead = /^(?:['’]s)?(?:\.?, | in | \()/.exec(note.text.slice(end, end + 6));
    return (lead && note.startingAt.get(end + lead[0].length)) || [];
  });
  const afterNames = found
    .filter(({ type }) => type === "name")
    .flatMap(({ end }) => note.endingAt.get(end)?.next ?? [])
    .flatMap((word) => (ORIGIN.test(word.gap + word.key) && word.next) || []);
  const isTown = (phrase: Phrase) =>
    (phrase[0].shape === "capitalised" || (phrase[0].caseless && phrase.some((word) => word.proper || !word.common))) &&
    !phrase.some((word) => word.region || word.publicBody);
  const towns = [...wordsAfter(note, LIVES_IN), ...afterPlaces, ...afterNames]
    .filter(opensPlace)
    .map((word) => readForwards(word, OPENS_PLACE.test(word.key) ? 2 : 1))
    .filter(isTown);
  const byForm = note.words.flatMap(placeByItsForm).filter(isTown);
  const named = [...towns, ...byForm].map((phrase) => ({ ...candidate("address", phrase), score: LIKELY }));
  const edges = [...places, ...named].flatMap((place) => [...openingWord(note, place), ...stateAndZip(note, place)]);
  return [...facilities, ...named, ...edges];
}

/** Hospitals known by a short name, except where it names a regimen or a score. */
export function findListedHospitals({ text }: Note, hospitals: readonly string[]): Candidate[] {
  return [...text.matchAll(anyPhrase(hospitals))].flatMap(({ 0: name, index: start }) => {
    const end = start + name.length;
    const after = text.slice(end, end + 30);
    // Above the model's score, and below a title's: "Dr. Moffitt" is a person.
    return TERM_HEAD.test(after) || INSTRUMENT.test(after)
      ? []
      : { type: "facility", start, end, score: LIKELY + 0.05 };
  });
}

function stateAndZip({ text }: Note, place: Candidate): Candidate[] {
  const [written] = STATE_AND_ZIP.exec(text.slice(place.end, place.end + 20)) ?? [];
  return written && place.type === "address" ? [{ ...place, end: place.end + written.length }] : [];
}

function candidate(type: IdentifierType, phrase: Phrase): Candidate {
  // Above a name's score, since "Anna Reed Hospital" is both.
  return { type, ...spanOf(phrase), score: CERTAIN + 0.05 };
}

function opensPlace(word: Word): boolean {
  const leadsIntoName = OPENS_PLACE.test(word.key) && word.next !== undefined && couldBeProper(word.next);
  return couldBeProper(word) || (leadsIntoName && !word.inTerm);
}

/** "Fenwold County", "lake tahoe". */
function placeByItsForm(word: Word): Phrase[] {
  const { next } = word;
  if (!next || !isJoined(next) || next.inTerm || word.inTerm) return [];
  const closes = CLOSES_PLACE.test(next.key) && next.shape === "capitalised" && couldBeProper(word);
  const opens = /^(?:lake|fort|mount|san|santa)$/.test(word.key) && couldBeProper(next) && next.proper;
  return closes || opens ? [[word, next]] : [];
}

/** The "New" of "New York", which alone is no name. */
function openingWord(note: Note, place: Candidate): Candidate[] {
  const first = note.startingAt.get(place.start);
  const word = first?.previous;
  if (!first || !word || !isJoined(first) || word.shape !== first.shape || !OPENS_PLACE.test(word.key)) return [];
  return [{ ...place, start: word.start }];
}
