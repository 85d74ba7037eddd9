import { YEARS_OLD } from "./ages.js";
import { isInitial, isParticle, type Phrase, readBackwards, readForwards, spanOf } from "./proper-nouns.js";
import { anyOf, type Candidate, CERTAIN, pattern } from "./recogniser.js";
import { RECORD_LABEL } from "./record-numbers.js";
import { couldBeProper, looksCommon, type Note, opensLine, type Word, wordsAfter, wordsBefore } from "./words.js";

const TITLES = anyOf(
  "Mr, Mrs, Ms, Mx, Miss, Dr, Drs, Dra, Prof, Professor, Doctor, Rev, Sr, Sra, Srta, Dña, Lic, Ing, Enf, Doña, Sir, Dame, Señora?",
);
/** "Mr. ", written as only a title is. */
const TITLE = pattern()`(?<![\w-])${TITLES}(?:\. {0,2}| {1,2})`;
/** "mrs ", "DR. ". Not "MR spectroscopy", "HLA-DR" or "438 ms", and "MS" is multiple sclerosis. */
const LOOSE_TITLE = pattern("i")`(?<![\w-]|\d )${anyOf("mr, mrs, ms, dr, dra, prof, sra?, doctora, señora?")}\.? `;

/** Titles that mean nothing else in any case, unlike those of "MR HEAD" and "HLA DR LOW". */
const SURE_TITLE = /(?<![\w-]|hla |\d )(?:(?:dra?|mrs|prof)\.?|(?:mr|sra?)\.) /i;

/** "Drs. ", "Attendees: ". */
const LIST_OF_PEOPLE = /\b(?:(?:Drs|Dres|Doctors|Messrs)\.?|(?:Attendees|In attendance|Apologies|Asistentes):) /;

const CLINICIAN = anyOf(`attending, surgeon, physician, consultant, fellow, resident, nurse, navigator, dietitian,
  pharmacist, (?:onc|path|radi|ur)ologist, provider, pcp, gp, colleague, chaplain, therapist, coordinator, case manager, landlord, director, social worker, enfermer[ao], m[eé]dic[ao]`);
const KIN =
  anyOf(`wife, gf, bf, husband, spouse, partner, (?:grand|step)?(?:son|daughter|mother|father), mom, mum, dad, sister,
  brother, aunt, uncle, niece, nephew, cousin, friend, fianc[eé]e?, (?:girl|boy)friend, guardian, (?:son|daughter|sister|brother|mother|father)-in-law, interpreter, neighbou?r, caregiver, carer, proxy, espos[ao], su mujer, marido, hij[ao],
  madre, padre, herman[ao], sobrin[ao], niet[ao], pareja, t[ií][ao], nuera, yerno, cuñad[ao], cuidadora?, vecin[ao]`);
/** "Name: ", "her name is ". What follows is a name in any case. */
const NAME_LABEL =
  /(?<!(?:drug|brand|trial|study|test|gene|generic|trade) )\b(?:(?:name|nombre|apellidos)[ \t]?:[ \t]{0,8}|name is |name['’]s |goes by |known to (?:family|friends) as )/i;
/** "Patient: ", "Surgeon: ", "signed by ". */
const LABEL = pattern(
  "i",
)`\b(?:(?:patient|pt|paciente|re|pte|req|assistant|an(?:a)?esthesia|scribe|proband|counsell?or|firma|pat[oó]log[oa]|radi[oó]log[oa]|cirujan[oa]|enfermer[ao] de [a-z]{3,12}|cc|cop(?:y|ies) to|(?<=^|\n)(?:from|to)|present|attn|caller|ordering|ordered by|referring|referrer|sign(?:ed)?[ -]?out|pac\.?|firmado|solicita|acompañante|author|contact|signed|fdo\.?|next of kin|${CLINICIAN}):[ \t]{0,8}|(?:signed|dictated|reported|referred|seen|reviewed|read|interpreted|verified|scribed|transcribed|grossed) by )`;
/** "his wife, ", "nurse ", "a 54-year-old man, ". */
const PERSON = pattern(
  "i",
)`\b(?:(?:${KIN}|${CLINICIAN}|patient|pt|paciente|pte|proband)(?: [("“]|[,:]? )|(?:named?|dear|signed|don|estimad[oa]|querid[oa]),? )`;
/** "FELLOW ", "RN ". PCP is also a pneumonia. */
const ROLE = pattern("i")`(?<!, )\b(?:rn|np|sw|aprn|registrar|intern) |\b(?!pcp)${CLINICIAN} `;
const IS_TOLD = /^ (?:notified|informed|paged|aware)\b/i;
/** "hey its ", "hola, soy ". */
const SELF = /\b(?:hi|hey|hello|hola|buenas),? (?:it['’]?s|this is|soy) /i;
/** What follows the second of two people: "Dr. Wu and anand agree". */
const BOTH_ACT =
  /^ (?:both|agree|concur|think|feel|say|suggest|recommend|prefer|want|saw|(?:are|were) aware|agreed|discussed|reviewed)\b/i;
const RELATIVE = pattern("i")`\b${KIN},? `;
/** Relatives who come along. After "mother" or "sister", an unknown word is more often a shorthand for their cancer. */
const COMPANION =
  /\b(?:wife|husband|partner|(?:grand)?(?:son|daughter)|niece|nephew|friend|neighbou?r|carer|caregiver),? /i;
/** What only a person does to a patient. */
const DONE_BY = pattern("i")`\b${anyOf("seen, signed, dictated, referred, staffed, consented")} (?:by|with) `;
/** Only a full name counts after these: "a man, Chidi Okafor", "I am referring Chidi Okafor". */
const INTRODUCTION = pattern(
  "i",
)`(?:\b(?:(?:fe)?male|(?:wo)?man|boy|girl)|${YEARS_OLD}), |\b(?:referring|regarding|re) `;
/** A letter's close, after which even one word is a name. */
const CLOSE =
  /\b(?:regards|sincerely|yours|thanks|thank you|wishes|best|cheers|atentamente|saludos?|abrazo),\s{1,4}|\batte\.:? /i;

/** ", 63M", " is a 63-year-old", ", 81.", " (63)". "Tc 99m" is an isotope. */
const AGE_FOLLOWS = pattern(
  "i",
)`(?<!\btc)(?:,? | \()(?:is )?(?:an? |de )?(?:\d{1,3}(?:${YEARS_OLD}| ?[mf]\b)|\d\d ?a[,.]|aged? \d)|(?:, | \()\d\d(?:[,;)]|\.(?!\d))`;
/** ", MRN", " (DOB". */
const RECORD_FOLLOWS = pattern(
  "i",
)`[ ,(\t]{1,8}(?:${RECORD_LABEL}|dob|d\.o\.b|born|date of birth|(?:record|hosp) no)\b`;
/** ", MD". With a postcode after it, MD is Maryland. */
const DEGREE_FOLLOWS =
  /\.?(?:,? (?:MD|M\.D|PhD|RN|BSN|LCSW|APRN|CRNP|MRCP|FRCR|FRCPath|PharmD|MBBS|FRCP|FRCS|PA-C)|, (?:NP|DO))\b(?! \d{5}| Anderson)/;

/** "'s daughter", " (niece)". */
const KIN_FOLLOWS = pattern()`['’]s ${KIN}\b| \((?:pt['’]s |su )?${KIN}\)`;

const CLIPPED =
  /onc|surg|^(?:neuro|cardio|gastro|ortho|pulm|nephro|rheum|psych|pall|endo|derm|physio|gyn|hem|haem|uro)/;

/** Finds people's names in Latin script by the words around them. */
export function findNames(note: Note): Candidate[] {
  const phrases = [...namesAfterCues(note), ...namesBeforeCues(note), ...note.words.flatMap(nameByItsForm)];
  const names = phrases.map((phrase): Candidate => ({ type: "name", ...spanOf(phrase), score: CERTAIN }));
  return [...names, ...phrases.flatMap(petNameAfter)];
}

/** The "Vic" of `Victor (Vic)` or `Victor "Vic" Little`. */
function petNameAfter(phrase: Phrase): Candidate[] {
  const word = phrase.at(-1)?.next;
  const isSetOff = word?.shape === "capitalised" && /^\.? (?:\(|\(?["“])$/.test(word.gap) && /^[)"”]/.test(word.after);
  return isSetOff && couldBeProper(word) && (word.proper || !word.common)
    ? [{ type: "name", ...spanOf([word]), score: CERTAIN, shortFor: phrase[0].key.split("-")[0] }]
    : [];
}

function namesAfterCues(note: Note): Phrase[] {
  const after = (cue: RegExp, accepts: (word: Word) => boolean, mostInLowerCase?: number) =>
    wordsAfter(note, cue)
      .filter(accepts)
      .map((word) => readForwards(word, mostInLowerCase))
      .filter(
        (phrase) =>
          phrase.length > 1 ||
          phrase[0].shape === "capitalised" ||
          !isParticle(phrase[0]) ||
          phrase[0].next?.gap !== " ",
      );
  const labelled = [
    ...after(NAME_LABEL, (word) => opensName(word) || word.givenName, 3),
    ...after(LABEL, opensName).filter(
      (phrase) => isFullName(phrase) || standsAlone(phrase[0]) || givenNamesAfter(phrase) || isStaffEponym(phrase[0]),
    ),
  ];
  const titled = [
    // A title overrules the vocabulary: "Mr. Wilms".
    ...after(
      TITLE,
      (word) => word.shape === "capitalised" || word.shape === "initial" || (opensName(word) && !isEveryday(word)),
    ),
    ...after(LOOSE_TITLE, (word) => opensName(word) && !isEveryday(word) && fitsLooseTitle(word)),
    ...after(SURE_TITLE, (word) => word.caseless && word.ordinarySurname),
    ...wordsAfter(note, SURE_TITLE).flatMap(withLowerCaseInitials),
  ];
  return [
    ...titled,
    ...titled.flatMap(secondPerson),
    ...after(
      ROLE,
      (word) =>
        (word.caseless ? isBareName(word) : standsAlone(word) && !word.common) || (word.givenName && opensName(word)),
    ),
    ...after(
      ROLE,
      (word) =>
        word.key.length > 4 && !word.common && !word.clinical && !CLIPPED.test(word.key) && IS_TOLD.test(word.after),
    ),
    ...after(SELF, isBareName),
    ...after(LIST_OF_PEOPLE, opensName).flatMap(listedAfter),
    ...labelled.map((phrase): Phrase => [...phrase, ...(givenNamesAfter(phrase) ?? [])]),
    ...after(
      PERSON,
      (word) => opensName(word) || (word.givenName && word.shape === "capitalised" && !word.inTerm),
    ).filter(
      (phrase) =>
        (isFullName(phrase) && (phrase[0].shape === "capitalised" || phrase[0].givenName)) || standsAlone(phrase[0]),
    ),
    ...after(CLOSE, opensName).filter(
      (phrase) => phrase[0].shape === "capitalised" && (isFullName(phrase) || standsAlone(phrase[0])),
    ),
    // "his dad rich", where no capital marks a name.
    ...after(RELATIVE, (word) => word.caseless && word.proper && couldBeProper(word) && !word.alsoName && !word.region),
    ...[COMPANION, DONE_BY].flatMap((cue) => after(cue, (word) => word.caseless && isUnknown(word))),
    ...after(INTRODUCTION, opensName).filter(
      (phrase) => phrase[0].shape === "capitalised" && (isFullName(phrase) || phrase[0].givenName),
    ),
  ];
}

function namesBeforeCues(note: Note): Phrase[] {
  const before = (cue: RegExp) =>
    wordsBefore(note, cue)
      .filter((word) => couldBeProper(word) || isInitial(word))
      .map((word) => withSurnameBefore(readBackwards(word)));
  return [AGE_FOLLOWS, RECORD_FOLLOWS, DEGREE_FOLLOWS, KIN_FOLLOWS].flatMap(before).filter((phrase) => {
    const [first] = phrase;
    if (!isFullName(phrase)) {
      if (first.shape === "capitalised" && first.next?.key === "md" && first.next.gap === " ") return true;
      const isSetOff = first.next?.gap !== " " || first.next.key === "is";
      return standsAlone(first) && (first.givenName || first.next?.gap === " (" || (opensCase(first) && isSetOff));
    }
    return first.shape === "capitalised" || first.shape === "initial" || first.givenName || opensCase(first);
  });
}

/** Names that need no cue: "Mary Johnson", "Anna S.", and "OKAFOR, CHIDI" at the head of a line. */
function nameByItsForm(word: Word): Phrase[] {
  if (!couldBeProper(word)) return [];
  const phrase = readForwards(word);
  if (word.givenName && word.shape === "capitalised" && phrase.length > 1) return [phrase];
  if (word.shape !== "capitals" || word.key.length < 4) return [];
  const given = givenNamesAfter(phrase);
  if (!given || given[0].shape === "lower") return [];
  // A third item makes it a list of abbreviations.
  const following = given.at(-1)?.next;
  const isThird = following?.gap === ", " && following.shape === "capitals" && !/^(?:mrn|dob)$/.test(following.key);
  const isList = isThird || following?.key === "and" || following?.key === "or";
  return !isList &&
    (opensLine(word) || given[0].givenName || (word.proper && !word.common && !word.caseless && !given[0].common))
    ? [[...phrase, ...given]]
    : [];
}

/** "Attending: Bell", but not "Re: Whipple". */
function isStaffEponym(word: Word): boolean {
  return (
    word.alsoName &&
    word.shape === "capitalised" &&
    !/^(?:re|pt|patient|cc|from|to|present)$/.test(word.previous?.key ?? "")
  );
}

/** "imani", but not the clipped words of a ward: "heme", "radonc", "neurosurg". */
function isUnknown(word: Word): boolean {
  return couldBeProper(word) && !word.common && !word.alsoName && word.key.length > 4 && !CLIPPED.test(word.key);
}

/** A word that is more likely a name than not, though no capital says so. */
function isBareName(word: Word): boolean {
  if (!couldBeProper(word) || word.region || word.publicBody) return false;
  return word.givenName || (!word.beforeClinicalNoun && (isUnknown(word) || (word.proper && !word.common)));
}

/** "j. r. smith", after a title. Without its stop, "a" is the article. */
function withLowerCaseInitials(first: Word): Phrase[] {
  const isLetter = (word: Word) =>
    /^[a-z]$/.test(word.key) && (word.after.startsWith(".") || !"aiy".includes(word.key));
  if (first.shape !== "lower" || !isLetter(first)) return [];
  const initials: Phrase = [first];
  for (let word = first.next; word && /^(?:\.? |\.)$/.test(word.gap) && initials.length < 4; word = word.next) {
    if (isLetter(word)) initials.push(word);
    else if (word.ordinarySurname || (opensName(word) && !isEveryday(word)))
      return [[...initials, ...readForwards(word)]];
    else break;
  }
  return [];
}

function secondPerson(first: Phrase): Phrase[] {
  const link = first.at(-1)?.next;
  const word = link?.key === "and" ? link.next : link?.gap === " & " ? link : undefined;
  return word && isBareName(word) && BOTH_ACT.test(word.after) ? [[word]] : [];
}

/** "the dr agrees". */
function isEveryday(word: Word): boolean {
  return word.shape === "lower" && word.common && !word.proper && /(?:s|ed|ing)$/.test(word.key);
}

/** The others in "Drs. Adeyemi, Fontaine and Zhou". */
function listedAfter(first: Phrase): Phrase[] {
  const listed = [first];
  for (let word = first.at(-1)?.next; word && listed.length < 8; word = listed.at(-1)?.at(-1)?.next) {
    const isLast = /^(?:and|y)$/.test(word.key);
    const name = isLast ? word.next : word;
    if (name?.shape !== "capitalised" || !couldBeProper(name) || !(isLast || /^(?:,| &) $/.test(word.gap))) break;
    listed.push(readForwards(name));
    if (isLast) break;
  }
  return listed;
}

function opensCase(word: Word): boolean {
  const isListItem =
    word.previous !== undefined && /^\d\d?$/.test(word.previous.key) && opensLine(word.previous) && word.gap === ". ";
  return opensLine(word) || isListItem || /[:;)]/.test(word.gap) || /^(?:pt|patient)$/.test(word.previous?.key ?? "");
}

function opensName(word: Word): boolean {
  if (/^(?:dra|sra?|srta|dna|dona)$/.test(word.key)) return false;
  return couldBeProper(word) || isParticle(word) || (isInitial(word) && word.next?.gap.startsWith(".") === true);
}

/** "mrs baker", "MR PARK" and "DR. Lee", but not "MS flare" or "MR Enterography". */
function fitsLooseTitle(word: Word): boolean {
  const title = word.previous;
  if (title?.shape !== "capitals" || !/^m[rs]$/.test(title.key)) return !/graphy$|gram$/.test(word.key);
  return word.shape === "capitals" && word.key.length > 3;
}

function isFullName(phrase: Phrase): boolean {
  const words = phrase.filter((word) => !isParticle(word) || word.shape === "capitalised");
  const isMarked = phrase[0].shape !== "lower" || phrase[0].givenName || opensCase(phrase[0]);
  return isMarked && words.length > 1 && words.some((word) => couldBeProper(word) && !word.alsoName);
}

/** Whether one word, with no surname, can be taken for a name after a weak cue: "daughter Nkechi", not "father Parkinson's". */
function standsAlone(word: Word): boolean {
  if (word.givenName) return word.shape === "capitalised" || !word.ordinary;
  return word.shape === "capitalised" && couldBeProper(word) && !word.alsoName && !(word.common && looksCommon(word));
}

/** ", CHIDI" after "OKAFOR". */
function givenNamesAfter(surname: Phrase): Phrase | undefined {
  const word = surname.at(-1)?.next;
  // "HALLORAN, P".
  if (word?.gap === ", " && word.shape === "initial" && /^\.?(?:\n| {2}|$)/.test(word.after)) return [word];
  const isPossible = word !== undefined && /^, ?$/.test(word.gap) && couldBeProper(word);
  const matchesCase =
    word?.shape === surname[0].shape || (word?.shape === "capitalised" && surname[0].shape === "capitals");
  return isPossible && matchesCase && surname[0].shape !== "lower" ? readForwards(word) : undefined;
}

/** "OKAFOR, " before "CHIDI". */
function withSurnameBefore(given: Phrase): Phrase {
  const word = given[0].previous;
  if (!word || !couldBeProper(word)) return given;
  const surname = readBackwards(word);
  const isShouted = surname[0].shape === "capitals" && !surname[0].caseless;
  return givenNamesAfter(surname) && (opensCase(surname[0]) || isShouted) ? [...surname, ...given] : given;
}
