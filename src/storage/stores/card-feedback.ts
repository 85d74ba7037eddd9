import type { Kysely } from "kysely";
import type { CardFeedback, CardFeedbackStore } from "../../domain/stores/card-feedback.js";
import type { Tables } from "./tables.js";

export class SqlCardFeedbackStore implements CardFeedbackStore {
  constructor(private readonly db: Kysely<Tables>) {}

  async add(id: string, { createdAt, ...feedback }: CardFeedback): Promise<boolean> {
    const added = await this.db
      .insertInto("card_feedback")
      .values({ id, ...feedback, created_at: createdAt, patient_id: null })
      .onConflict((conflict) => conflict.doNothing())
      .returning("id")
      .execute();
    return added.length > 0;
  }

  latest(limit: number): Promise<CardFeedback[]> {
    return this.db
      .selectFrom("card_feedback")
      .select(["card", "service", "outcome", "reason", "comment", "account", "created_at as createdAt"])
      .$narrowType<Pick<CardFeedback, "outcome">>()
      .orderBy("created_at", "desc")
      .orderBy("id")
      .limit(limit)
      .execute();
  }

  async deleteBefore(time: string): Promise<number> {
    const deleted = await this.db.deleteFrom("card_feedback").where("created_at", "<", time).returning("id").execute();
    return deleted.length;
  }
}
