import type { CaseFacts } from "../domain/case/case-facts.js";

/** Whether a turn seems to be about somebody else than the thread's patient. A corrected age alone does not. */
export function seemsAnotherPatient(earlier: CaseFacts | null, now: CaseFacts): boolean {
  if (!earlier) return false;
  const differs = <Value>(before: Value | null | undefined, after: Value | null | undefined): boolean =>
    Boolean(before) && before !== after;
  return (
    differs(earlier.sex, now.sex) || (differs(earlier.age, now.age) && differs(earlier.cancer?.id, now.cancer?.id))
  );
}
