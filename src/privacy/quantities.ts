import { anyOf, pattern, type Surroundings } from "./recogniser.js";

const UNIT =
  anyOf(`mg, mcg, µg, ug, g, kg, ng, pg, ml, dl, mm, cm, c?gy, m?iu, u, units?, mmol, copies, cells, mci, mbq,
  fractions?, fx, cycles?, doses?, days?, weeks?, wks?, months?, years?, hours?, times, patients, pts, cases, ganglios`);
const COUNTED = anyOf(`nodes?, lns?, slns?, cores?, biopsies, samples, specimens, margins, lesions, sites, bottles,
  cultures, criteria, positive, pos, negative, neg, involved, pain, strength, power, murmur, hla, match, rule, tab(?:let)?s?`);

/** " mg", "%", " nodes", " sentinel lymph nodes". */
const UNIT_AFTER = pattern(
  "i",
)`^(?: ?%|[ -]?${UNIT}\b|/[mµu]?[lm]| (?:sentinel |axillary |lymph ){0,2}${COUNTED}\b|[次个枚分]|拷贝)`;

const MEASURE = anyOf(`days?, d, cycles?, weeks?, exons?, codons?, hpv, levels?, stations?, segments?, grades?,
  doses?, gleason, score, ratio, risk, tit(?:er|re), nodes, platelets?, plts?, wbc, anc, load, [dr]na, afp, b?hcg, psa, cea, ca[- ]?(?:125|19-9|15-3)`);

/** "days ", "exons ", "platelets were ". */
const MEASURE_BEFORE = pattern("i")`\b${MEASURE}(?: of| is| was| were)?:? ?$`;

/** Whether a number that looks like an identifier measures something: "days 1/8/15", "2/12 nodes". */
export function isQuantity({ before, after }: Surroundings): boolean {
  return UNIT_AFTER.test(after) || MEASURE_BEFORE.test(before);
}

export function hasUnit({ after }: Surroundings): boolean {
  return UNIT_AFTER.test(after);
}
