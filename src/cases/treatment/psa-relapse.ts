import type { Therapy } from "../../domain/case/case-facts.js";
import type { Claim } from "../note/claim.js";
import type { Note } from "../note/note.js";
import { closing, type Span, words } from "../note/wording.js";

const RISING_PSA = words(
  "rising psa|psa (?:[\\w.]{1,6} ){0,5}(?:rising|rose|risen|climbing|doubling|progression)|psa (?:is |now )?up (?:to|from)|psa en ascenso|(?:ascenso|elevacion) del? psa|psa(?:持续|进行性)?(?:升高|上升)",
  "psa[^;\\n]{1,24}?doubling time|psa-?dt",
);

const LEVEL = "\\d{1,4}(?:\\.\\d{1,2})?";
const ARROW = " ?(?:-{0,2}>|→|to|,? ?then) ?";
/** "PSA 1.9 > 3.8 > 7.5" */
const PSA_SERIES = words(
  `psa:? (?:from )?(?:${LEVEL}${ARROW}){0,5}(?<previous>${LEVEL})${ARROW}(?<last>${LEVEL})(?!\\.\\d)`,
);

function findRisingPsa(note: Note): Span | undefined {
  const series = note.findAffirmed(PSA_SERIES).filter(({ groups }) => Number(groups.last) > Number(groups.previous));
  return [...note.findAffirmed(RISING_PSA), ...series]
    .filter((span) => !note.context.has(span, "hypothetical"))
    .sort((first, second) => first.start - second.start)
    .at(-1);
}

const SINCE = closing(
  "(?:after|since|following|post|despite|(?<!(?:now|started|then|put) )on|tras)[ -](?:\\w{1,10} )?",
);

/** A rise that is told of before the treatment is only how the cancer came to light. */
function follows(note: Note, rise: Span, therapies: readonly Therapy[], ...kinds: string[]): boolean {
  return therapies.some(({ id, status }) => {
    if (status === "planned" || !kinds.some((kind) => note.vocabulary.isA(id, kind))) return false;
    const [first] = note.mentions.filter(({ concept }) => concept.id === id);
    if (!first || first.start < rise.start) return true;
    return first.start < note.sentenceOf(rise).end && SINCE.test(note.before(first, 24));
  });
}

/** A PSA that rises after prostatectomy, radiation or castration. */
export function findPsaRelapse(note: Note, therapies: readonly Therapy[]): Span | undefined {
  const rise = findRisingPsa(note);
  const treatments = ["prostatectomy", "radiation-therapy", "androgen-deprivation"];
  return rise && follows(note, rise, therapies, ...treatments) ? rise : undefined;
}

const CASTRATE = words(
  "castrate (?:levels?(?: of)? )?(?:testosterone|t)|testosterone(?: is| remains| level)? (?:castrate|< ?[1-5]0|[1-4]?\\d(?![.\\d])(?! ?nmol))|testosterona (?:en (?:rango|niveles) de castracion|< ?[1-5]0)|去势水平",
);
/** From 150 ng/dL, as the EMBARK trial had it (Freedland et al., N Engl J Med 2023). */
const NOT_CASTRATE = words(
  "(?:normal|recovered) testosterone|testosteron[ea](?: is| has| level| of| now){0,2}:? (?:normal|recovered|recuperada|1[5-9]\\d|[2-9]\\d\\d)",
);

/** A relapse after a course of castration has ended is not a resistance to it. */
const STOPPED = words("stopped|off|completed|finished|recovered|intermittent|ago|(?:19|20)\\d\\d");
const IS_ON = closing("(?<!started )(?:on|despite) (?:continuous )?");

/** A PSA that rises at castrate testosterone is resistance (Prostate Cancer Working Group 3, J Clin Oncol 2016). */
export function responseToCastration(note: Note, therapies: readonly Therapy[]): Claim[] {
  const isCastration = (id: string) => note.vocabulary.isA(id, "androgen-deprivation");
  const rise = findRisingPsa(note);
  const [[castrate], [normal]] = [note.findAffirmed(CASTRATE), note.findAffirmed(NOT_CASTRATE)];
  if (normal && !castrate) return findPsaRelapse(note, therapies) ? [{ id: "hormone-sensitive", spans: [normal] }] : [];
  const isStopped = STOPPED.test(note.folded);
  const failed = therapies.find(({ id, status }) => status === "progressed" && isCastration(id));
  if (failed && !isStopped) return [{ id: "castration-resistant", bases: [`therapy ${failed.id}`] }];
  if (!rise) return [];
  if (castrate) return [{ id: "castration-resistant", spans: [rise, castrate] }];
  const current = note.mentions.find(
    (mention) => isCastration(mention.concept.id) && note.affirms(mention) && IS_ON.test(note.before(mention, 28)),
  );
  return current && !isStopped && follows(note, rise, therapies, "androgen-deprivation")
    ? [{ id: "castration-resistant", spans: [current, rise] }]
    : [];
}
