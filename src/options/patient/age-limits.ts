import type { Check } from "../../applicability/check.js";

const WHO = String.raw`\b(?:patients|women|men|adults|children|infants|those)(?: who are| aged?)?`;
const YEARS = String.raw`(\d{1,2})(?: years?\b|(?=[ ,.:]|$)(?! ?(?:months?|weeks?|days?|kg|cm|mm|to|and \d)\b|\.\d))`;

/** `Patients over 70`, `women aged 65 years or older`, `children younger than 3 years`. */
const LIMIT = new RegExp(
  `${WHO} (?:(over|above|older than|≥|>)|(?:under|below|younger than|≤|<))(?: age| the age of)? ?${YEARS}` +
    String.raw`|${WHO} (\d{1,2}) years (?:or|and) (?:(older|over)|younger|under)`,
  "gi",
);

/** Holds the one age limit that a text sets against the patient. A text with several compares groups, and sets none. */
export function checkAgeLimit(words: string, age: number | null, otherwise: "conflict" | "unlikely"): Check[] {
  const [limit, other] = words.matchAll(LIMIT);
  if (!limit || other || age === null) return [];
  const [requires, above, before, after, older] = limit;
  const years = Number(before ?? after);
  const isLower = Boolean(above ?? older);
  // Being over 18, or under 75, sets nobody apart.
  const within = (isLower ? years >= 60 : years <= 10) ? "match" : "neutral";
  const verdict = (isLower ? age >= years : age <= years) ? within : otherwise;
  const found = `this patient is ${age}`;
  return [{ aspect: "qualifier", verdict, requires: requires.toLowerCase(), found }];
}
