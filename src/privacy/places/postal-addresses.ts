import { anyOf, CERTAIN, LIKELY, pattern, type Recogniser, WEAK } from "../recogniser.js";

const STREET = anyOf(`Street, St, Avenue, Ave, Road, Rd, Lane, Ln, Drive, Boulevard, Blvd, Court, Way, Place, Terrace,
  Close, Crescent, Row, Circle, Parkway, Highway, Square, Wynd, Gardens, Grove, Mews, Trail, Loop, Pike, Pkwy, Hwy, Ct, Pl, Parade, Alley, Plaza, Dr(?!\\.? [A-Z])`);
const FLAT = /\.?,? (?:apt|apartment|suite|unit|flat)\.? ?#?\w{1,5}/i;
export const STATE =
  "A[KLRZ]|C[AOT]|D[CE]|FL|GA|HI|I[ADLN]|K[SY]|LA|M[ADEINOST]|N[CDEHJMVY]|O[HKR]|PA|RI|S[CD]|T[NX]|UT|V[AT]|W[AIVY]";
const STATE_NAME =
  anyOf(`Alabama, Alaska, Arizona, Arkansas, California, Carolina, Colorado, Connecticut, Dakota, Delaware,
  Florida, Georgia, Hampshire, Hawaii, Idaho, Illinois, Indiana, Iowa, Jersey, Kansas, Kentucky, Louisiana,
  Maine, Maryland, Massachusetts, Mexico, Michigan, Minnesota, Mississippi, Missouri, Montana, Nebraska,
  Nevada, Ohio, Oklahoma, Oregon, Pennsylvania, Tennessee, Texas, Utah, Vermont, Virginia, Washington,
  Wisconsin, Wyoming, York`);
const CAPITALISED = /[A-ZÁÉÍÓÚ][A-Za-zÀ-ÿ'’-]{1,24}/;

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
  {
    type: "address",
    example: "resides at 55 Quillview",
    pattern: pattern()`\b(?:[Ll]ives|[Ll]iving|[Rr]esides|[Rr]esiding) at (?<value>\d{1,5}(?: ${CAPITALISED}){1,3})`,
    score: LIKELY,
  },
  {
    type: "address",
    example: "on Quill Street",
    pattern: pattern()`\b(?!The |On |In |At )${CAPITALISED} (?:Street|Avenue|Boulevard|Road|Lane|Cottage|Farm)\b`,
    score: LIKELY,
  },
  {
    type: "address",
    example: "12 elm street",
    pattern:
      /\b\d{1,5} (?:(?!the |a |of |on |in |to )[a-z]{3,20} ){1,2}(?:street|avenue|ave|boulevard|blvd|road|rd|lane)\b(?! drug| traffic)/i,
    score: LIKELY,
  },
  {
    type: "address",
    example: "Address: 88 Harbor View, Unit 3B",
    pattern:
      /\b(?<!(?:ip|mail|web|mac) )address: {0,4}(?<value>(?:[^\n.;|:[]|\.(?=,)|(?<=\b(?:[a-z]|st|mt|ft|dr|rd|no|apt|ave|ste))\.(?! *(?:\n|$))){4,100})(?<! )(?=\.|[;|\n]| {2}| \||$)/i,
    score: LIKELY,
  },
  {
    type: "address",
    example: "Fenwold, Massachusetts 01930",
    pattern: pattern()`(?<=[a-z], (?:New |North |South |West )?[A-Z][a-z]{3,12} )\d{5}(?:-\d{4})?(?=[.,;)\n]|$)`,
    score: WEAK,
    context: pattern()`\b${STATE_NAME} $`,
  },
  {
    type: "address",
    example: "postcode hp20 9zz",
    pattern: /\bpost ?code(?: is|:)? (?<value>[a-z]{1,2}\d[a-z\d]? ?\d[a-z]{2})\b/i,
    score: CERTAIN,
  },
  { type: "address", example: "Apt 12C", pattern: /\b(?:Apt|Apartment|Suite)\.? #?\d{1,4}[A-Z]?\b/, score: LIKELY },
  { type: "address", example: "K1A 0Z9", pattern: /\b[ABCEGHJ-NPRSTVXY]\d[A-Z] \d[A-Z]\d\b/, score: LIKELY },
  {
    type: "address",
    example: "41.40338, -82.17403",
    pattern: /(?<![\d.])-?\d\d?\.\d{4,8}, ?-?\d{1,3}\.\d{4,8}/,
    score: LIKELY,
    validate: (value) => !/^-?0\./.test(value),
  },
  { type: "address", example: "PO Box 114", pattern: /\bP\.? ?O\.? Box \d{1,6}/i, score: CERTAIN },
  {
    type: "address",
    example: "Suffolk, VA 23434",
    pattern: pattern()`\b(?:${CAPITALISED} ){0,2}${CAPITALISED},? ${STATE},? \d{5}(?:-\d{4})?\b`,
    score: CERTAIN,
    // "Patient ID 44710", "Last CA 12500".
    validate: (value) => value.includes(",") || !/ (?:ID|CA|CT|MI|PA) /.test(value),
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
];
