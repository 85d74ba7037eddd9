import type { CaseFacts, Therapy } from "../domain/case-facts.js";
import type { Note } from "./note.js";
import { opening, type Span, words } from "./wording.js";

export const RECURRENCE = words(
  "recurr(?:ed|ent|ence|ing)|relaps(?:e|ed|ing)|(?:came|come|is) back(?= (?:in|with|after|at)|[,.])|r/r|bcr(?![ :/-]{0,2}abl)|biochemical failure",
  "recidiv\\w{1,3}|recaida|recurren(?:te|cia)|复发",
);

/** "recurrence score", "to cut recurrence", "recurrent laryngeal nerve", "recurrent fasting hypoglycemia" */
const NO_EVENT = words("risks?|prevent\\w{0,3}|reduc\\w{1,4}|cut|lower|chances?|rates?|score|free|riesgo|风险|预防");
const ANOTHER_COMPLAINT = opening(
  " (?:\\w{3,12} )?(?:nerve|hypoglyca?emia|infections?|utis?|pneumonias?|dvts?|falls|bleed\\w{0,3}|pain|fevers?|ulcers?|pancreatitis|cholangitis|ha?ematuria|episodes?|headaches?|effusions?)",
);

/** Where the note last says that the cancer has come back. */
export function findRecurrence(note: Note): Span | undefined {
  return note.findAffirmed(RECURRENCE).findLast((span) => {
    if (note.context.has(span, "suspected") || ANOTHER_COMPLAINT.test(note.after(span, 32))) return false;
    return !NO_EVENT.test(note.slice(note.around(span, 20, 18)));
  });
}

const UNRESECTABLE = words(
  "(?:un|ir|non-?|not |no longer )resect[ai]ble|(?:in|non-?|not |no longer )operable|irresecable|no (?:resecable|operable)",
  "(?:not an?|poor|non-?) ?(?:surgical|operative) candidate|(?:not a candidate|unfit|not fit|ineligible|too frail|not suitable) for (?:surgery|resection|\\w{3,16}ectomy)|not amenable to (?:\\w{5,9} )?(?:surgery|resection)",
  "不可切除|无法(?:手术|切除)|不能手术",
);
const RESECTABLE = words(
  "(?<!borderline[ -])resect[ai]ble|operable|resecable|(?:fit|candidate) for (?:surgery|resection)|(?:surgical|operative) candidate|可切除|可手术",
);
export const RESECTED = words(
  "resected|excised|gtr|s/p (?:pds|ids|rp|rrp)|removed|debulked|post-?op(?:erative(?:ly)?)?|r[01](?![ -]?iss)|y?pt[0-4][a-d]? ?p?n[0-3x]\\w{0,4}|(?:clear|negative|positive) margins?|margins? (?:are |were )?(?:clear|negative|positive)",
  "residual (?:invasive )?(?:disease|tumou?r|cancer)(?<=(?:path|specimen|surgery)[^.]{0,60})|pathologic(?:al)? complete response",
  "intervenid[oa]|operad[oa]|resecad[oa]|术后",
);

/** Operations that sample or relieve, and leave the cancer in place. */
const NO_RESECTION = /biops|stent|bypass|ostomy|transurethral|turb/i;

/** The last word on the tumour stands: resected in 2019, unresectable now. */
export function readResection(
  note: Note,
  therapies: readonly Therapy[],
  earlier: CaseFacts["resection"],
): CaseFacts["resection"] {
  const isFact = (span: Span) => !note.context.has(span, "hypothetical", "planned", "otherDisease");
  const unresectable = note.find(UNRESECTABLE).findLast((span) => note.concernsCase(span));
  const resectable = note.findAffirmed(RESECTABLE).at(-1);
  const operations = new Set(
    therapies
      .filter(
        ({ id, name, status }) =>
          status !== "planned" && note.vocabulary.isA(id, "surgery") && !NO_RESECTION.test(name),
      )
      .map(({ id }) => id),
  );
  const resected = [
    ...note.findAffirmed(RESECTED).filter(isFact),
    ...note.mentions.filter(
      (mention) => operations.has(mention.concept.id) && note.affirms(mention) && isFact(mention),
    ),
  ];
  const operation = resected.sort((first, second) => first.start - second.start).at(-1);
  const lastResected = operation?.start ?? -1;
  const cited = (resection: CaseFacts["resection"], span: Span) => {
    note.trail.cite("resection", span);
    return resection;
  };
  if (unresectable && unresectable.end > lastResected) return cited("unresectable", unresectable);
  if (resectable && resectable.start > lastResected) return cited("resectable", resectable);
  // An operation on the first tumour says nothing of a recurrence.
  if ((findRecurrence(note)?.start ?? -1) > lastResected) return null;
  return operation ? cited("resected", operation) : earlier;
}
