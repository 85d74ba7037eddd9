import { expect, it } from "vitest";
import { factsOf, vocabulary } from "../../test/support/cases.js";
import type { RedactedText } from "../domain/case/redacted-text.js";
import { readCase } from "./read-case.js";
import { seemsAnotherPatient } from "./same-patient.js";

const EARLIER = factsOf("58M, stage III colon cancer, resected");

it.each([
  ["And second line?", false],
  ["Correction: he is 68 years old", false],
  ["45F with stage IV melanoma. First line?", true],
  ["71M with stage IV melanoma. First line?", true],
])("the turn %j seems another patient: %s", (turn, expected) => {
  expect(seemsAnotherPatient(EARLIER, readCase(turn as RedactedText, EARLIER, vocabulary))).toBe(expected);
});
