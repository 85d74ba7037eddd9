import { YEARS_OLD } from "../dates/ages.js";
import { isQuantity } from "../quantities.js";
import { anyOf, CERTAIN, LIKELY, pattern, type Recogniser, WEAK } from "../recogniser.js";

const EXTENSION = /,? ?(?:ext\.?|x) ?\d{1,5}/;
/** "5", "-5", " (5", ") 5". A full stop and a space end the number. */
const NEXT_DIGIT = /(?:[-.]|\)? ?| \()\d/;
const PHONE_CUE =
  anyOf(`(?:tele)?phone, ph, tel, tel[eé]fonos?, tfno, tlf, telf, celular, cel, cb, whatsapp, llamar, contacto, mob, m[oó]vil, cell, mobile, fax(?:ed)?, pager, bleep,
  call(?:s|ed|back)?, contact, reached, te?xt, messages, direct line`);
/** The rest of a link, without the punctuation that ends its sentence. */
const PATH = /[\w/?#&=%.~+:@-]{0,2000}[\w/]/;
const OCTET = /25[0-5]|2[0-4]\d|1?\d?\d/;

export const CONTACTS: readonly Recogniser[] = [
  {
    type: "email",
    example: "a.reader@example.org",
    pattern: /[\p{sc=Latin}\d._%+'-]{1,64}@[a-z\d-]{1,63}(?:\.[a-z\d-]{1,63}){0,5}\.[a-z]{2,24}/iu,
    score: CERTAIN,
  },
  {
    type: "email",
    example: "reader at example dot org",
    pattern:
      /\b[\w.-]{2,30}(?: (?:dot|punto) \w{2,20}){0,2} (?:at|arroba|\[at\]|\(at\)) [\w-]{2,30}(?: (?:dot|punto|\[dot\]) [a-z]{2,20}){1,3}\b/i,
    score: LIKELY,
  },
  {
    type: "url",
    example: "https://example.org/r/1",
    pattern: pattern("i")`\b(?:https?://|www\.)${PATH}`,
    score: CERTAIN,
  },
  {
    type: "url",
    example: "pacs.example.org/share/77",
    // In lower case only, and not ".net", for "ileal.NET" is a tumour after a missed space.
    pattern: pattern()`(?<![\w.@-])(?:[a-z\d-]{1,63}\.){1,5}(?:com|org|edu|gov|nhs\.uk)\b(?:/${PATH})?`,
    score: LIKELY,
  },
  {
    type: "ip",
    example: "192.0.2.17",
    pattern: pattern()`(?<![\w.])(?:${OCTET}\.){3}${OCTET}(?!\.?\d)`,
    score: CERTAIN,
  },
  {
    type: "ip",
    example: "2001:db8::8a2e:370",
    pattern: /\b(?:2[\da-f]{3}|f[de][\da-f]{2}):[\da-f]{0,4}(?::[\da-f]{0,4}){1,6}(?<!:)\b/i,
    score: LIKELY,
    validate: (value) => value.includes("::") || value.split(":").length === 8,
  },
  {
    type: "phone",
    example: "(614) 555-0142 ext. 4",
    pattern: pattern()`(?<![\w.-])(?:1[-. ])?(?:\(\d{3}\) ?|\d{3}[-./ ])\d{3}[-. ]\d{4}${EXTENSION}?\b`,
    score: LIKELY,
    validate: (_, around) => !isQuantity(around),
  },
  {
    type: "phone",
    example: "+34 555 010 224",
    pattern: pattern()`(?<![\w+])\+\d${NEXT_DIGIT}{8,14}${EXTENSION}?\b(?!${YEARS_OLD})`,
    score: LIKELY,
  },
  {
    // Britain's and China's numbers open with a zero, China's mobiles with 13 to 19, and Spain's with 6 to 9.
    type: "phone",
    example: "01632 555 014",
    pattern:
      /(?<![\w.-]|\d )(?:\(?0\d{2,4}\)?[ -]\d{3,4}[ -]?\d{3,4}|1[3-9]\d[ -]\d{4}[ -]\d{4}|[6-9]\d\d(?:[ -]\d{3}[ -]\d{3}|[ -]\d\d[ -]\d\d[ -]\d\d))(?![\w-]| \d)/,
    score: LIKELY,
    validate: (_, around) => !isQuantity(around),
  },
  {
    type: "phone",
    example: "pager 4471",
    pattern:
      /\b(?:(?:pager|bleep|ext|extension|busca)(?:[.:#] ?| #?)|(?<=[a-z,] )x(?=\d-?\d{3,4}\b))(?<value>\d{4,6}|\d-(?!19|20)\d{4})\b/i,
    score: LIKELY,
    validate: (_, around) => !isQuantity(around),
  },
  {
    type: "phone",
    example: "pager 555-0186",
    pattern: pattern()`(?<![\w.-])\(?\d${NEXT_DIGIT}{6,14}${EXTENSION}?\b(?!${YEARS_OLD})`,
    score: WEAK,
    context: pattern("i")`(?:\b${PHONE_CUE}\b(?! count|\])|电话|手机|联系方式|传真)[^\d\n]{0,14}$`,
    validate: (_, around) => !isQuantity(around),
  },
];
