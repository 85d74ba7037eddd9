import { isTargeted } from "../../options/patient/merit.js";
import { isOpen } from "../../options/patient/ruled-out.js";
import { ENOUGH_PASSED, type Graded, PASSAGES_KEPT, type Ranking } from "../ranking.js";
import { MOST_LESSER } from "./authority.js";

const targets = ({ option }: Graded): boolean => option !== undefined && isTargeted(option);

/**
 * For a patient, labels, articles and curated records come after the guidelines, and only where those leave a gap:
 * they give too little, or nothing for an alteration that the patient has.
 */
export async function filledIn(
  ranking: Ranking,
  hasAlteration: boolean,
  rankLesser: () => Promise<Ranking>,
): Promise<Ranking> {
  const { passed, ruledOut } = ranking;
  const isShort = passed.length < ENOUGH_PASSED;
  if (!isShort && (!hasAlteration || passed.some(targets))) return ranking;
  const lesser = await rankLesser();
  if (passed.length === 0) return { ...lesser, ruledOut: [...ruledOut, ...lesser.ruledOut] };
  const added = lesser.passed
    .filter(
      ({ option }) => !option || (isOpen(option, ruledOut) && !passed.some((own) => own.option?.key === option.key)),
    )
    .filter((graded) => isShort || targets(graded))
    .slice(0, Math.min(MOST_LESSER, Math.max(1, PASSAGES_KEPT - passed.length)));
  return { ...ranking, passed: [...passed.slice(0, PASSAGES_KEPT - added.length), ...added] };
}
