import type { Therapy } from "../../domain/case/case-facts.js";
import type { Concept, Mention, Vocabulary } from "../../domain/library/vocabulary.js";
import type { Note } from "../note/note.js";
import { closing, opening, overlapping, type Span, words } from "../note/wording.js";
import { RESECTED } from "./course.js";
import { findNewDisease, findWorsening } from "./new-disease.js";

const LOCAL_MODALITIES = ["surgery", "radiation-therapy", "local-therapy"];
const MODALITIES = ["systemic-therapy", "chemoradiation", "transplant", ...LOCAL_MODALITIES];

/** "tx-naive", "untreated", "no prior systemic therapy", "sin tratamientos previos" */
const UNTREATED = words(
  "untreated|(?:treatment|tx|rx|therapy|chemo(?:therapy)?)[ -]?naive|nothing (?:started|given|done|yet)|(?:not|never) (?:yet )?(?:been )?treated|naive to (?:\\w{3,9} )?(?:therapy|treatment)",
  "(?:no|never had|not had|without)(?: (?:any|prior|previous|systemic|cancer))* (?:treatment|therapy|tx|rx|chemo(?:therapy)?)",
  "sin (?:tratamientos?|qt|quimioterapia)|no tratad[oa]|sin tratar|nunca tratad[oa]|no ha recibido (?:nada|tratamiento)|virgen (?:de|a) (?:tratamiento|quimioterapia)",
  "尚未用药|初治|(?:未曾?|没有?)(?:做过|行|进行过?|接受过?|经|开始)?(?:任何|系统|全身|抗肿瘤){0,2}(?:治疗|放?化疗)",
);

/** Words that tell of systemic therapy without naming it: "after two lines", "heavily pretreated". */
const TREATED = words(
  "pre-?treated|previously treated|(?:[1-9]|one|two|three|four|five|several|multiple) (?:prior |previous )?(?:lines|regimens)|(?:1|one) prior (?:line|regimen)",
  "r/r|(?:triple|penta|double)[ -](?:class[ -])?(?:refractory|exposed)|relapsed(?:/| or | and )refractory|(?:completed|finished|after|had|received) (?:\\w{1,5} cycles|induction)",
  "(?:progress(?:ed|ing|ion)|pd|failed|refractory to|relapsed) (?:on|through|thru) (?!(?:a |the |his |her )?(?:surveillance|observation|watch|active|imaging|ct|mri|pet|scan|restaging|repeat|serial|follow|exam|recent|last|latest|\\[|\\d))\\w{3,20}",
  "(?:had|received|completed|finished|s/p) neo-?adj(?:uvant)?(?! (?:radi|x?rt|short|scrt))|in remission after (?:\\w{4,10} )?transplant",
  "(?:s/p|post|after|had) \\d{1,2} ?(?:x|cycles)|(?:after|on|failed) (?:first|second|1st|2nd)[ -]line",
  "(?:[1-9]|dos|tres) lineas|多线|经治|(?:[替单][尼抗]|化疗|靶向)(?:治疗)?[^,。]{0,6}后(?:进展|耐药)",
);

/** The y of TNM follows drugs or radiation (AJCC, 8th edition). */
const STAGED_AFTER_THERAPY = words("ypt(?:[0-4]|is)\\w{0,10}|ypn[0-3]\\w{0,4}");

export const PROGRESSION = words(
  "progress(?:ed|ing|ion|ive disease|es)(?![ -]free)|pd(?![ -]?l?[ -]?1)|pod|refractory|(?:eot|end[ -]of[ -]treatment) pet(?: \\w{2,6})? deauville 5|progres(?:ion|a|o)|stopped (?:working|responding)|(?:lost|loss of) (?:\\w+ )?response|(?:now|still) growing|(?:not|no longer|isn't) (?:working|helping|responding)|(?:scans?|imaging|ct|pet) (?:is |are |now |looks? ){0,2}worse|now (?:enlarging|growing) (?:\\w{3,10} )?(?:mets|metastases|lesions)|进展|耐药",
  "(?:shows?|showed|showing) (?:interval |clear |further )?growth (?:in|of)|growing (?:in|again)|(?:ct|scans?|imaging|pet|mri|restaging)(?: \\w{2,9})? (?:shows?|showed|with) new (?:\\w{3,10} )?(?:lesions|mets|metastases)(?<=(?:today|now|restaging|repeat|latest)[^.]{0,40})",
);

/** Given to cure, so that a much later progression is no failure of it. */
const PERIOPERATIVE = words("(?:neo-?)?adjuvant|peri-?op(?:erative)?|(?:neo)?adyuvante|辅助");

const COMPLETION = words("finished|completed|done|started|termino|已完成");

export interface TherapyHistory {
  therapies: Therapy[];
  /** Whether this turn tells of systemic therapy that it does not name, or says that there has been none. */
  says: "treated" | "untreated" | null;
  /** The words that tell of therapy without naming it. */
  treated: Span | undefined;
  hasProgressed: boolean;
  newDisease: Span | undefined;
}

/** BCG is instilled, and in thyroid cancer "systemic therapy" is what follows radioiodine (ATA 2015). */
const COUNTED_AS_LOCAL = new Set(["bcg", "radioactive-iodine"]);

export function isSystemic(id: string, vocabulary: Vocabulary): boolean {
  // An earlier turn's imported drug, which this turn does not name.
  if (!vocabulary.get(id)) return true;
  if (COUNTED_AS_LOCAL.has(id) || vocabulary.isA(id, "local-therapy")) return false;
  return vocabulary.isA(id, "systemic-therapy") || vocabulary.isA(id, "chemoradiation");
}

export function treatsCancer({ id }: Concept, vocabulary: Vocabulary): boolean {
  return MODALITIES.some((modality) => vocabulary.isA(id, modality));
}

export function isUntreated(note: Note): boolean {
  return note.find(UNTREATED).some((span) => note.concernsCase(span));
}

export function readTherapies(note: Note, asking: readonly Span[], earlier: readonly Therapy[]): TherapyHistory {
  const untreated = isUntreated(note);
  const mentions = [...note.mentionsOf("drug", "drugClass", "regimen", "procedure"), ...radiationDoses(note)].filter(
    (mention) => treatsCancer(mention.concept, note.vocabulary) && isForThisCancer(note, mention),
  );
  const given = mentions.filter((mention) => {
    const status = statusOf(note, mention, overlapping(asking, mention).length > 0, untreated);
    return status === "received" || status === "progressed";
  });
  const wasTreated = earlier.some(({ status }) => status !== "planned");
  const treatedAt = wasTreated
    ? 0
    : Math.min(given[0]?.start ?? Infinity, note.findAffirmed(RESECTED)[0]?.start ?? Infinity);
  const progression =
    note.findAffirmed(PROGRESSION).findLast((span) => isAsserted(note, span)) ?? findWorsening(note, treatedAt);
  const byId = new Map(earlier.map((therapy) => [therapy.id, carryOver(note, therapy, progression)]));
  let hasProgressed = progression !== undefined;
  for (const mention of mentions) {
    const stated = statusOf(note, mention, overlapping(asking, mention).length > 0, untreated);
    if (!stated) continue;
    const { id, name } = mention.concept;
    const status = stated === "received" && isOvertaken(note, mention, progression) ? "progressed" : stated;
    hasProgressed ||= status === "progressed";
    if (RANK[status] < RANK[byId.get(id)?.status ?? "planned"]) continue;
    byId.set(id, { id, name, status });
    const words = stated === "progressed" ? note.context.withCue(mention, "progressed") : mention;
    note.trail.cite(`therapy ${id}`, words, status === stated ? undefined : progression);
    if (stated === "progressed") note.trail.cite("recurrent", words);
  }
  note.trail.cite("recurrent", progression);
  const isIrradiated = [...byId.keys()].some((id) => note.vocabulary.isA(id, "radiation-therapy"));
  const [treated] = [...note.findAffirmed(TREATED), ...(isIrradiated ? [] : note.findAffirmed(STAGED_AFTER_THERAPY))];
  const says = (treated && "treated") || (untreated && "untreated") || null;
  return { therapies: [...byId.values()], says, treated, hasProgressed, newDisease: findNewDisease(note, treatedAt) };
}

const DOSE_IN_GRAY = words("\\d{1,2}(?:\\.\\d)? ?gy");

/** "Finished 60 Gy" tells of radiation without naming it. */
function radiationDoses(note: Note): Mention[] {
  const concept = note.vocabulary.get("radiation-therapy");
  return concept ? note.find(DOSE_IN_GRAY).map(({ start, end }) => ({ concept, start, end })) : [];
}

const RANK = { planned: 0, received: 1, progressed: 2 } as const;

/** "to delay progression", "and if she progresses?", "what at progression?" */
const LOOKS_AHEAD = words("risk|prevent\\w{0,3}|delay\\w{0,3}|until|time to|if|when|once|upon|in case");

function isAsserted(note: Note, span: Span): boolean {
  return !note.context.has(span, "suspected") && !LOOKS_AHEAD.test(note.slice(note.around(span, 16, 6)));
}

/** "Now progressing" and "he finished last week" are about the therapy of an earlier turn. */
function carryOver(note: Note, therapy: Therapy, progression: Span | undefined): Therapy {
  const failure = isSystemic(therapy.id, note.vocabulary) && therapy.status !== "progressed" ? progression : undefined;
  const change = failure ?? (therapy.status === "planned" ? note.findAffirmed(COMPLETION)[0] : undefined);
  if (!change) return therapy;
  note.trail.keep(`therapy ${therapy.id}`);
  note.trail.cite(`therapy ${therapy.id}`, change);
  return { ...therapy, status: failure ? "progressed" : "received" };
}

/** An operation in a list of past illnesses was for something else, unless a cancer is named beside it. */
function isForThisCancer(note: Note, mention: Mention): boolean {
  if (!note.concernsCase(mention) || note.context.has(mention, "otherDisease")) return false;
  if (note.vocabulary.isA(mention.concept.id, "surgery") && TAKES_A_SAMPLE.test(note.after(mention, 24))) return false;
  // Reported under the drug's own id, an instillation would pass for systemic therapy.
  if (isSystemic(mention.concept.id, note.vocabulary) && INSTILLED.test(note.before(mention, 32))) return false;
  if (!PAST_ILLNESSES.test(note.before(mention, 300))) return true;
  return (
    note.mentionsIn(note.sentenceOf(mention), "cancer").length > 0 || isSystemic(mention.concept.id, note.vocabulary)
  );
}

/** "Excision confirms it is back" tells of a biopsy. */
const TAKES_A_SAMPLE = opening("(?: biopsy| confirm(?:s|ed)| proves)");

const INSTILLED = closing("(?:intravesical|topical) (?:\\w{3,14}(?:[/-]| and ))?");

const PAST_ILLNESSES = words(
  "pmhx?|pshx?|past (?:medical|surgical) history|background:|other history|remote|antecedentes|既往史",
);

/** "radiation oncology", "chemo nurse", "surgery and radiation oncology agree" */
const NAMES_A_SERVICE = opening(
  " (?:and|or|&) (?:radiation|rad|medical|med|clinical) onc\\w{0,8}| (?:says?|said|feels?|thinks?|agrees?)",
  " (?:onc\\w{0,8}|team|consult\\w{0,5}|referral|opinion|nurse|port|field|cent(?:er|re)|facility|department|unit|holiday|options?|clinic|review|recipient)",
);

function statusOf(note: Note, mention: Mention, isAsked: boolean, untreated: boolean): Therapy["status"] | null {
  const cue = note.context.nearest(mention, "negated", "progressed", "hypothetical", "planned", "received");
  if (cue === "negated" || cue === "hypothetical") return null;
  const systemic = isSystemic(mention.concept.id, note.vocabulary);
  // "Untreated. What follows after chemo?" looks ahead.
  if (isAsked && untreated && systemic) return null;
  if (cue === "progressed" || (cue === "received" && note.context.has(mention, "progressed"))) return "progressed";
  if (cue === "planned") return cue;
  if (cue === "received") return note.context.has(mention, "negated") ? null : cue;
  // A therapy that a note names in passing is one that the patient has had.
  const isRuledOut = untreated && !note.vocabulary.isA(mention.concept.id, "surgery");
  return isAsked || isRuledOut || NAMES_A_SERVICE.test(note.after(mention, 28)) ? null : "received";
}

/** "Line 1: FOLFOX. Line 2: FOLFIRI. CT shows progression." */
function isOvertaken(note: Note, mention: Mention, progression: Span | undefined): boolean {
  if (!progression || progression.start < mention.start || !isSystemic(mention.concept.id, note.vocabulary))
    return false;
  return !PERIOPERATIVE.test(note.before(mention, 30));
}
