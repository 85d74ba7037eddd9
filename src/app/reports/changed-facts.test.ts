import { expect, it } from "vitest";
import { threadOf } from "../../../test/support/cases.js";
import { COLON, LUNG } from "../../../test/support/invented-patients.js";
import type { Alert } from "../../domain/case/alerts.js";
import type { RedactedText } from "../../domain/case/redacted-text.js";
import { changedFacts } from "./changed-facts.js";
import { Labels } from "./labels.js";

const labels = new Labels();
const turnOf = (...texts: [string, ...string[]]) => ({
  case: { ...threadOf(...texts), text: "" as RedactedText },
  alerts: [],
});

it.each([
  [LUNG, "She now has brain metastases. First line?", { name: "Brain metastases", was: "not stated", now: "yes" }],
  [LUNG, "Now ECOG 3. First line?", { name: "ECOG", now: "3" }],
  [LUNG, "She progressed on osimertinib. What next?", { name: "Osimertinib", now: "progressed on it" }],
  [COLON, "Now with liver metastases. First line?", { name: "Stage", was: "III", now: "IV" }],
])("%s, and then %j, has changed", (first, second, fact) => {
  const thread = [turnOf(first), turnOf(first, second)] as const;
  expect(changedFacts(thread[0], thread, labels)).toEqual({
    turn: 2,
    facts: expect.arrayContaining([expect.objectContaining(fact)]),
  });
  expect(changedFacts(thread[1], thread, labels)).toBeNull();
});

it.each([
  [LUNG, "And second line?"],
  [LUNG, "What are the side effects of osimertinib?"],
  [COLON, "What if it were stage II?"],
])("%s, and then %j, has not", (first, second) => {
  expect(changedFacts(turnOf(first), [turnOf(first), turnOf(first, second)], labels)).toBeNull();
});

it("counts a major finding that only a later turn brought", () => {
  const alerts = [{ title: "Capecitabine and warfarin", severity: "major" }] as Alert[];
  const later = { ...turnOf(COLON, "He takes Coumadin."), alerts };
  expect(changedFacts(turnOf(COLON), [later], labels)?.facts).toEqual([
    { name: "Capecitabine and warfarin", was: "no alert", now: "major" },
  ]);
  expect(changedFacts({ ...turnOf(COLON), alerts }, [later], labels)).toBeNull();
});
