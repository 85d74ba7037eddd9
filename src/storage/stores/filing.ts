import type { Kysely } from "kysely";
import type { Consultation } from "../../domain/consultation/consultation.js";
import type { Tables } from "./tables.js";

export async function fileSummary(db: Kysely<Tables>, consultation: Consultation): Promise<void> {
  const { id, review, routing, confidence, milliseconds = null } = consultation;
  const { age, sex, cancer, confirmed, stage, otherStage } = consultation.case.actual ?? consultation.case;
  const hasEmergency = consultation.alerts.some(({ severity }) => severity === "emergency");
  await db
    .insertInto("summaries")
    .values({
      consultation_id: id,
      facts: JSON.stringify({ age, sex, cancer, confirmed, stage, otherStage, hasEmergency }),
      reasons: JSON.stringify(review?.reasons ?? []),
      tier: routing.tier,
      confidence,
      milliseconds,
    })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

async function passageIdOf(db: Kysely<Tables>, evidence: Consultation["evidence"][number]): Promise<number> {
  const { documentVersion, documentId, headings, text, title, source } = evidence;
  const passage = { version: documentVersion, document_id: documentId, headings: JSON.stringify(headings), text };
  const known = await db
    .selectFrom("served_passages")
    .select("id")
    .where((where) => where.and(passage))
    .executeTakeFirst();
  if (known) return known.id;
  const added = db.insertInto("served_passages").values({ ...passage, title, source });
  return (await added.returning("id").executeTakeFirstOrThrow()).id;
}

/** Replaces what was filed of the consultation's evidence before. */
export async function fileServings(db: Kysely<Tables>, consultation: Consultation): Promise<void> {
  const { id, createdAt, evidence } = consultation;
  const answer = JSON.stringify(consultation.answer);
  await db.deleteFrom("servings").where("consultation_id", "=", id).execute();
  for (const passage of evidence) {
    await db
      .insertInto("servings")
      .values({
        consultation_id: id,
        evidence: passage.id,
        passage_id: await passageIdOf(db, passage),
        cited: Number(answer.includes(JSON.stringify(passage.id))),
        created_at: createdAt,
      })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}
