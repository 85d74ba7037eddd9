import type { Concept, Mention } from "../../domain/library/vocabulary.js";
import type { Note } from "../note/note.js";
import { cancerOfSite, type SiteMention } from "../note/sites.js";
import { cover, gap, overlapping, type Span, widen, words } from "../note/wording.js";
import type { Candidate } from "./cancer-weights.js";
import { areCompatible } from "./primary-cancer.js";

const TISSUE = "(?:biops(?:y|ies|ied)|bx|tissue(?: diagnosis)?|histolog\\w{1,6}|path(?:ology)?|cytology|needle)";

/** "no biopsy has been done", "never biopsied", "biopsy is booked", "sin biopsia" */
const NO_TISSUE = words(
  `(?:no|not|never|without|before|awaiting|pending|declin\\w{2,3}|refus\\w{2,3}|\\w{2,4}n't)(?: (?:yet|been|had|have|has|a|any|the|getting|doing|done|for|prior|confirmed|by|on)){0,4} ${TISSUE}`,
  `(?<!(?:final|repeat|re|surgical)[ -])${TISSUE}(?: (?:is|has|was|still|results?|are)){0,2} (?:pending|awaited|planned|booked|scheduled|not (?:yet )?(?:been )?(?:done|back|taken|performed|obtained)|non-?diagnostic|inconclusive|next week)`,
  "(?:nobody|no one) has (?:biopsied|sampled)|never (?:been )?sampled|un-?biopsied|unconfirmed|not (?:yet )?(?:been )?(?:confirmed|proven|sampled)|(?:skip|forgo) (?:the )?biopsy",
  "sin (?:biopsia|histologia|confirmacion|anatomia)|no (?:se ha )?biopsiad[oa]|(?:pendiente de|no hay) biopsia|biopsia pendiente",
  "[未无](?:行|做|取|经|有)?(?:穿刺|活检|病理)",
);

const TISSUE_PROOF = words(
  `(?<!(?:no|not|not yet) )${TISSUE}(?: \\w{1,12}){0,4}?[ -](?:proven|confirm\\w{0,3}|show\\w{0,3}|reveal\\w{0,3}|positive)`,
  `${TISSUE}(?::| is| was| came back(?: as)?) (?:\\w{3,16} ){0,2}(?:\\w{0,8}carcinoma|adeno|squamous|malignant|cancer)`,
  "biopsia (?:confirma|muestra)|病理(?:证实|确诊|示|提示)",
);

/** A finding that raises the question of cancer. */
const WARNING_SIGN = words(
  "mass(?:es)?|lumps?|nodules?|lesions?|tumou?rs?|lymphadenopathy|(?:enlarged|enlarging|firm|hard) (?:\\w{3,16} ){0,2}nodes?|mole",
  "(?:pi|bi|li|ti|lung)-?rads|psa|ca[ -]?(?:125|19-9)|(?:rectal|postmenopausal) bleeding|(?:painless|gross) ha?ematuria|painless jaundice|ha?emoptysis",
  "blasts|m[ -](?:spike|protein)|paraprotein|masa|nodulo|tumoracion|bulto|rectorragia|肿块|结节|占位|肿物|包块|便血",
);

export function lacksTissue(note: Note): boolean {
  return note.find(NO_TISSUE).some((match) => note.concernsCase(match)) && !hasTissueProof(note);
}

export function hasTissueProof(note: Note): boolean {
  return findTissueProof(note) !== undefined;
}

/** "biopsy showed no malignancy", "biopsy shows benign tissue" */
const NO_CANCER = words(
  "no|not|negative|benign|normal|inflammat\\w{3}|non-?diagnostic|insufficient|atypi\\w{1,3}|benigno|良性",
);
const MALIGNANT = words("\\w{0,8}carcinoma|adeno|cancer|\\w{3,12}oma|malignan(?:t|cy)");

function findTissueProof(note: Note): Span | undefined {
  return note.findAffirmed(TISSUE_PROOF).find((proof) => {
    const result = note.after(proof, 30).split(/[,;]/)[0] ?? "";
    const [clear, malignant] = [NO_CANCER.exec(result), MALIGNANT.exec(result)];
    const isSaid = MALIGNANT.test(proof.text) || /proven|confirm/.test(proof.text);
    return NO_CANCER.test(proof.text)
      ? false
      : isSaid || !clear || (malignant !== null && malignant.index < clear.index);
  });
}

/** The words on tissue, or else the diagnosis as it was stated or suspected. */
export function citeConfirmation(note: Note, confirmed: boolean, diagnosis: Span | null): void {
  const tissue = confirmed ? findTissueProof(note) : note.find(NO_TISSUE)[0];
  const stated = diagnosis && (confirmed ? diagnosis : note.context.withCue(diagnosis, "suspected"));
  note.trail.cite("confirmed", tissue ?? stated ?? undefined);
}

export function hasWarningSign(note: Note): boolean {
  return note.findAffirmed(WARNING_SIGN).length > 0;
}

/** Diagnosed by imaging (LI-RADS 5, AASLD 2023) or by examination, as a rule without a biopsy. */
const DIAGNOSED_WITHOUT_TISSUE = words("li-?rads[ -]?5|lr-5|bclc|retinoblastoma|(?:uveal|choroidal) melanoma|dipg");

/** A stated diagnosis counts, unless it is only ever called suspected, or there is no tissue. */
export function isConfirmed(note: Note, cancer: Concept, candidates: readonly Candidate[]): boolean {
  const own = candidates.filter(({ concept }) => areCompatible(concept.id, cancer.id, note.vocabulary));
  if (own.every(({ isSuspected }) => isSuspected)) return false;
  if (DIAGNOSED_WITHOUT_TISSUE.test(note.folded)) return true;
  // With a stage or a past treatment, a missing biopsy is that of a new lesion.
  return !lacksTissue(note) || own.some(({ isPast }) => isPast) || ESTABLISHED.test(note.folded);
}

const ESTABLISHED = words(
  "(?:stage|figo) [i1-4]\\w{0,4}|s/p|known|progress\\w{2,3}|recurren\\w{1,2}|relaps\\w{1,3}|resected",
);

/** The cancer of the organ beside a warning sign, for a note that names none. */
export function cancerToRuleOut(note: Note, sites: readonly SiteMention[]): Mention | null {
  for (const sign of note.findAffirmed(WARNING_SIGN)) {
    const [nearest] = overlapping(sites, widen(sign, 30))
      .filter((mention) => note.affirms(mention))
      .sort((first, second) => gap(first, sign) - gap(second, sign));
    const cancer = nearest && cancerOfSite(nearest.site, note.vocabulary);
    if (cancer) return { concept: cancer, ...cover(nearest, sign) };
  }
  return null;
}
