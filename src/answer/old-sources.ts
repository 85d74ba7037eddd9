import type { Answer } from "../domain/consultation/answer.js";
import { isOld } from "../domain/library/authority.js";
import type { Evidence } from "../domain/library/evidence.js";
import { counted } from "../domain/text/wording.js";

/** One warning for each cited source that is older than the limit. */
export function oldSourceWarnings(
  { recommendations }: Answer,
  evidence: readonly Evidence[],
  oldAfterYears: number,
  now = Date.now(),
): string[] {
  const cited = evidence.filter(({ id }) => recommendations.some(({ citations }) => citations.includes(id)));
  const old = cited.filter(({ date, sample }) => !sample && isOld(date, oldAfterYears, now));
  const sourceOf = ({ title, date }: Evidence): string => `"${title}" (${date})`;
  return Array.from(new Set(old.map(sourceOf)), (source) => {
    const ids = old.filter((passage) => sourceOf(passage) === source).map(({ id }) => id);
    return `${source} is over ${counted(oldAfterYears, "year")} old [${ids.join(", ")}]. Check that it still holds.`;
  });
}
