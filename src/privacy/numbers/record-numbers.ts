import { hasUnit, isQuantity } from "../quantities.js";
import { anyOf, CERTAIN, LIKELY, pattern, type Recogniser, type Surroundings } from "../recogniser.js";

/** Labels that announce a number by themselves. */
export const RECORD_LABEL = anyOf(`mrn, ssn, npi, nhs, chi, fin, csn, emr, ehr, id, acct, account, accession, passport,
  medical record, nhc, dni, nie, curp, nass, nss, cipa, n(?:[º°o]\\.?|[uú]mero) de (?:historia(?: cl[ií]nica)?|paciente|afiliado|caso), hc, h\\.c, n\\.?[º°] ?h\\.?ª, expediente, nif, cip, tsi, rut, n[ºo°]\\.? ?col(?:egiado)?, colegiad[oa], c[eé]dula, pasaporte, episodio,
  vin, udi, pps, nino, nhi, urn, pesel, cpf, cic, imss, identified (?:by|as)(?= [a-z]{0,5}-\\d{4}), mr(?=#| \\d\\d[-\\d]), dea, mbi, hicn, iban, s/n, (?:licen[sc]e|number) plate, matr[ií]cula`);
/** Common words, which announce a number only before "no." or "#", or before five digits or more. */
const OTHER_LABEL = anyOf(`records?, rec, hosp(?:ital)?, unit, chart, file, case, lab, path(?:ology)?, specimen, order,
  encounter, patient, subject, policy, member, insurance, plan, medicare, medicaid, claim, licen[sc]e, plate, serial,
  device, certificate, social security, ref(?:erence)?, identifier, historia(?: cl[ií]nica)?, p[oó]liza, afiliaci[oó]n, seguridad social, tarjeta(?: sanitaria)?,
  biopsia, muestra, registro, group, subscriber, beneficiary, badge, employee, card, requisition, visit, admission, slide, implant, registration, sn, lot, family, pedigree, clia, mp, mn`);
const NUMBER_WORD = /\.? ?(?:number|num|no|n[º°]|#)/;
/** What lies between a label and its number: ": #", " is ". */
const GAP = /[.:：#= \t-]{0,6}(?:(?:with us |here )?(?:is|was|es):? #?)?/;
/** "K422-7781-6609", "END/2209/B", "556 201 884", "UHX 7741 0932". A shorter group after a space is an age. */
const CODE =
  /(?:[a-z]{1,5}[-/ ]|[a-z],){0,2}[a-z]{0,8}\d[a-z\d]{0,24}(?:[-/.][a-z\d]{1,12}){0,5}(?: \d{3,8}(?![-\w/])){0,4}/;

/** Registries of trials, papers and variants, and makers' codes for drugs: "NCT03778229", "rs3918290", "LY3009120". */
const PUBLIC_CODE = pattern("i")`^(?:${anyOf(`nct, isrctn, actrn, umin, chictr, pmid, pmc, rs, cos[mv], ens[gtp], nsc,
  ly, ro, bay, jnj, pf, gsk, bms, bi, incb, sar, osi, gdc, tak, eortc, calgb, wjog, jcog, rtog, swog, azd`)}[- ]?\d|A\d{6}$)`;
/** "EudraCT 2019-001234-56", "the WO29636 trial", "c.1234567del". */
const PUBLIC_BEFORE =
  /(?:\b(?:nct|trial|study|protocol|eudract|pmid|doi|eortc|calgb|bay|bi)(?: id| no\.?)?:? ?|\b[cgp]\.|chr\w{1,2}:|_)$/i;
/** A maker's code that no list holds: "treated with XY-10234". */
const AS_A_DRUG = /\b(?:on|in|per|with|plus|of|received|started|inhibitor|antibody|agent|drug) $/i;
const PUBLIC_AFTER = /^\)? (?:(?:trial|study|protocol|regimen)\b|[([]?NCT\d)/i;

function isPrivate(value: string, { before, after }: Surroundings): boolean {
  return !PUBLIC_CODE.test(value) && !PUBLIC_BEFORE.test(before) && !PUBLIC_AFTER.test(after);
}

/** After a label, the letters of a code are capitals or touch its digits: not "NHS since 2019". */
function isCode(value: string, around: Surroundings, digits: number): boolean {
  const opensWithWord = /^[A-Za-z]?[a-z]{1,5} /.test(value);
  const isYear = /^(?:19|20)\d\d$/.test(value) && !/[:#] ?$/.test(around.before);
  const isDate = /^\d\d?([/.])\d\d?\1\d/.test(value);
  return value.replace(/\D/g, "").length >= digits && !isDate && !opensWithWord && !isYear && !/^NCT/i.test(value);
}

/** "7KTR552", "PJN482913H": too many turns of letters and digits for a word, and too long for a gene or a stage. */
function isMixedCode(value: string): boolean {
  return /^[A-Z\d-]{7,}$/.test(value) && /\d{3}/.test(value) && /^\d+-?[A-Z]{2,}-?\d|^[A-Z]{3}-\d{4}$/.test(value);
}

/** The check digit of payment cards, ISO/IEC 7812. */
function passesLuhn(value: string): boolean {
  const digits = [...value.replace(/\D/g, "")].reverse().map(Number);
  const doubled = digits.map((digit, place) => (place % 2 === 0 ? digit : digit * 2 - (digit > 4 ? 9 : 0)));
  return doubled.reduce((sum, digit) => sum + digit, 0) % 10 === 0;
}

export const RECORD_NUMBERS: readonly Recogniser[] = [
  {
    type: "id",
    example: "MRN: 48-22-9017",
    pattern: pattern(
      "i",
    )`\b(?:${RECORD_LABEL}${NUMBER_WORD}?|${OTHER_LABEL}${NUMBER_WORD})(?![a-z])${GAP}(?<value>${CODE})`,
    score: CERTAIN,
    validate: (value, around) => isCode(value, around, 3),
  },
  {
    type: "id",
    example: "policy UHX 7741 0932",
    pattern: pattern("i")`(?:\b${OTHER_LABEL}\b|#)${GAP}(?<value>${CODE})`,
    score: LIKELY,
    validate: (value, around) =>
      (isMixedCode(value) || (isCode(value, around, 5) && /\d{4}|\d-\d+-\d/.test(value))) &&
      isPrivate(value, around) &&
      !hasUnit(around),
  },
  {
    type: "id",
    example: "住院号ZY-661204",
    pattern: pattern(
      "i",
    )`(?:(?:门诊|住院|病历|病案|档案|证|卡|病理|医保|社保|护照|登记|就诊|影像|检查|标本|编|车牌|账)号码?|身份证)为?${GAP}(?<value>${CODE})`,
    score: CERTAIN,
  },
  {
    type: "id",
    example: "NASS: 28 4470001 05",
    pattern:
      /\b(?:nass|nss|naf|n[ºo°]\.? ?col(?:egiado)?|colegiad[oa]|seguridad social|afiliaci[oó]n|ssn|nhs(?: no| number)?)[.: ]{1,4}(?<value>\d{2,10}(?:[ /-]{1,2}\d{2,10}){1,3})(?!\d| ?(?:años|y))/i,
    score: CERTAIN,
  },
  {
    type: "id",
    example: "4111 1111 1111 1111",
    pattern: /(?<![\w-])\d{4}(?:[ -]\d{4}){3}(?![\w-])/,
    score: CERTAIN,
    validate: passesLuhn,
  },
  // A vehicle's number has 17 characters, without I, O and Q: ISO 3779.
  {
    type: "id",
    example: "1ZZCM82633A004352",
    pattern: /\b(?=\d{0,16}[A-Z])[A-HJ-NPR-Z\d]{13}\d{4}\b/,
    score: LIKELY,
    validate: isPrivate,
  },
  {
    type: "id",
    example: "plate ABC 1234",
    pattern:
      /\b(?:[Pp]late|[Tt]ag|[Rr]eg(?:istration)?|[Mm]atr[ií]cula)(?: is|:)? (?<value>[A-Z]{2,3}[ -]?\d{2,4}(?: ?[A-Z]{2,3})?|\d{3,4}[ -]?[A-Z]{3})\b/,
    score: LIKELY,
  },
  // Medicare's beneficiary identifier.
  {
    type: "id",
    example: "1EG4-TE5-MK73",
    pattern: /\b[1-9][A-Z][A-Z\d]\d-?[A-Z][A-Z\d]\d-?[A-Z]{2}\d\d\b/,
    score: LIKELY,
  },
  {
    type: "id",
    example: "Insurance: Fenwold Mutual W2245 88190",
    pattern:
      /\b(?:[Ii]nsur(?:ance|er)|[Pp]ayer|[Ss]eguro): (?:[A-Z][a-z]{1,15},? ){1,4}#?(?<value>[A-Z]{0,4}\d{4,12}(?:[ -]\d{2,8}){0,2})\b/,
    score: LIKELY,
  },
  { type: "id", example: "00:00:5E:00:53:AF", pattern: /\b[\da-f]{2}(?::[\da-f]{2}){5}\b/i, score: LIKELY },
  {
    type: "id",
    example: "123e4567-e89b-12d3-a456-426614174000",
    pattern: /\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/i,
    score: LIKELY,
  },
  {
    type: "id",
    example: "username: tvexley",
    pattern:
      /(?:\b(?:user ?name|user ?id|login|handle|usuario|wechat)(?: is|:) ?|\b(?:user(?:name)?|login) (?=[a-z._]{3,20}\d)|微信号?[:：是为]? ?|(?<![\w@.])(?=@[a-z][a-z]{0,20}[\d_]))(?<value>@?[a-z][\w.-]{2,30}\w)/i,
    score: LIKELY,
    // "weekly @AUC2" is a dose.
    validate: (value) => !/^@(?:auc|day|week|cycle|[a-z])\d/i.test(value),
  },
  { type: "id", example: "900-41-7726", pattern: /(?<![\w-])\d{3}-\d\d-\d{4}(?![\w-])/, score: LIKELY },
  {
    type: "id",
    example: "prior core S25-11209",
    pattern: /(?<![\w-])[A-Z]{1,3}-?(?:20)?\d\d-\d{4,8}(?:-[A-Z\d]{1,3})?\b/,
    score: LIKELY,
    validate: isPrivate,
  },
  {
    type: "id",
    example: "MM0049213",
    pattern: /(?<![\w-]|\d\.)(?:[A-Z]{1,5}-?\d{6,20}|\d{7,20})[A-Z]{0,2}\b/,
    score: LIKELY,
    // A count such as 2500000 is round, and a record number seldom is.
    validate: (value, around) => isPrivate(value, around) && !isQuantity(around) && !/^\d+0000$/.test(value),
  },
  {
    type: "id",
    // Record systems name a file after its patient, and the underscores hide the name from the other rules.
    example: "see Thackleby_O_4471902.pdf",
    pattern:
      /(?<![\p{L}\d_'-])[\p{L}\d'-]{1,40}(?:_[\p{L}\d'-]{1,40}){1,8}(?:\.(?:pdf|docx?|txt|rtf|jpe?g|png|tiff?|dcm|xml|html?)\b)?/iu,
    score: LIKELY,
    // "NM_004333" and "c.2235_2249del" are a transcript and a variant.
    validate: (value) => value.includes(".") || (/(?:^|_)\p{L}[\p{L}'-]{3}/u.test(value) && /(?:^|_)\d{6}/.test(value)),
  },
  {
    type: "id",
    example: "filed as LT-55821",
    pattern: /(?<![\w-])[A-Z]{1,5}-\d{5}(?![\w-]|\.\d)/,
    score: LIKELY,
    validate: (value, around) => isPrivate(value, around) && !hasUnit(around) && !AS_A_DRUG.test(around.before),
  },
  {
    type: "id",
    example: "车牌粤B·7K552",
    pattern: /车牌号?[:：为是]? ?(?<value>[\u4e00-\u9fff][A-Z][· ]?[A-Z\d]{5,6})/,
    score: CERTAIN,
  },
  {
    type: "id",
    example: "14D0998812",
    pattern: /(?<![\w.:-])\d{1,4}[A-Z]{1,3}\d{6,14}\b/,
    score: LIKELY,
    validate: isPrivate,
  },
  {
    type: "id",
    example: "n.º 61 204558 3 01",
    pattern: /\b(?:n\.?[º°]|n[uú]m\.|nro\.?|n[uú]mero:?) ?(?<value>\d{1,12}(?:[ /-]\d{1,12}){0,4})(?!\d)/i,
    score: LIKELY,
    validate: (value, around) => /\d{5}/.test(value) && isPrivate(value, around) && !hasUnit(around),
  },
  {
    type: "bed",
    example: "bed 12B",
    pattern:
      /\b(?:bed|room|rm|ward|cama|hab\.|habitaci[oó]n)(?: no\.?)?[ :#]{1,3}(?<value>[a-z]?\d{1,4}[a-z]?(?:-\d{1,2})?)\b(?![./]\d)/i,
    score: LIKELY,
    // "Tumour bed 10 Gy", "in bed 18 hours a day", and the biologically effective dose, "BED 100".
    validate: (_, around) =>
      !hasUnit(around) &&
      !/(?:tumou?r|prostate|surgical) bed\W+$/i.test(around.before) &&
      !/BED\W*$/.test(around.before),
  },
  { type: "bed", example: "12床", pattern: /(?<!\d)\d{1,3}(?=床)|(?<=床号[:：]?)\d{1,3}/, score: LIKELY },
];
