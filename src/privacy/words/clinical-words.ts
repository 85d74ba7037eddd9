import { everydayMedicines } from "../../cases/chart/medicine-names.js";
import type { Vocabulary } from "../../domain/library/vocabulary.js";
import type { Span } from "../../domain/text/sentences.js";
import { anyOf, pattern } from "../recogniser.js";
import type { Dictionary } from "./dictionary.js";
import { anyPhrase, type WordLists } from "./word-lists.js";

export const MEDICAL_ENDING =
  /.{3}(?:omas?|itis|osis|emia|ectomy|otomy|ostomy|scopy|pathy|penia|plasia|ology|ologist|therapy|log[io]c?[ao]s?|grafia|scopia|ectomia|tomia|terapia|patia|iatria)$/;
/** Stems of the WHO's International Nonproprietary Names, for drugs that the vocabulary lacks. */
export const DRUG_STEM = pattern()`.{2}${anyOf(`mab, nib, parib, platin, taxel, ciclib, lisib, rasib, degib, sertib, tecan, dotin, leucel, lutamide,
  rubicin, m[yi]cin, cillin, cycline, oxacin, azole, [aio]vir, sartan, pril, olol, dipine, statin, semide, thiazide, xaban, gatran,
  parin, grel, gliflozin, gliptin, glutide, formin, oxetine, triptan, triptyline, azepam, setron, tidine, profen, coxib, caine,
  codone, morphone, [ai]sone, olone, terol, lukast, dronate, thyroxine, pentin, apine, peridone`)}$`;

/** After any word, these make it an eponym or a trial's name: "Gilbert syndrome", "Katherine trial". */
export const TERM_HEAD = pattern(
  "i",
)`^(?:['’]s)? ${anyOf(`syndrome, phenomenon, criteria, classification, regimen, protocol, schedule,
  trial, study, guidelines?, guidance, reflex, sign, score, scale, index, nomogram, model, formula, chromosome, virus, risk`)}\b`;
/** These do so only after a word known as an eponym, for "Okafor's disease" is usually about Okafor. */
export const EPONYM_HEAD = pattern(
  "i",
)`^(?:['’]s?)? (?:\d\d?\b(?! ?[my]|-year)|${anyOf(`disease, tumou?r, lymphoma, sarcoma,
  cells?, procedure, operation, surgery, grade, level, thickness, depth, o?esophagus, palsy, thyroiditis, node, line,
  transformation, performance, type, class, count, blood, matter, course, term`)}\b)`;

/** "ampulla of Vater", "síndrome de Lynch". */
const NAMED_PART = pattern(
  "giu",
)`\b(?:${anyOf(`ampulla, sphincter, ligament, pouch, circle, islets?, loop, foramen, canal, duct, tetralogy,
  organ, space, crypts?, angle, aqueduct, bundle, fossa, triangle, node, vein, artery`)} of|${anyOf(`s[ií]ndrome, enfermedad, linfoma,
  sarcoma, tumor, c[eé]lulas, signo, escala, [ií]ndice, clasificaci[oó]n, criterios, t[eé]cnica, maniobra, prueba, test, cirug[ií]a,
  operaci[oó]n, ampolla, conducto, fondo de saco, es[oó]fago, tiroiditis, grado, nivel, tinci[oó]n, c[aá]psula, sonda, incisi[oó]n`)} de) [\p{L}-]{2,30}`;

/** Dr. Ng leaves "ng/mL" alone. */
export const PER_UNIT = /^\/(?:[md]?l|kg|m2)\b/i;

/** What is known of words before a text is read. */
export interface Lexicon {
  core: Vocabulary;
  /** The core, and what has been imported. */
  vocabulary: Vocabulary;
  lists: WordLists;
  dictionary: Dictionary;
  kept: readonly Span[];
}

export function markClinicalSpans(text: string, lexicon: Lexicon) {
  const { core, vocabulary, lists } = lexicon;
  const known = new Uint8Array(text.length);
  const terms = new Uint8Array(text.length);
  const kept = new Uint8Array(text.length);
  for (const { concept, start, end } of vocabulary.find(text)) {
    const isPhrase = text.slice(start, end).includes(" ");
    // A large terminology has a one-word entry for many a surname, and for towns too.
    if (!core.get(concept.id) && (concept.kind === "other" || (!isPhrase && concept.kind !== "drug"))) continue;
    known.fill(1, start, end);
    if (isPhrase) terms.fill(1, start, end);
  }
  // A brand that was taken for a place would go unchecked. An everyday word, or 姜黄, may be a person's.
  for (const { start, end } of everydayMedicines().find(text)) {
    const name = text.slice(start, end).toLowerCase();
    if (/^[a-z]+$/.test(name) && !lexicon.dictionary.isCommon(name)) known.fill(1, start, end);
  }
  for (const { 0: term, index } of text.matchAll(NAMED_PART)) terms.fill(1, index, index + term.length);
  for (const { start, end } of lexicon.kept) for (const marks of [known, terms, kept]) marks.fill(1, start, end);
  for (const match of text.matchAll(anyPhrase(lists.eponyms))) {
    terms.fill(1, match.index, match.index + match[0].length);
  }
  return { known, terms, kept };
}
