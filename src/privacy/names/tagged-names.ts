import type { IdentifierType } from "../../domain/case/redacted-text.js";
import type { NameTag } from "../../domain/models/encoders.js";
import { anyOf, type Candidate, LIKELY, pattern, type Surroundings, surroundings } from "../recogniser.js";
import { isInitial, isParticle, type Phrase, spanOf } from "../words/proper-nouns.js";
import { isNameLike } from "../words/recasing.js";
import { isJoined, type Note, opensSentence, type Word } from "../words/words.js";

const TYPES = { person: "name", place: "address", organisation: "facility", other: undefined } as const;
const LEAST_SCORE = 0.5;
/** For a word that has nothing else in its favour. */
const SURE = 0.9;

/** "a Bricker conduit", "positive Murphy", "per Cheson": no person's name follows these. */
const BEFORE_EPONYM = pattern("i")`\b${anyOf(`an?, the, his, her, their, no, any, prior, previous, modified, revised,
  positive, negative, high, low, elevated, s/p, post, underwent, after, history of, h/o, hx of, known, type, de, del, (?<!ed |seen |sent |done )by`)} $`;
/** "on Zofran", "Zofran 8 mg": a brand that the vocabulary lacks. */
const BEFORE_BRAND = pattern("i")`(?:\b${anyOf(`on, takes?, taking, start(?:ed|ing)?, stop(?:ped)?, given, received,
  prescrib(?:ed?|ing), use[ds]?, using, consider, add(?:ed)?, continue[ds]?, hold, held, plus, vs\\.?, versus, (?:switch|allergic)(?:ed)? to,
  (?:treat|controll?|manag|cur)ed with, (?:dos(?:es?|ing|age)|effects?|effectiveness|efficacy|safety) of`)}|\+|(?<!\bw)/) ?$`;
const DOSE =
  /^ \(?\d[\d.,]{0,6} ?(?:mg|mcg|g|ml|units?|iu)\b|^ (?:po|iv|prn|bid|tid|daily|infusion|injection)s?\b|^[®™]/i;
/** What a person does or undergoes. A word that no dictionary knows needs this, or it may as well be a brand or a stage. */
const AFTER_PERSON = pattern(
  "i",
)`^(?:['’]s\b|,? \(?\d\d\b|, (?:who|an?|our|my)\b|[ ,]*(?:\n|$)| ${anyOf(`is, was, has, had, will, would, can, and, who, from,
  says?, said, asks?, wants?, needs?, feels?, felt, thinks?, came, comes, went, saw, rang, lives, denies, declines, agrees, prefers,
  reports, returns, presents, remains, underwent, does, did, works, takes, attends, understands, wishes, knows,
  (?:ask|call|phon|agre|declin|attend|report|present|return|develop|progress|relaps|tolerat|complet|finish|receiv|start|consent|review|examin|explain|not|notic|di|liv|visit|want|refus|request|recommend|suggest|sign|arriv|mention)ed`)}\b)`;
/** Without a capital, an unknown word is most often a medical one, so only what a person alone can do counts. */
const SPEAKS = /^ (?:says?|said|asks?|asked|wants?|called|rang|phoned|agrees|declines|prefers|lives)\b/i;
const BEFORE_PERSON = pattern(
  "i",
)`\b${anyOf(`(?:spoke|speak|talk(?:ed)?|discuss(?:ed)?|checked) (?:with|to), d/w, told, tell, ask(?:ed)?,
  call(?:ed)?, paged, rang, phoned?, saw, see, met, thanks\\W?, hi, hello, cc:?`)} $`;
const PREPOSITION = /\b(?:with|w\/|to|and|from|by|per|for|about) $/i;
/** "Barcelona B", "Toronto IIIA": a town that names a staging system. */
const GRADE_FOLLOWS = /^ (?:[0B-D]|A(?! \w)|(?:I[IV]|III)[A-C]?)(?![\w/'’-])/;
const BEFORE_PLACE = /(?:\b(?:in|at|from|to|near|outside|visit(?:s|ed|ing)?|en|desde) (?:the |our |downtown )?|@ ?)$/i;
const BEFORE_ORGANISATION =
  /(?:\b(?:at|from|under|(?:sent|went|go(?:es|ing)?|referred|referral|admitted|transferred|moved|taken|presented) to|(?:works?|worked|working|drives) for|employed by|employer:?|insured (?:by|with)|attends) (?:the |our )?|@ ?)$/i;

interface Run {
  phrase: Phrase;
  kind: NameTag["kind"];
  score: number;
}

/** What the model found, less what the terminology, the dictionary or the words around show to be medicine. */
export function findTagged(note: Note, tags: readonly NameTag[], modelLanguages: readonly string[]): Candidate[] {
  const isKnownLanguage = modelLanguages.includes(note.language) || note.language === "zh";
  const latin = runsOf(note, tags).flatMap((run) => {
    const type = typeOf(note, run, isKnownLanguage);
    return type ? { type, ...spanOf(run.phrase), score: LIKELY } : [];
  });
  return modelLanguages.includes("zh") ? [...latin, ...chineseNames(note, tags)] : latin;
}

function runsOf(note: Note, tags: readonly NameTag[]): Run[] {
  const tagAt = new Map<number, NameTag>();
  for (const tag of tags) if (tag.score >= (tagAt.get(tag.start)?.score ?? LEAST_SCORE)) tagAt.set(tag.start, tag);
  const runs: Run[] = [];
  for (const word of note.words) {
    const tag = tagAt.get(word.start);
    if (!tag) continue;
    const run = runs.at(-1);
    if (run && run.phrase.at(-1) === word.previous && isJoined(word)) {
      run.phrase.push(word);
      run.score = Math.max(run.score, tag.score);
    } else runs.push({ phrase: [word], kind: tag.kind, score: tag.score });
  }
  return runs.flatMap(trimmed);
}

/** The model often takes a neighbour along: "Okafor NSCLC". A run that ends in a clinical term is all one term. */
function trimmed(run: Run): Run[] {
  const { phrase } = run;
  if (phrase.at(-1)?.inTerm && !phrase[0].givenName) return [];
  // "Bev" is short for a drug, and ginger a remedy, but not before a surname.
  const isForename = (word: Word) =>
    word.shape === "capitalised" &&
    (word.key.length <= 4 || word.proper) &&
    word.clinical &&
    !word.inTerm &&
    word !== phrase.at(-1) &&
    word.next !== undefined &&
    isRare(word.next);
  const belongs = (word: Word) =>
    isNameLike(word) || (run.kind === "person" && isForename(word)) || (run.kind === "person" && isInitial(word));
  const [first, ...rest] = phrase.slice(phrase.findIndex(belongs), phrase.findLastIndex(belongs) + 1);
  if (!first || ![first, ...rest].some((word) => isNameLike(word) && !isParticle(word))) return [];
  return rest.some((word) => word.clinical && !belongs(word)) ? [] : [{ ...run, phrase: [first, ...rest] }];
}

function typeOf(note: Note, run: Run, isKnownLanguage: boolean): IdentifierType | undefined {
  const { phrase, kind } = run;
  const { start, end } = spanOf(phrase);
  const { before, after } = surroundings(note.text, start, end);
  if (
    DOSE.test(after) ||
    phrase.every((word) => word.region) ||
    (phrase.some((word) => word.publicBody) && !phrase.some(isRare))
  )
    return undefined;
  // Amid prose, one word in capitals is a trial or an abbreviation: "in PERSEPHONE".
  if (phrase.length === 1 && phrase[0].shape === "capitals" && !phrase[0].caseless) return undefined;
  // In another language, the model takes any capitalised word for a name.
  const mayOpenSentence = phrase[0].givenName || (kind === "person" && phrase.length > 1);
  const isCapitalised = phrase.find(({ shape }) => shape !== "initial")?.shape === "capitalised";
  if (!isKnownLanguage && (!isCapitalised || (opensSentence(phrase[0]) && !mayOpenSentence))) return undefined;
  if (
    !isKnownLanguage &&
    ((kind === "organisation" && opensSentence(phrase[0])) || phrase.some((word) => word.ordinary && !isParticle(word)))
  )
    return undefined;
  if (kind === "person") return isPerson(run, { before, after }, isKnownLanguage) ? "name" : undefined;
  if (kind === "place") return isPlace(run, { before, after }) ? "address" : undefined;
  const isOwnName = phrase.some((word) => !word.placeKind && (word.proper || !word.common));
  const isSpelledOut = phrase[0].shape === "capitalised" || phrase[0].caseless;
  // Out of a newspaper's sentences, the model takes many a person for a company.
  const isFullName =
    phrase.length > 1 &&
    phrase.every((word) => word.shape === "capitalised" || isParticle(word)) &&
    phrase.some((word) => word.proper) &&
    phrase.some(isRare);
  const isEponym =
    BEFORE_EPONYM.test(before) || phrase.at(-1)?.beforeClinicalNoun || phrase.some((word) => word.alsoName);
  const isPlaced = isOwnName && isSpelledOut && BEFORE_ORGANISATION.test(before);
  return isPlaced || (isFullName && !isEponym && run.score >= SURE) ? TYPES[kind] : undefined;
}

/** Neither an everyday word, nor one of medicine or of a public body. */
function isRare(word: Word): boolean {
  return (
    word.shape === "capitalised" && !word.common && !word.clinical && !word.publicBody && !word.alsoName && !word.region
  );
}

function isPerson({ phrase, score }: Run, { before, after }: Surroundings, isKnownLanguage: boolean): boolean {
  const [first] = phrase;
  const last = phrase.at(-1) ?? first;
  // "Child life (Kayleigh)", unlike a brand after its drug.
  const isAside = first.gap === " (" && after.startsWith(")") && first.previous?.common && !first.previous.clinical;
  const actsAsPerson =
    AFTER_PERSON.test(after) || BEFORE_PERSON.test(before) || PREPOSITION.test(before) || isAside === true;
  // "Hoehn and Yahr stage".
  if (
    last.next?.key === "and" &&
    last.next.next?.shape === "capitalised" &&
    /^ (?:stag|scale|scor|grad|class|criteria)/.test(last.next.next.after)
  )
    return false;
  // "Rose to 44", "Frank haematuria".
  if (phrase.length === 1 && first.common && opensSentence(first) && !actsAsPerson) return false;
  // "B. Gallbladder".
  if (phrase.every((word) => word.shape === "initial" || (word.common && !word.proper && !word.givenName)))
    return false;
  if (first.givenName && (phrase.length > 1 || !first.alsoName))
    return !first.ordinary || phrase.length > 1 || score >= SURE;
  if (
    BEFORE_EPONYM.test(before) ||
    (first.alsoName &&
      phrase.slice(1).every((word) => word.alsoName || word.common) &&
      phrase.length > 1 &&
      !first.common) ||
    last.beforeClinicalNoun
  )
    return false;
  if (phrase.length > 1)
    return (
      first.shape === "capitalised" ||
      phrase.some((word) => word.proper && word.shape !== "initial") ||
      (score >= SURE && !phrase.some((word) => word.common && word.shape !== "initial"))
    );
  if (first.alsoName || score < SURE || BEFORE_BRAND.test(before)) return false;
  if (!isKnownLanguage)
    return (
      /\b(?:a|lleva|vio|según) $/.test(before) ||
      (first.proper && !first.common && !/\b(?:tipo|con) $|, $/.test(before))
    );
  if (first.shape !== "capitalised")
    return !first.common && (first.proper || (first.caseless && (BEFORE_PERSON.test(before) || SPEAKS.test(after))));
  return first.proper ? actsAsPerson || !first.common : actsAsPerson && !first.common;
}

function isPlace({ phrase, score }: Run, { before, after }: Surroundings): boolean {
  const last = phrase.at(-1) ?? phrase[0];
  if (last.beforeClinicalNoun || phrase.every((word) => word.placeKind || (word.common && !word.proper))) return false;
  const isListed = phrase.some((word) => word.proper);
  if (phrase[0].shape !== "capitalised" && !isListed && (!phrase[0].caseless || score < SURE)) return false;
  const isEponym = last.alsoName || BEFORE_EPONYM.test(before) || GRADE_FOLLOWS.test(after);
  return BEFORE_PLACE.test(before) || (isListed && score >= SURE && !isEponym);
}

/** The model tags each character, and `merge` joins only what overlaps, so neighbours are joined here. */
function chineseNames(note: Note, tags: readonly NameTag[]): Candidate[] {
  const found: Candidate[] = [];
  for (const { kind, start, end, score } of tags.toSorted((first, second) => first.start - second.start)) {
    const type = TYPES[kind];
    if (!type || score < LEAST_SCORE || note.clinical[start] || !/\p{sc=Han}/u.test(note.text.slice(start, end)))
      continue;
    const last = found.at(-1);
    if (last?.type === type && last.end >= start) last.end = end;
    else found.push({ type, start, end, score: LIKELY });
  }
  return found;
}
