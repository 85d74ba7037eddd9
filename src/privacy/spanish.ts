import type { IdentifierType } from "../domain/case/redacted-text.js";
import { anyOf, type Candidate, CERTAIN, LIKELY, pattern, type Recogniser } from "./recogniser.js";
import { isParticle } from "./words/proper-nouns.js";
import { couldBeProper, type Note, type Word, wordsIn } from "./words/words.js";

/** Words that open the next part of a letterhead or a signature, and so end a name. */
const NEXT_PART =
  anyOf(`Servicio, Secci[oó]n, Unidad, Departamento, Dpto, Hospital, Complejo, Calle, Avenida, Avda, Av, Paseo,
  Plaza, Ctra, Carretera, Apartado, Tel[eé]fono, Tel, Tfno, Tlf, Fax, E-?mail, Correo, N[ºo°]? ?Col, NHC, CP, Edad, Sexo,
  Fecha, Paciente, Mujer, Var[oó]n, Hombre, Diagn[oó]stico, Motivo, Antecedentes, España, M[eé]dico, Residente, Oncolog[ií]a, Domicilio, Direcci[oó]n`);
const WORD_ENDS = /(?![\p{L}\d@])/u;
const CAPITALISED = pattern("u")`(?!${NEXT_PART}${WORD_ENDS}|C/)\p{Lu}[\p{L}'’-]{0,24}${WORD_ENDS}`;
const LINK = /(?:(?:de|del|do|da|dos|la|las|los|el|y|i) ){0,2}/;
/** "Virgen del Rocío", "Dr. Carlos J. Finlay", "12 de Octubre". */
const NAME_PART = pattern(
  "u",
)`${LINK}(?:M\.ª|(?:Dra?|Sta|Sto|Ntra|Sra|Gral|\p{Lu})\.(?= \p{Lu})|${CAPITALISED}|(?<!\bel )\d\d? de \p{L}{4,10})`;
const NAME = pattern("u")`${NAME_PART}(?: ${NAME_PART}){0,6}`;
/** What follows a form's label, up to the end of its line or sentence. "Avda." ends nothing. */
const FIELD = pattern(
  "u",
)`(?:[^\n.;:\[]|\.(?! *(?:\n|$))(?<!\p{L}{5}\.)(?! ${NEXT_PART}${WORD_ENDS})){1,100}(?<! )(?![\p{L}\d]|\p{L}{0,20}:)`;

const STREET =
  anyOf(`[Cc]alle, CALLE(?= ), [Cc]/\\.?, Residencial, [Aa]venida, Avda\\.?, Avd\\.?, Av\\.?, Paseo, P[º°], Plaza, Pla[cç]a, Pza?\\.?, Camino,
  Carretera, Ctra\\.?, Crta\\.?, Carrer, R[uú]a, Ronda, Rambla, Traves[ií]a, Glorieta, Pasaje, Bulevar, Calzada, Carrera, Privada, Cerrada, Andador, Jir[oó]n, Callej[oó]n, [Ff]raccionamiento, colonia(?= \\p{Lu}),
  Urbanizaci[oó]n, Urb\\., Pol[ií]gono, Barrio, Colonia, Col\\., Edificio, Gran V[ií]a`);
/** ", 23, 1D", " nº 2, 6º A", ", s/n", " - 4º Dcha". */
const DOOR = pattern(
  "u",
)`(?:[ ,.-]{1,3}(?:[Nn][º°o]\.? ?|#|[Kk]m\.? ?|[Ee]sc\. ?|[Ii]nt\. ?|[Dd]e?pto\. ?|[Pp]iso |[Pp]ortal )?(?:\d{1,4}(?!\d)\.?[ºª°]?[A-Za-z]?|[Ss]/[Nn]|[A-H]|[Bb]ajo|[Dd]cha|[Dd]er(?:echa)?|[Ii]zq?(?:da|uierda)?|[ÁA]tico)${WORD_ENDS}(?! años)){1,6}`;
const FACILITY =
  anyOf(`Hospital, HOSPITAL, H\\. ?U\\., Hosp\\., [Aa]mbulatorio, centro de salud, Farmacia, Laboratorios?, Cl[ií]nica, Policl[ií]nic[ao], Sanatorio, Residencia, Centro (?:de [Ss]alud|M[eé]dico|Oncol[oó]gico|Nacional|Hospitalario),
  (?:Complejo|Complexo|Consorcio?|[ÁA]rea|Ciudad|Corporaci[oó]n?) (?:Hospitalari[oa]?|Asistencial|Sanit[aà]ri[oa]?|Universitario), Fundaci[oó]n?, Instituto?,
  Universi[dt]a[dt], Facultad`);

export const SPANISH: readonly Recogniser[] = [
  {
    type: "address",
    example: "Calle de los Tilos 27, 3.º B",
    pattern: pattern(
      "u",
    )`(?<![\p{L}/])${STREET} ?(?<!\p{L}(?=\p{L}))(?:${NAME}${DOOR}?|(?:\p{Ll}{2,15} ){0,3}\p{Ll}{2,15},(?= \d)${DOOR})`,
    score: LIKELY,
    // "c/" is also short for "with", and opens "C/W" and "C/O".
    validate: (value) => !/^c\/|^C\/[A-Z]\b/.test(value) || (/^c\/ ?\p{L}{3}/u.test(value) && /, ?\d/.test(value)),
  },
  {
    type: "address",
    example: "Hermanos Quiroga, s/n",
    pattern: pattern("u")`(?<!\p{L})${NAME},? s/n\b`,
    score: LIKELY,
  },
  {
    type: "address",
    example: "Apartado de Correos 114",
    pattern: /\b(?:Apartado|Apdo\.?)(?: de correos| postal)? \d{1,6}/i,
    score: LIKELY,
  },
  {
    type: "address",
    example: "Domicilio: Los Tilos 27, Valladolid",
    pattern: pattern(
      "u",
    )`\b(?:Domicilio|Direcci[oó]n|(?:Localidad|Poblaci[oó]n|Municipio|Provincia|Ciudad|Lugar de nacimiento)): {0,4}(?<value>${FIELD})`,
    score: CERTAIN,
  },
];

/** "47014 Valladolid", "28023. Madrid", "31620 Gorraiz (Navarra)". */
const POSTAL_TOWN = pattern(
  "gu",
)`(?<![\p{L}\d/]|\d[.,])(?:E-)?\d{5}[ .,-]{1,3}${NAME}(?:(?:[.,] | ?\()${NAME}\)?){0,2}|(?<=\bC\.? ?P\.?:? ?)\d{5}\b`;
/** Before a postcode, a name and a number are a street even without "Calle": "Reyes Quiroga, 19. 28007". */
const BARE_STREET = pattern(
  "gu",
)`(?<!\p{L})${NAME}(?=,? \d)${DOOR}(?=[ .,-]{1,3}(?:${NAME}[.,] )?\d{5}[ .,-]{1,3}\p{Lu})(?:[ .,-]{1,3}${NAME})?`;
const NAMED_FACILITY = pattern("gu")`(?<!\p{L})${FACILITY} ["«“]?${NAME}`;
const LIVES_IN = pattern(
  "gu",
)`(?<=\b(?:[Vv]iv(?:e|en|imos|[ií]a)|[Rr]eside|[Rr]esidente|[Dd]omiciliad[oa]|[Nn]acid[oa]|[Nn]aci[oó])(?: sol[oa])? (?:en|cerca de) |\b(?:[Nn]atural|[Pp]rocedente|[Oo]ri(?:ginari|und)[oa]|[Vv]ecin[oa]|[Vv]iene|localidad|provincia|pueblo|ciudad|municipio) de |\b(?:[Vv]iaja(?:r[aá]?)?|traslad(?:a|[oó])|mud(?:a|[oó])) a )${NAME}`;

const WORKS_AT = pattern(
  "gu",
)`(?<=\b(?:[Tt]rabaja(?:ba|dora?)?|[Ee]mplead[oa]) (?:en|de|para) |\b(?:[Oo]bra social|[Aa]seguradora|[Mm]utua):? )${NAME}`;
const LABELLED_NAME = pattern(
  "gu",
)`(?<=\b(?:Nombre(?: y apellidos| completo| del paciente)?|Apellidos?|NOMBRE|APELLIDOS): {0,4})${NAME}`;
const SIGNATURE =
  /(?:(?:[Rr]?[Ee]mitido|[Ff]irmado|[Aa]tendid[oa]) por|Responsable cl[ií]nico|M[eé]dic[oa](?: responsable)?|Fdo\.?|Firmado): {0,4}/;
const TITLE = pattern(
  "u",
)`\b(?:D[Rr][Aa]?|Dña|Sra?)[.:] {0,2}|(?<![\p{L}.] ?)D\. (?=\p{L}{3,20} \p{Lu})|\b(?:[Dd]octora?|[Ss]eñora?|[Dd]oña|[Dd]on|se llama|R[1-5]) `;
const TITLED_NAME = pattern("gu")`(?=\p{Lu})(?<=${SIGNATURE}|${TITLE})(?!(?:D[Rr][Aa]?|Dña|Sra?)\b)${NAME}`;
const DONE = anyOf(
  "[Oo]pera, [Ii]nterveni, [Vv]alora, [Rr]emiti, [Dd]eriva, [Ss]egui, [Aa]tendi, [Aa]compaña, [Ii]nforma, [Ff]irma, [Rr]evisa",
);
/** "operado por ", "hablé con ", "te comento a ", "de 91 años, ". A department may follow too. */
const PERSON_CUE = pattern(
  "u",
)`\b(?:(?:${DONE}d|[Vv]ist)[oa] por|(?:[Cc]oment|[Hh]abl|[Cc]onsult)(?:ado|é|o|amos) con|(?:[Cc]omento|[Pp]resento|[Rr]emito|[Ee]nv[ií]o|[Aa]visar|[Ll]lamar) a) |(?<=de \d{1,3} )años, (?=\p{Lu}\p{Ll}{2,20}(?: \p{Lu}\p{Ll}{2,20}){0,3},)`;
const CUED_NAME = pattern("gu")`(?=\p{Lu})(?<=${PERSON_CUE})${NAME}`;
/** "operado por Fajardo en Rosario". */
const CARED_FOR_IN = pattern(
  "gu",
)`(?=\p{Lu})(?<=\b(?:${DONE}|[Tt]rata|[Dd]iagnostica|[Ii]ngresa)d[oa](?: por \p{L}{3,20})? en |\bProcedencia: )${NAME}`;
/** What only a person does. */
const SPEAKS = pattern(
  "u",
)` (?:no )?${anyOf(`dice, pide, pregunta, quiere, prefiere, propone, opina, comenta, acepta, rechaza,
  llama, llam[oó], vive, cree, firma, desea`)}(?!\p{L})`;
/** "Arrieta propone", but not "Finalmente acepta". */
const SPEAKER = pattern("gu")`(?<!\p{L})${CAPITALISED}(?<!mente)(?=${SPEAKS})`;
/** "la hija yeni pide". */
const LOWER_CASE_SPEAKER = pattern(
  "gu",
)`(?<=\b(?:hij|espos|herman|sobrin|niet|vecin)[oa],? |\bmarido,? )(?!mayor|menor|solo|ya)\p{Ll}{3,20}(?=,?${SPEAKS})`;
/** "a remedios quiroga, 74a". */
const LOWER_CASE_NAME = pattern(
  "gu",
)`(?<=${PERSON_CUE}|\b(?:pte|paciente):? )(?!var[oó]n|masculin|femenin)\p{Ll}{3,20}(?: \p{Ll}{3,20}){1,2}(?=,? (?:de )?\d\d ?a)`;
/** Without capitals, only the word after the cue is sure to belong. */
const CASELESS_TOWN =
  /(?<=\b(?:vive en|reside en|(?<!historia )natural de|viene de|vecin[oa] de|(?:años|paciente),? procedente de|(?:trae|traen|viene|vienen|viaja|desplaza) desde) )(?!(?:hace|un|una|su|el|la|casa|zona|pareja|residencia|domicilio|medio|otra|otro|urgencias|consulta|nuevo|alta|planta|hacerse|recibir|tomar)\b)(?:santa? |san )?\p{L}{4,20}/giu;
const LOWER_CASE_FACILITY =
  /(?<=\b(?:en el|al|del) )hospital (?!(?:de|del|por|para|con|en|el|la|y|que|sin|tras|donde|desde|hace|ayer|hoy)\b)\p{Ll}{4,20}/gu;

/** Shapes that mean something else in English, such as five digits before a capital. */
export function findSpanish(note: Note): Candidate[] {
  const find = (type: IdentifierType, shape: RegExp): Candidate[] =>
    [...note.text.matchAll(shape)].flatMap(({ 0: name, index: start }) =>
      beforeMedicine(note, { type, start, end: start + name.length, score: type === "name" ? LIKELY : CERTAIN }),
    );
  const facilities = find("facility", NAMED_FACILITY);
  const labelled = find("name", LABELLED_NAME);
  if (note.language !== "es") {
    const isSpanish =
      /^(?:Cl[ií]nica|Sanatorio|Centro|Fundaci|Instituto)|^H\. ?U\.|^Hospital (?:Universitari|Cl[ií]nico|d[eoa]l? |San)/;
    return [...labelled, ...facilities.filter(({ start, end }) => isSpanish.test(note.text.slice(start, end)))];
  }
  const isCaseless = ({ start }: Candidate) => note.startingAt.get(start)?.caseless;
  const isTown = (town: Candidate) =>
    !wordsIn(note, town).some((word) => word.ordinary || word.clinical || word.region);
  const towns = [
    ...find("address", POSTAL_TOWN).flatMap((town) => beforeNextSentence(note, town)),
    ...[BARE_STREET, LIVES_IN].flatMap((shape) => find("address", shape)),
  ];
  const isProper = (candidate: Candidate) => {
    const words = wordsIn(note, candidate).filter((word) => !isParticle(word));
    return words.every((word) => couldBeProper(word) && word.shape !== "capitals" && !word.region && !word.placeKind);
  };
  return [
    ...labelled,
    ...[CUED_NAME, SPEAKER].flatMap((shape) => find("name", shape)).filter(isProper),
    ...[LOWER_CASE_NAME, LOWER_CASE_SPEAKER]
      .flatMap((shape) => find("name", shape))
      .filter(isCaseless)
      .filter(isProper),
    ...find("address", CARED_FOR_IN).filter(isProper),
    ...find("name", TITLED_NAME),
    ...facilities,
    ...find("facility", WORKS_AT),
    ...towns.filter(({ start }) => !note.startingAt.get(start)?.region),
    ...find("address", CASELESS_TOWN).filter(isCaseless).filter(isTown),
    ...find("facility", LOWER_CASE_FACILITY).filter(isCaseless),
  ];
}

/** A stop may part a town from its province, "Gorraiz. Navarra", or end the address: "Madrid. Ingresó por disnea". */
function beforeNextSentence(note: Note, town: Candidate): Candidate[] {
  const [postcode, ...rest] = wordsIn(note, town);
  const opening = rest.filter((word) => word.gap === ". " && (word.previous?.key.length ?? 0) > 3);
  const runsOn = /^ (?!e-?mail|tel|fax|correo)\p{Ll}/u.test(note.text.slice(town.end, town.end + 8));
  const next = opening.find((word) => (word.ordinary && !isParticle(word)) || (runsOn && word === opening.at(-1)));
  if (!next?.previous) return [town];
  return next.previous === postcode ? [] : [{ ...town, end: next.previous.end }];
}

/** In a line of capitals, these end a name: "HOSPITAL LA PAZ POR ICTERICIA". */
const PREPOSITION = /^(?:por|con|para|tras|sin|desde|donde|que)$/;

/** Capitals run on from a name into the medicine: "Dra. Seoane ECOG 1", "25000 UI". The first word is trusted. */
function beforeMedicine(note: Note, candidate: Candidate): Candidate[] {
  const [first, ...rest] = wordsIn(note, candidate);
  const isMedicine = (word: Word) =>
    (word.clinical && !word.alsoName && !word.givenName && candidate.type !== "facility") ||
    (word.shape === "capitals" && !word.caseless && (word.ordinary || word.clinical || word.key.length <= 2));
  const isProse = (word: Word) =>
    word.shape === "capitals" &&
    (PREPOSITION.test(word.key) || (candidate.type === "name" && word.ordinary && !isParticle(word)));
  const last = rest.find((word) => isMedicine(word) || isProse(word))?.previous;
  if (!last) return [candidate];
  return last === first && candidate.type !== "name" ? [] : [{ ...candidate, end: last.end }];
}
