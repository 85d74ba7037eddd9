import type { CaseFacts, Therapy } from "../../domain/case/case-facts.js";
import type { Note } from "../note/note.js";
import { opening, type Span, words } from "../note/wording.js";

export const RECURRENCE = words(
  "recurr(?:ed|ent|ence|ing)|relaps(?:e|ed|ing)|(?:came|come|is|are|it's|grew|grown|growing) back(?= (?:in|with|after|at|again|\\d)|[,.;]|$)(?<!(?:results?|biopsy|path|pathology|tests?|ngs|panel|s?he|markers?|labs?|counts?|scans?) \\w{2,4} back)|regr(?:own|owth|owing|ew)|(?:cancer|disease|tumou?r|blasts|\\w{3,12}oma|leuka?emia) (?:has |have )?returned|r/r|bcr(?![ :/-]{0,2}abl)|biochemical failure|persistent (?:\\w{3,9},? ){0,2}(?:disease|tumou?r|biopsy positive)(?<=(?:after|finished|completed|despite)[^.]{0,80})",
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
  "(?:cannot|can't|can not) be treated (?:locally|(?:with|by) (?:surgery|local))|not amenable to (?:\\w{5,9} )?(?:local|radi\\w{5,9} or surgery)|no (?:further )?local (?:treatment |therapy )?options?|beyond (?:surgery|local (?:treatment|therapy))",
  "(?:surgeons?|surgery|ent|mohs)(?: [\\w/&+'-]{1,12}){0,8}? (?:(?:cannot|can't|can not) (?:do|offer) (?:any(?:thing)? )?(?:more|further|else)|nothing (?:more|further|else|left) to (?:offer|do))",
  "too (?:large|big|extensive|advanced|deep) (?:for (?:\\w{2,12} or )?(?:surgery|resection|excision|mohs)|to (?:resect|excise|operate))|(?:exhausted|out of) (?:all )?(?:local|surgical) (?:treatment |therapy )?options|no more local (?:treatment |therapy )?options|(?:local|surgical) (?:options|therapy|treatments?) (?:are |is )?exhausted",
  "(?:would not|wouldn't|won't|will not) (?:survive|tolerate) (?:an? |the )?(?:surgery|resection|operation|\\w{3,16}ectomy)|neither (?:surgery nor radi\\w{5,9}|radi\\w{5,9} nor surgery) is",
  "no (?:es )?(?:susceptible|subsidiari[oa]) de (?:cirugia|tratamiento local)|(?:无法|不能|不适合)局部治疗",
  "(?:un|ir|non-?|not |no longer )resect[ai]ble|(?:in|non-?|not |no longer )operable|incurable|irresecable|no (?:resecable|operable)",
  "(?:not an?|poor|non-?) ?(?:surgical|operative) candidate|(?:not a candidate|unfit|not fit|ineligible|too frail|not suitable)(?: enough)? for (?:an? |the |major )?(?:surgery|resection|op|operation|theatre|(?:general )?ana?esthe(?:tic|sia)|\\w{3,16}ectomy)|not amenable to (?:\\w{5,9} )?(?:surgery|resection)",
  "turn(?:ed|s)(?: \\w{2,4})? down for (?:any )?(?:surgery|resection|\\w{3,16}ectomy)|no (?:further |more )?(?:surgery|resection|surgical option)(?: or \\w{2,12})? (?:is )?(?:possible|feasible|left)|(?:cannot|can't) (?:be (?:resected|removed|operated)|(?:have|tolerate|undergo) (?:an? )?(?:surgery|resection|operation|\\w{3,16}ectomy))|(?:surgery|resection) (?:is )?not (?:possible|feasible|an option)",
  "(?:cannot|can't|can not|(?:doesn't|does not|don't) think \\w{2,4} can) (?:get it out|resect|operate|remove it)|encas(?:ing|es|ement of) (?:the )?(?:celiac|coeliac|sma)",
  "(?:won't|will not|declines? to|declined to|refuses? to|refused to|unwilling to) (?:operate|resect)(?! (?:until|before|unless|yet|without))",
  "no (?:es )?candidat[oa] a cirugia|不[能宜](?:手术)?切除|不(?:适合|耐受)手术|不能耐受手术|不可切除|无法(?:手术|切除)|不能手术",
);
const RESECTABLE = words(
  "(?<!borderline[ -])resect[ai]ble|operable|resecable|(?:fit|candidate) for (?:surgery|resection)|(?:surgical|operative) candidate|可切除|可手术",
);
export const RESECTED = words(
  "resected|excised|gtr|s/p (?:pds|ids|rp|rrp|vats|wedge|lar)|removed|debulked|post-?op(?:erative(?:ly)?)?|r[01](?![ -]?iss)|y?pt[0-4][a-d]? ?p?n[0-3x]\\w{0,4}|(?:clear|negative|positive) margins?|margins? (?:are |were )?(?:clear|negative|positive)",
  "residual (?:invasive )?(?:disease|tumou?r|cancer)(?<=(?:path|specimen|surgery)[^.]{0,60})|pathologic(?:al)? complete response",
  "intervenid[oa]|operad[oa]|extirpad[oa]|resecad[oa]|术后",
);

/** Operations that sample or relieve, and leave the cancer in place. */
const NO_RESECTION = /biops|stent|bypass|ostomy|transurethral|turb/i;

const THROUGH_THE_URETHRA = words("(?:by|at|via|with) (?:turbt|turp?)");

const FREE_OF_DISEASE = words(
  "ned|no evidence of (?:\\w{3,9} )?disease|disease[ -]free|metastasectomy|debulk\\w{2,3}|cytoreduct(?:ion|ive surgery)|in remission",
  "(?:mets?|metastas[ie]s|lesions?|nodules?)(?: \\w{2,10}){0,3} (?:resected|removed|excised)|(?:resect(?:ed|ion)|excision)(?: [\\w-]{1,12}){0,4} (?:mets?|metastas[ie]s)|hepatectomy|(?:liver|hepatic) resection",
  "citorreduccion|metastasectomia|减灭术|转移灶切除",
);

/** Taking out the primary leaves a metastatic cancer in place, unless its metastases went too. */
export function leavesMetastases(note: Note): boolean {
  const isFact = (span: Span) => !note.context.has(span, "hypothetical", "planned");
  return !note.find(FREE_OF_DISEASE).some((span) => isFact(span) && (/^no /.test(span.text) || note.affirms(span)));
}

/** The last word on the tumour stands: resected in 2019, unresectable now. */
export function readResection(
  note: Note,
  therapies: readonly Therapy[],
  recurrence: Span | undefined,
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
    ...note.findAffirmed(RESECTED).filter((span) => isFact(span) && !THROUGH_THE_URETHRA.test(note.after(span, 40))),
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
  if ((recurrence?.start ?? -1) > lastResected) return null;
  return operation ? cited("resected", operation) : earlier;
}
