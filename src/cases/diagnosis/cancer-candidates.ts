import type { Note } from "../note/note.js";
import { cancerOfSite, type SiteMention } from "../note/sites.js";
import { closing, gap, opening, overlapping, type Span, words } from "../note/wording.js";
import { inItsGonad, inItsOrgan, inTheStomach, repeatsAnOcularMelanoma } from "./cancer-placing.js";
import { type Candidate, isNamedAsOrigin, WEIGHTS, weigh } from "./cancer-weights.js";
import { findHistologies, type Histology, subtypeAt } from "./histology.js";

/** "liver tumor" and "brain tumors" say where a mass is, and not what it is. */
const LOOSE_WORD = closing("tumou?rs?|mass(?:es)?|lesions?|neoplasms?|肿瘤");

/** "lung metastases", "mets to the liver", "rectal bleeding", "bone scan": the organ is not offered as the primary. */
const AFTER_A_BYSTANDER = opening(
  " ?(?:(?:and|or|y|/|\\+) ?\\w{3,12} |(?:is )?(?:full of|has|shows|\\w{4,9}ed (?:by|with)) (?:multiple )?)?(?:mets?|metasta\\w{2,4}|secondaries|nodules|lesions|function|bleeding|scan|mri|ct|exam|disease|embol\\w{1,3}|invasion|margins?|clear|normal|转移)",
);
const BEFORE_A_BYSTANDER = closing(
  "(?:mets?|metasta\\w{2,4}|spread|invading|invasion|into|abutting)(?: (?:to|in|of|a|en))? (?:the )?",
);

/** How far apart, in characters, an organ and a histology may be stated. */
const PIECING_DISTANCE = 250;

export function findCandidates(note: Note, sites: readonly SiteMention[]): Candidate[] {
  const named = note
    .mentionsOf("cancer")
    .filter((mention) => note.affirms(mention) && !AFTER_A_BYSTANDER_NAME.test(note.after(mention, 14)))
    .map((mention) => {
      const looseness = LOOSE_WORD.test(note.slice(mention)) && isOnlyAnOrgan(mention, sites) ? WEIGHTS.looseWord : 0;
      return weigh(note, mention, mention.concept, WEIGHTS.named + looseness);
    });
  const pieced = unplacedHistologies(note).flatMap((histology) => piece(note, histology, sites));
  const described = describedCancers(note);
  const origins = sites.flatMap((mention) => asOrigin(note, mention));
  const placed = named
    .filter((candidate) => !repeatsAnOcularMelanoma(note, candidate, named))
    .map((candidate) => inItsGonad(note, inItsOrgan(note, candidate, named), sites))
    .map((candidate) => inTheStomach(note, candidate, sites));
  return [...placed, ...pieced, ...origins, ...described].sort((first, second) => first.start - second.start);
}

/** Findings that are a diagnosis in themselves. LI-RADS 5 is hepatocellular carcinoma (AASLD 2023). */
const DESCRIPTIONS: [id: string, pattern: RegExp][] = [
  ["hepatocellular-carcinoma", words("li-?rads[ -]?5|lr-5")],
  [
    "cancer-of-unknown-primary",
    words(
      "no (?:obvious |clear |identifiable )?primary|primary (?:was |has )?not (?:been )?(?:found|identified)|(?:cannot|can't) find (?:a|the) primary|sin (?:tumor )?primario|未(?:找到|发现|见)原发灶",
    ),
  ],
];

function describedCancers(note: Note): Candidate[] {
  return DESCRIPTIONS.flatMap(([id, pattern]) => {
    const concept = note.vocabulary.get(id);
    const [span] = note.find(pattern).filter((match) => note.concernsCase(match));
    return concept && span ? [weigh(note, span, concept, WEIGHTS.pieced)] : [];
  });
}

/** "colon cancer screening", "breast cancer gene" */
const AFTER_A_BYSTANDER_NAME = opening(" (?:screening|clinic|centre|center|gene)");

/** "metastasis from the breast", "bladder primary". The "of" of "metastases of the liver" names no origin. */
function asOrigin(note: Note, mention: SiteMention): Candidate[] {
  const own = cancerOfSite(mention.site, note.vocabulary);
  if (!own || !note.affirms(mention) || note.mentionsIn(mention, "cancer").length > 0) return [];
  if (!isNamedAsOrigin(note, mention) || / of (?:the )?$/.test(note.before(mention, 8))) return [];
  // The organ of a cancer that is named beside it adds nothing: "GIST, gastric primary".
  const isExplained = note.mentionsIn(note.around(mention, 60), "cancer").length > 0;
  return [weigh(note, mention, own, isExplained ? -WEIGHTS.origin : WEIGHTS.pieced)];
}

function isOnlyAnOrgan(mention: Span, sites: readonly SiteMention[]): boolean {
  const [site] = overlapping(sites, mention);
  return site !== undefined && mention.end - site.end <= " neoplasms".length;
}

function unplacedHistologies(note: Note): Histology[] {
  const isPartOfAName = (histology: Span) => note.mentionsIn(note.around(histology, 1), "cancer").length > 0;
  return findHistologies(note).filter((histology) => note.affirms(histology) && !isPartOfAName(histology));
}

/** The cancer that a histology makes with the likeliest organ near it. */
function piece(note: Note, histology: Histology, sites: readonly SiteMention[]): Candidate[] {
  const isSpecific = histology.name !== "carcinoma";
  const range = isSpecific
    ? { start: histology.start - PIECING_DISTANCE, end: histology.end + PIECING_DISTANCE / 2 }
    : note.around(histology, 45);
  const cost = (mention: SiteMention) => gap(mention, histology) + (mention.site.distant ? 40 : 0);
  const [nearest] = overlapping(sites, range)
    .filter((mention) => mention.site.cancer !== null && mayBePrimary(note, mention))
    .sort((first, second) => cost(first) - cost(second));
  const own = nearest && cancerOfSite(nearest.site, note.vocabulary);
  if (!nearest || !own) return [];
  const concept = subtypeAt(nearest.site, histology.name, note.vocabulary) ?? own;
  // A cancer that is named outright, with its own histology beside it, outranks an organ that happens to be near.
  const isExplained = note.mentionsIn(note.around(histology, 60), "cancer").length > 0;
  const doubt =
    (nearest.site.distant ? WEIGHTS.siteOfSpread : 0) + (isExplained || !isSpecific ? WEIGHTS.siteOfSpread : 0);
  return [{ ...weigh(note, histology, concept, WEIGHTS.pieced + doubt), organ: nearest }];
}

function mayBePrimary(note: Note, mention: SiteMention): boolean {
  if (!note.affirms(mention) || note.context.has(mention, "history")) return false;
  if (note.mentionsIn(mention, "cancer", "procedure", "qualifier").some(({ concept }) => concept.kind !== "procedure"))
    return false;
  return !AFTER_A_BYSTANDER.test(note.after(mention, 30)) && !BEFORE_A_BYSTANDER.test(note.before(mention, 24));
}
