import type { Answer } from "../domain/answer.js";
import type { Consultation } from "../domain/consultation.js";
import type { Evidence } from "../domain/evidence.js";

/** `National Cancer Institute. Colon Cancer Treatment: Stage III > Surgery. Updated 2025-02-12. https://…` */
export function referenceTo({ publisher, title, headings, date, source }: Evidence): string {
  const place = headings.length > 0 ? `${title}: ${headings.join(" > ")}` : title;
  return [publisher, place, date ? `Updated ${date}` : "Undated", source].filter(Boolean).join(". ");
}

/** The specialist names only passage ids. The references are written here, from the stored evidence. */
export function referencesOf(answer: Answer, evidence: readonly Evidence[]): Consultation["references"] {
  const cited = new Set(answer.recommendations.flatMap(({ citations }) => citations));
  return evidence.filter(({ id }) => cited.has(id)).map((passage) => ({ id: passage.id, text: referenceTo(passage) }));
}
