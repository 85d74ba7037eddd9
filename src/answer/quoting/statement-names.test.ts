import { expect, it } from "vitest";
import { terminology } from "../../../test/support/cases.js";
import type { Evidence } from "../../domain/library/evidence.js";
import { namesOf } from "./statement-names.js";

function statement(heading: string, text: string) {
  const passage = { title: "Nausea", headings: [heading], text } as Evidence;
  return { passage, claims: [{ start: 0, end: text.length }], context: [] };
}

it("tells statements under one heading apart, but never by a drug that failed", () => {
  const statements = [
    statement("Antiemetics", "Olanzapine is effective."),
    statement("Antiemetics", "In the INVENTED trial, 70% were free of nausea."),
    statement("Antiemetics", "Gabapentin failed to help."),
    statement("Assessment", "Ask at each visit."),
  ];
  expect(namesOf(statements, terminology.core)).toEqual([
    "Antiemetics: Olanzapine",
    "Antiemetics: INVENTED",
    "Antiemetics",
    "Nausea, assessment",
  ]);
});
