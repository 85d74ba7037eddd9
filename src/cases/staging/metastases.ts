import type { Concept } from "../../domain/library/vocabulary.js";
import type { Note } from "../note/note.js";
import { arisesIn, loadSites, type SiteMention } from "../note/sites.js";
import { closing, findAll, opening, overlapping, type Span, words } from "../note/wording.js";

/** What a note says of distant spread. */
export interface Spread {
  /** `stated` in so many words, `implied` by lesions in another organ, or denied in words or by TNM. */
  finding: "stated" | "implied" | "denied" | "M0" | null;
  /** The words that tell of it. */
  spans: Span[];
  sites: SiteMention[];
}

const METASTASIS = words(
  "(?:oligo)?metasta(?:s[ie]s|tic|si[sz]ed|sic[oa]s?)|mets|(?<=(?:liver|bone|brain|lung|adrenal|solitary|single) )met|mtx(?= (?:hep|ose|pul))",
  "secondaries|carcinomatosis|leptomeningeal|spread to|(?:widely|has) spread|disseminated(?! intravascular)|(?:widespread|diffuse|extensive|multifocal) (?:osseous|bony|skeletal) disease|(?:mibg|pet|psma|scan|uptake)(?: [\\w-]{1,10}){0,5} multiple bones|bone scan (?:is )?positive|positive bone scan|distant (?:disease|spread|recurrence|relapse)",
  "malignant (?:pleural|pericardial) effusion|extensive[ -](?:stage|disease)|(?:inrg|stage) ms?|转移|广泛期",
);

/** The M of TNM, alone or glued to the N: "cM1b", "T3N1M0". */
const M_CATEGORY = /(?:(?<=n[0-3x][a-c]?)|(?<![a-z0-9]))[cp]?m(?<category>[01])[a-d]?(?![a-z0-9])/;

/** "mCRPC", "mNSCLC", "MBC", "ES-SCLC": a cancer's name that says it has spread. */
const METASTATIC_SHORTHAND = /^(?:m(?:nsclc|crc|crpc|[hc]spc|bc|tnbc|rcc|uc|pdac|pc|gc)|e[sd][ -]?sclc|sclc,? e[sd])$/;

/** "met colon ca" */
const MET_FOR_METASTATIC = closing("met\\.? ");

const NODES =
  "(?:lymph[ -])?nod(?:e|es|al)|lns?|sln|axill(?:a|ary)|sentinel|neck|in[ -]transit|satellite|regional|ganglio\\w{0,5}|淋巴结";

/** "nodal mets", "metastatic carcinoma in 2 of 14 axillary nodes" */
const AFTER_NODES = closing(`(?:${NODES})(?: (?:with|shows?|showed|positive for|biopsy|contains?|micro))*[ :-]{0,2}`);
const BEFORE_NODES = opening(
  `(?: [a-z]{2,16}){0,3}? (?:to|in|involving|en|a)(?: [\\w/-]{1,14}){0,5}? (?:${NODES})`,
  ` (?:\\w{3,16} )?(?:${NODES})`,
);
const DISTANT = words("distant|non-?regional|widespread|visceral|a distancia|远处");

/** Plural, since a single lesion may be anything. */
const DEPOSITS = words(
  "(?<=peritoneal |pleural |omental )disease|lesions|nodules|masses|tumou?rs|deposits|implants|caking|involved|involvement|lesiones|nodulos|implantes",
);
const RECURRENCE_IN = words("recurr(?:ed|ence|ent)|relapsed?|progress(?:ed|ion|ing)|recaida|recidiva");
const INNOCENT = words(
  "benign|cysts?|cystic|ha?emangiomas?|granulomas?|stable|unchanged|tiny|subcentimet\\w{2}|non-?specific|inflammatory",
);

/** What ends the list of organs beside a word for spread. */
const LIST_END = /;| but | no | without | sin /;

export function readSpread(
  note: Note,
  cancer: Concept | null,
  sites: readonly SiteMention[],
  newDisease?: Span,
): Spread {
  const organs = sites.filter((mention) => mayHoldMetastases(note, mention) && !isThePrimary(note, mention, cancer));
  const otherOrgans = organs.filter(({ site }) => !cancer || !arisesIn(cancer.id, site, note.vocabulary));
  const named = spreadWords(note).filter((span) => note.concernsCase(span));
  const stated = named.filter((span) => isPresent(note, span) && !isNodal(note, span, otherOrgans));
  const involved = [
    ...[...stated, ...note.findAffirmed(STAGE_FOUR)].flatMap((span) => organsBeside(note, span, organs, 70)),
    ...deposits(note).flatMap((span) => organsBeside(note, span, otherOrgans, 24)),
    ...(newDisease ? overlapping(otherOrgans, newDisease) : []),
    ...otherOrgans.filter((organ) => isSampled(note, organ, cancer)),
    ...(note.findAffirmed(TRACED).length > 0 ? otherOrgans.slice(0, 1) : []),
  ];
  const found = [...new Map(involved.map((mention) => [mention.site.id, mention])).values()];
  if (stated.length > 0) return { finding: "stated", spans: stated, sites: found };
  const denial = denialOf(note, named);
  // "No mets" at diagnosis does not deny a later recurrence in the liver, and neither does the M0 of that time.
  const recurs = note.findAffirmed(RECURRENCE_IN).some((span) => organsBeside(note, span, otherOrgans, 24).length > 0);
  if (denial && !recurs && !(newDisease && overlapping(otherOrgans, newDisease).length > 0))
    return { finding: denial, spans: [], sites: [] };
  return { finding: found.length > 0 ? "implied" : null, spans: found, sites: found };
}

function mayHoldMetastases(note: Note, mention: SiteMention): boolean {
  if (!mention.site.distant || !isPresent(note, mention) || note.context.has(mention, "history", "otherDisease"))
    return false;
  return note.mentionsIn(mention, "cancer").every((name) => note.slice(name).endsWith("s"));
}

const ONE_MASS = opening(" (?:mass|tumou?r)");

/** The lung of "lung mass with liver mets", in a lung cancer. */
function isThePrimary(note: Note, mention: SiteMention, cancer: Concept | null): boolean {
  return (
    cancer !== null && arisesIn(cancer.id, mention.site, note.vocabulary) && ONE_MASS.test(note.after(mention, 10))
  );
}

function deposits(note: Note): Span[] {
  return [...note.find(DEPOSITS), ...note.find(RECURRENCE_IN)].filter(
    (span) => isPresent(note, span) && !INNOCENT.test(note.slice(note.around(span, 40))),
  );
}

/** "No brain metastases" leaves the other organs open. */
function denialOf(note: Note, named: readonly Span[]): "M0" | "denied" | null {
  if (categories(note, "0").length > 0) return "M0";
  const isGeneral = (span: Span) => !note.mentionsIn(span, "qualifier").length && !isNodal(note, span, []);
  return named.some((span) => note.context.has(span, "negated") && isGeneral(span)) ? "denied" : null;
}

const STAGE_FOUR = words("stage (?:iv|4)[a-c]?");

/** A biopsy from another organ, traced to the primary: "adenocarcinoma matching the colon cancer". */
const TRACED = words(
  "(?:match(?:ing|es)|identical to|consistent with) (?:the|his|her)(?: \\w{3,12}){0,3} (?:cancer|primary|core|tumou?r|melanoma)",
);

const A_SAMPLE = opening(" (?:biopsy|bx|core)(?::| shows| showed| confirms| confirmed)");

/** "Liver biopsy: small cell carcinoma, lung primary." */
function isSampled(note: Note, organ: Span, cancer: Concept | null): boolean {
  if (!cancer || !A_SAMPLE.test(note.after(organ, 20))) return false;
  const result = { start: organ.end, end: note.around(organ, 60).end };
  const isOfAnOrgan = loadSites().some((site) => arisesIn(cancer.id, site, note.vocabulary));
  return isOfAnOrgan && note.mentionsIn(result, "cancer").some((mention) => isPresent(note, mention));
}

function isPresent(note: Note, span: Span): boolean {
  return note.affirms(span) && !note.context.has(span, "suspected");
}

function categories(note: Note, category: "0" | "1"): Span[] {
  return note.find(M_CATEGORY).filter((match) => match.groups.category === category && note.concernsCase(match));
}

function spreadWords(note: Note): Span[] {
  const abbreviated = note
    .mentionsOf("cancer")
    .filter(
      (mention) =>
        MET_FOR_METASTATIC.test(note.before(mention, 12)) && !note.text.startsWith("MET ", mention.start - 4),
    );
  const shorthand = note.mentionsOf("cancer").filter((mention) => METASTATIC_SHORTHAND.test(note.slice(mention)));
  // "leptomeningeal disease". One that holds a word for spread is judged by that word.
  const byAnotherName = note
    .mentionsOf("qualifier")
    .filter(
      (mention) =>
        mention.concept.id.endsWith("-metastases") && !METASTASIS.test(note.slice(note.around(mention, 0, 24))),
    );
  return [...note.find(METASTASIS), ...categories(note, "1"), ...shorthand, ...abbreviated, ...byAnotherName];
}

function isNodal(note: Note, span: Span, organs: readonly SiteMention[]): boolean {
  if (!AFTER_NODES.test(note.before(span, 40)) && !BEFORE_NODES.test(note.after(span, 80))) return false;
  const near = note.around(span, 40);
  const isDistant = findAll(DISTANT, note.slice(near)).some(({ start, end }) =>
    note.affirms({ start: near.start + start, end: near.start + end }),
  );
  return !isDistant && organsBeside(note, span, organs, 40).length === 0;
}

function organsBeside(note: Note, span: Span, organs: readonly SiteMention[], reach: number): SiteMention[] {
  const before = note.before(span, Math.min(reach, 45));
  const after = note.after(span, reach);
  const start = span.start - before.length + (findAll(LIST_END, before).at(-1)?.end ?? 0);
  const end = span.end + (LIST_END.exec(after)?.index ?? after.length);
  return overlapping(organs, { start, end }).filter((organ) => !A_TEST.test(note.after(organ, 12)));
}

/** "brain MRI", "liver function" */
const A_TEST = opening(" (?:mri|ct|scan|imaging|function|tests|enzymes|marrow|health|primary)");
