import { isParticle, type Phrase, readForwards, spanOf } from "./proper-nouns.js";
import { anyOf, type Candidate, CERTAIN, type IdentifierType, LIKELY, pattern, type Recogniser } from "./recogniser.js";
import { couldBeProper, isJoined, type Note, type Word, wordsAfter } from "./words.js";

const STREET = anyOf(`Street, St, Avenue, Ave, Road, Rd, Lane, Ln, Drive, Boulevard, Blvd, Court, Way, Place, Terrace,
  Close, Crescent, Row, Circle, Parkway, Highway, Square`);
const FLAT = /\.?,? (?:apt|apartment|suite|unit|flat)\.? ?#?\w{1,5}/i;
const STATE =
  "A[KLRZ]|C[AOT]|D[CE]|FL|GA|HI|I[ADLN]|K[SY]|LA|M[ADEINOST]|N[CDEHJMVY]|O[HKR]|PA|RI|S[CD]|T[NX]|UT|V[AT]|W[AIVY]";
const CAPITALISED = /[A-ZÁÉÍÓÚ][A-Za-zÀ-ÿ'’-]{1,24}/;
const SPANISH_NAME = pattern()`(?: (?:de|del|do|da|la|las|los)\b){0,2} ${CAPITALISED}`;

export const ADDRESSES: readonly Recogniser[] = [
  {
    type: "address",
    example: "2217 Alder Creek Lane, Apt 4",
    pattern: pattern()`\b\d{1,5}[A-Z]? (?:(?:${CAPITALISED}|[NSEW]\.?|\d{1,3}(?:st|nd|rd|th)) ){1,3}(?:${STREET}|STREET|AVENUE|ROAD|LANE|DRIVE)\b(?:,? (?:Apt|Suite|Unit|Flat)\.? #?\w{1,5})?`,
    score: CERTAIN,
    // "2 Then St John's wort" runs on into a name.
    validate: (value, { after }) => !(value.endsWith("St") && /^\.? (?:John|Gallen)/.test(after)),
  },
  {
    type: "address",
    example: "lives at 12 elm street",
    pattern: pattern(
      "i",
    )`\b(?:lives at|home at|address(?: is|:)?) (?<value>\d{1,5} (?:[a-z]{2,20} ){1,3}${STREET}\b${FLAT}?)`,
    score: CERTAIN,
  },
  { type: "address", example: "PO Box 114", pattern: /\bP\.? ?O\.? Box \d{1,6}/i, score: CERTAIN },
  {
    type: "address",
    example: "Suffolk, VA 23434",
    pattern: pattern()`\b(?:${CAPITALISED} ){0,2}${CAPITALISED}, ${STATE} \d{5}(?:-\d{4})?\b`,
    score: CERTAIN,
  },
  {
    type: "address",
    example: "HP20 9ZZ",
    pattern: /\b[A-PR-UWYZ][A-HK-Y]?\d[A-Z\d]? \d[ABD-HJLNP-UW-Z]{2}\b(?<!GY|XL|LN|RT|HR)/,
    score: LIKELY,
  },
  {
    type: "address",
    example: "zip code 94103",
    pattern:
      /(?:\b(?:zip(?: ?code)?|post(?:al)? ?code|c[oó]digo postal|C\.?P\.?(?=:))|邮编)[:： ]{0,3}(?<value>\d{4,6}(?:-\d{4})?)\b/i,
    score: CERTAIN,
  },
  {
    type: "address",
    example: "Calle de los Tilos 27",
    pattern: pattern()`\b(?:[Cc]alle|C/|Avenida|Avda\.|Av\.|Paseo|Plaza|Camino|Carretera|Col\.)${SPANISH_NAME}{1,4}(?:,? (?:\d{1,5}|s/n))?`,
    score: LIKELY,
  },
  {
    type: "address",
    example: "Domicilio: Los Tilos 27, Valladolid",
    pattern: /\b(?:Domicilio|Direcci[oó]n): ?(?<value>(?:[^\n.;]|\.(?! [A-Z]|\s*$)){2,100})/,
    score: LIKELY,
  },
  {
    type: "facility",
    example: "Hospital Universitario del Almendro",
    pattern: pattern()`\b(?:Hospital(?= Universitario| General| Cl[ií]nico| Regional| d[eoa]l? | San)|Cl[ií]nica|Sanatorio|Residencia|Centro de Salud)${SPANISH_NAME}{1,5}`,
    score: LIKELY,
  },
];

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
