import type { Note } from "../note/note.js";
import { type Span, words } from "../note/wording.js";

const DEPOSITS =
  "(?:mets?|metasta\\w{2,4}|lesions?|nodules?|spots|deposits|carcinomatosis|(?:peritoneal|liver|hepatic|bone|bony|lung|pleural|distant|widespread) (?:disease|dz))";
const NOW = "(?:now|new|developed|develops|ahora|aparicion de|aparecen|nuevas?)";

/** "now liver and lung lesions", "two new nodules", "出现骨转移" */
const APPEARS = words(
  `${NOW}(?![ -](?:dx|diagnos|primary|patient|pt|on|s/p|post|wants?|asks?|stable|no|ned))[:,]?(?: [\\w/+.-]{1,14}){0,5}? (?:${DEPOSITS}|lesiones|nodulos)`,
  `(?:surveillance|follow-?up|f/u|restaging) (?:ct|scans?|imaging|mri|pet)(?: [\\w/+.-]{1,14}){0,6}? ${DEPOSITS}`,
  "(?:years?|yrs?|months?|mo) later,?(?: [\\w/+.-]{1,14}){0,5}? (?:mets?|metasta\\w{2,4})|(?:出现|新发|新增|现发现|复查(?:发现|示|提示))[^,。;]{0,8}(?:转移|病灶)",
);

const MARKER =
  "(?:cea|psa|afp|b?-?hcg|ca[ -]?(?:125|19-9|15-3)|m[ -](?:spike|protein)|paraprotein|lymphocytes|lymphocyte count|blasts|light chains|bcr[ :-]{0,2}abl1?|markers)";

/** "CEA climbing", "liver lesions bigger" */
const WORSENS = words(
  `${MARKER} (?:(?:is|are|has|have|been|now|keeps?|still|again|and|[\\d.]{1,6}) ){0,4}(?:rising|climbing|risen|doubling|up(?: (?:from|to|again)|(?= and|[,.;]))|(?:going|creeping|trending) up|en ascenso)|rising ${MARKER}|${MARKER}(?:持续|进行性|再次)升高`,
  `(?:${DEPOSITS}|nodes|mass|tumou?r|disease) (?:(?:is|are|has|have|now|keeps?|still) ){0,3}(?:bigger|larger|growing|grown|grew|enlarging|worse|increasing)`,
  "(?:scans?|imaging|ct|pet|mri)(?: \\w{1,9}){0,4} (?:worse|(?:shows?|showed) (?:further |interval )?growth)|getting worse|(?:slowly|steadily|now|still) (?:enlarging|growing)|(?:growing|enlarging|worsening|increasing|larger) (?:\\w{3,12} ){0,2}(?:mets|metastases|lesions|nodules|disease|adenopathy|nodes)|(?:病灶|肿瘤|转移灶)(?:较前)?(?:增大|增多)|crecimiento de (?:las? )?(?:lesion|metastasis)\\w{0,2}",
);

const SETTLED = words(
  "stable|shrink\\w{0,3}|smaller|resolved|gone|respon\\w{2,4}|benign|resected|removed|resectable|indeterminate",
);

function lastAfter(note: Note, pattern: RegExp, treatedAt: number): Span | undefined {
  return note.find(pattern).findLast((span) => {
    const end = { start: span.end - 1, end: span.end };
    if (span.start < treatedAt || !note.affirms(span) || !note.affirms(end)) return false;
    if (note.context.has(end, "suspected", "hypothetical")) return false;
    return !SETTLED.test(note.slice(note.around(span, 0, 20)));
  });
}

/** Deposits that are told of as new after a treatment are a relapse, though nobody calls them one. */
export function findNewDisease(note: Note, treatedAt: number): Span | undefined {
  return lastAfter(note, APPEARS, treatedAt);
}

/** Growth that is told of after a treatment. Before any, it is only how the cancer came to light. */
export function findWorsening(note: Note, treatedAt: number): Span | undefined {
  return lastAfter(note, WORSENS, treatedAt);
}

/** From 5%, the bound of a remission (European LeukemiaNet, Blood 2022). */
const SHARE = "(?<![\\d.<≤]|< |under |less than )(?:[5-9]|[1-9]\\d)(?:\\.\\d)? ?%";
const MANY_BLASTS = words(
  `${SHARE} (?:\\w{4,10} )?(?:lympho|myelo)?blast[oa]?s|blast[oa]?s:? (?:(?:are|now|at|of|up to) ){0,2}${SHARE}|原始细胞占?${SHARE}`,
);
const AT_DIAGNOSIS = words(
  "diagnos\\w{2,3}|dx|present(?:ed|ation)|initial(?:ly)?|baseline|originally|was|were|had|from",
);
const REMISSION = words(
  "(?<!(?:no|not in|without|never) (?:an? )?)(?:cr[1-3ih]?(?![ :=]{0,2}\\d)|remission)|remision|完全缓解",
);

/** Blasts that are counted after a remission are a relapse, though nobody calls them one. */
export function findBlastRelapse(note: Note, wasInRemission: boolean): Span | undefined {
  const since = note.findAffirmed(REMISSION).at(-1)?.end ?? (wasInRemission ? 0 : Infinity);
  return note
    .findAffirmed(MANY_BLASTS)
    .find((span) => span.start >= since && !AT_DIAGNOSIS.test(note.slice(note.around(span, 20, 20))));
}

const LONG_AGO = words(
  "in (?:19|20)\\d\\d|(?:19|20)\\d\\d(?=[ ,.)])|(?:years?|yrs?|(?:[6-9]|[1-3]\\d) months) ago|hace \\w{1,5} anos|术后\\d{1,2}年",
);

/** Metastases in a later sentence than a local treatment that lies years back. */
export function findLateSpread(note: Note, treatments: readonly Span[], spread: readonly Span[]): Span | undefined {
  const past = treatments.map((span) => note.sentenceOf(span)).find((sentence) => LONG_AGO.test(note.slice(sentence)));
  return past && spread.every(({ start }) => start >= past.end) ? spread[0] : undefined;
}
