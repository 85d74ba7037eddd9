import { expect, it } from "vitest";
import type { CardFeedback } from "../../src/domain/stores/card-feedback.js";
import type { Stores } from "../../src/storage/stores/stores.js";
import { NOON } from "../fixtures/homes/records.js";

export function cardFeedbackStoreContract(open: () => Promise<Stores>): void {
  it("takes each feedback once, lists the latest first, and deletes the old", async () => {
    const { cardFeedback } = await open();
    const card = { card: "card", service: "order-sign", reason: null, comment: null, account: "(records)" };
    const first: CardFeedback = { ...card, outcome: "accepted", createdAt: NOON };
    const later: CardFeedback = { ...card, outcome: "overridden", createdAt: "2025-03-14T12:00:00.000Z" };
    const added = [
      await cardFeedback.add("a", first),
      await cardFeedback.add("a", later),
      await cardFeedback.add("b", later),
    ];
    expect(added).toEqual([true, false, true]);
    expect([await cardFeedback.latest(9), await cardFeedback.latest(1)]).toEqual([[later, first], [later]]);
    expect([await cardFeedback.deleteBefore(later.createdAt), await cardFeedback.latest(9)]).toEqual([1, [later]]);
  });
}
