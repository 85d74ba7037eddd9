import type { CaseFacts, Therapy } from "../domain/case/case-facts.js";
import { citeConfirmation, lacksTissue } from "./diagnosis/confirmation.js";
import { isCorrection } from "./note/correction.js";
import type { Note } from "./note/note.js";
import type { SiteMention } from "./note/sites.js";
import { fold, words } from "./note/wording.js";
import { metastasisQualifier } from "./qualifiers.js";
import { RECURRENCE, RESECTED } from "./treatment/course.js";
import { isSystemic, isUntreated, PROGRESSION } from "./treatment/therapies.js";

/** These deny that a therapy was ever given, with or without an apology. "No more FOLFOX" does not. */
const NEVER_GIVEN = words("never (?:had|received|got|started|took|been on)|nunca (?:recibio|tomo)|从未");
const IN_ITS_PLACE = words("(?:had|got|received|was) (?:[\\w/+-]{1,20} ){1,3}(?:instead of|rather than)");
const HAS_STOPPED = words("any ?more|any longer|no longer|no more|currently|now|since");
const PROVED_BENIGN = words(
  "(?:biopsy|to be|were|are|was|is) (?:(?:just|all|only|an?|simple|was|is|showed) ){0,2}(?:benign|cysts?|ha?emangiomas?|granulomas?)",
);

/** The earlier facts, less those that this turn takes back. What the turn puts in their place is read as usual. */
export function withoutRetracted(note: Note, sites: readonly SiteMention[], earlier: CaseFacts): CaseFacts {
  const corrects = isCorrection(note);
  const changes = {
    ...(corrects || NEVER_GIVEN.test(note.folded) || IN_ITS_PLACE.test(note.folded) ? course(note, earlier) : {}),
    ...(corrects || PROVED_BENIGN.test(note.folded) ? spread(note, sites, earlier) : {}),
  };
  const kept = { ...earlier, ...changes };
  if (corrects && earlier.confirmed && lacksTissue(note) && !earlier.priorTherapy && earlier.resection !== "resected") {
    citeConfirmation(note, false, null);
    kept.confirmed = false;
  }
  return JSON.stringify(kept) === JSON.stringify(earlier) ? earlier : { ...kept, setting: null };
}

function course(note: Note, earlier: CaseFacts): Partial<CaseFacts> {
  const { vocabulary } = note;
  const denies = (pattern: RegExp) =>
    isCorrection(note) && note.find(pattern).some((span) => note.context.has(span, "negated"));
  const hasNotProgressed = denies(PROGRESSION);
  const wasNeverTreated = isCorrection(note) && isUntreated(note);
  const therapies = earlier.therapies
    .flatMap((therapy) => corrected(note, therapy, earlier))
    .filter(({ id, status }) => !(wasNeverTreated && status !== "planned" && isSystemic(id, vocabulary)))
    .map(
      (therapy): Therapy =>
        hasNotProgressed && therapy.status === "progressed" ? { ...therapy, status: "received" } : therapy,
    );
  const lost = (test: (therapy: Therapy) => boolean) => earlier.therapies.some(test) && !therapies.some(test);
  const hasRelapsed = earlier.sources.some(({ fact, words }) => fact === "recurrent" && RECURRENCE.test(fold(words)));
  const hasNotFailed = hasNotProgressed || lost(({ status }) => status === "progressed");
  const deniesSurgery =
    denies(RESECTED) ||
    lost(({ id }) => vocabulary.isA(id, "surgery")) ||
    note.mentions.some((mention) => mention.concept.id === "surgery" && note.context.has(mention, "negated"));
  return {
    therapies,
    priorTherapy: earlier.priorTherapy && !wasNeverTreated && !lost(({ id }) => isSystemic(id, vocabulary)),
    recurrent: earlier.recurrent && (hasRelapsed ? !denies(RECURRENCE) : !hasNotFailed),
    resection: earlier.resection === "resected" && deniesSurgery ? null : earlier.resection,
  };
}

/** "She never had chemo" covers the FOLFOX. In "it was FOLFIRI, not FOLFOX", the one takes the other's outcome. */
function corrected(note: Note, therapy: Therapy, earlier: CaseFacts): Therapy[] {
  const named = note.mentionsOf("drug", "drugClass", "regimen", "procedure");
  // "He has not progressed on FOLFOX" denies the progression alone.
  const denial = named.find(
    (mention) =>
      note.vocabulary.isA(therapy.id, mention.concept.id) &&
      note.context.has(mention, "negated") &&
      !PROGRESSION.test(note.before(mention, 24)) &&
      !HAS_STOPPED.test(note.slice(note.around(mention, 20))),
  );
  if (!denial) return [therapy];
  const meant = note
    .mentionsIn(note.around(denial, 30), denial.concept.kind)
    .find(
      (mention) =>
        !note.context.has(mention, "negated", "hypothetical", "planned") &&
        !earlier.therapies.some(({ id }) => id === mention.concept.id),
    );
  if (!meant || therapy.status !== "progressed") return [];
  note.trail.cite(`therapy ${meant.concept.id}`, meant);
  return [{ id: meant.concept.id, name: meant.concept.name, status: therapy.status }];
}

/** A stage that rested on metastases goes with the last of them. A stated one stays until it is restated. */
function spread(note: Note, sites: readonly SiteMention[], earlier: CaseFacts): Partial<CaseFacts> {
  const cleared = sites
    .filter((site) => note.context.has(site, "negated") || PROVED_BENIGN.test(note.slice(note.around(site, 0, 45))))
    .map(metastasisQualifier);
  const qualifiers = earlier.qualifiers.filter((id) => !cleared.includes(id));
  const isClear = qualifiers.length < earlier.qualifiers.length && !qualifiers.some((id) => id.endsWith("-metastases"));
  return isClear && !earlier.stageStated ? { qualifiers, metastatic: false, stage: null } : { qualifiers };
}
