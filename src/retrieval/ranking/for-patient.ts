import { conflictIn } from "../../applicability/check.js";
import { fitScore } from "../../applicability/fit.js";
import type { StoredChunk } from "../../domain/library/document.js";
import type { Vocabulary } from "../../domain/library/vocabulary.js";
import { isRecord, supportsUse } from "../../options/offers/records.js";
import { optionsIn } from "../../options/patient/for-patient.js";
import { resistedDrugs } from "../../options/patient/resistance.js";
import { isOpen, ruledOutDrugs } from "../../options/patient/ruled-out.js";
import { therapyNamedBy } from "../../options/therapies/therapy-names.js";
import { stanceWording } from "../../options/wording.js";
import { matterOf } from "../labels/matters.js";
import { withBackground } from "../narrowing/background.js";
import { sectionsFor } from "../narrowing/narrowing.js";
import { setAside } from "../narrowing/set-aside.js";
import { staleness, standingAmong } from "../narrowing/standing.js";
import { drugsForOtherVariants } from "../narrowing/variant-sections.js";
import type { Attempt, Ranking } from "../ranking.js";
import { recall } from "../recall/recall.js";
import { outdatedDocuments } from "../shelf.js";
import { sourceStanding } from "./authority.js";
import { bestOf } from "./contenders.js";

/** Deep enough to score every passage of the applicable sections, in all but the largest libraries. */
const RECALLED = 600;

/** How many go on to have their options read, and how many of those may be kept. */
const READ = 120;
const SHORTLISTED = 24;

/**
 * Beside an option's merit of up to about 4. Within the right sections every passage is on topic, so the encoders only
 * break ties. These weights and those of the files beside this one were tuned on `bench/cases`.
 */
const WEIGHTS = { similarity: 0.7, outdated: 0.8, source: 2, aboutOthers: 0.5 };

/** The drug that a chunk's section is headed by, if by one alone. */
function drugOf({ headings }: StoredChunk, vocabulary: Vocabulary): string | null {
  const [only, other] = therapyNamedBy(headings.at(-1) ?? "", vocabulary)?.concepts ?? [];
  return only?.kind === "drug" && !other ? only.id : null;
}

/** Passages on what to do for this patient. Applicability steers recall: sections that conflict are never searched. */
export async function rankForPatient(attempt: Attempt): Promise<Ranking> {
  const { store, shelf, fit, rerank } = attempt;
  const { vocabulary } = fit;
  const sections = await sectionsFor(shelf, fit, store);
  // A label's other sections report trials and harms, and offer nothing.
  const searched = sections
    .filter(
      (section) => shelf.documents.get(section.documentId)?.kind !== "label" || matterOf(section) === "indications",
    )
    .filter(({ checks }) => !conflictIn(checks.filter(({ otherVariant }) => !otherVariant)));
  const open = new Map(searched.map((section) => [section.id, section]));
  const recalled = await recall(attempt, { ...shelf.scope, sectionIds: [...open.keys()] }, RECALLED);
  const similarity = new Map(recalled.map((found) => [found.chunk.id, found.similarity]));
  const chunks = recalled.map(({ chunk }) => chunk).filter((chunk) => !isRecord(chunk) || supportsUse(chunk));
  const newestYear = Math.max(0, ...chunks.map(({ citedYear }) => citedYear ?? 0));
  const outdated = outdatedDocuments(shelf);
  const standingOf = sourceStanding(shelf);
  const headingChecks = (chunk: StoredChunk) => open.get(chunk.sectionId)?.checks ?? [];
  const statedFit = (chunk: StoredChunk): number => {
    const own = fit.ofText(chunk.about, headingChecks(chunk));
    return fitScore([...headingChecks(chunk), ...own]) - (conflictIn(own) ? WEIGHTS.aboutOthers : 0);
  };
  const relevance = (chunk: StoredChunk): number =>
    (open.get(chunk.sectionId)?.standing ?? 0) -
    (outdated.has(chunk.documentId) ? WEIGHTS.outdated : 0) +
    WEIGHTS.source * standingOf(chunk) +
    WEIGHTS.similarity * (similarity.get(chunk.id) ?? 0);

  const likeliest = chunks
    .map((chunk) => ({
      chunk,
      prior: relevance(chunk) + statedFit(chunk) - staleness(chunk, newestYear),
    }))
    .sort((a, b) => b.prior - a.prior)
    .slice(0, READ)
    .map(({ chunk }) => chunk);
  const read = (await withBackground(likeliest, sections, { store, vocabulary })).map(({ chunk, background }) => ({
    chunk,
    background,
    drug: drugOf(chunk, vocabulary),
    headings: headingChecks(chunk),
    options: optionsIn({ ...chunk, background }, fit),
  }));
  const ruledOut = [
    ...ruledOutDrugs(read, vocabulary),
    ...resistedDrugs(chunks, fit),
    ...drugsForOtherVariants(sections, vocabulary),
  ];
  const withdrawals = chunks.filter(
    (chunk) => stanceWording("withdrawn").test(chunk.text) && drugOf(chunk, vocabulary),
  );

  const candidates = read.flatMap(({ chunk, background, options }) => {
    const option = options.find((own) => isOpen(own, ruledOut));
    if (!option || withdrawals.some(({ sectionId }) => sectionId === chunk.sectionId)) return [];
    const score =
      option.merit +
      relevance(chunk) +
      standingAmong(option, chunk, read, vocabulary) -
      staleness(chunk, newestYear, option);
    return [{ chunk, background, option, merit: option.merit, score }];
  });
  const ranked = candidates.sort((a, b) => b.score - a.score);
  // Where the subtype's own section answers best, what is said of the wider cancer is about the other subtypes.
  // The chapters on relapse are mostly for all of them.
  const own = ranked.filter(({ chunk }) => open.get(chunk.sectionId)?.isOwnSubtype);
  const shortlist = (own[0] === ranked[0] && !fit.facts.recurrent ? own : ranked).slice(0, SHORTLISTED);
  const passed = await bestOf(shortlist, (some) => rerank(some.map(({ chunk }) => chunk)));
  const considered = read.flatMap(({ options }) => options);
  const offered = passed.map(({ option }) => option);
  return { passed, ruledOut, ...setAside(sections, considered, offered, fit) };
}
