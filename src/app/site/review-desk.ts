import type { Actor } from "../../domain/access/access.js";
import { OncoAgentError } from "../../domain/errors.js";
import type { Rights } from "../access/rights.js";
import { hasWords } from "../case-text.js";
import type { Home } from "../home.js";
import type { Desk } from "../types/desk.js";
import type { Views } from "./views.js";

export function reviewDesk(
  home: Home,
  rights: Rights,
  views: Views,
): Pick<Desk, "held" | "approve" | "reject" | "edit"> {
  /** Every reviewer had a held case in the queue, so one who comes too late may learn who decided it. */
  async function reviewerOf(attempted: string, id: string): Promise<Actor> {
    const actor = await rights.withRole(attempted, ["reviewer"]);
    const stored = await home.stores.consultations.get(id.trim().toLowerCase());
    if (!stored?.review) await rights.toConsultation(attempted, "read", id);
    return actor;
  }

  /** A draft for facts that no longer hold is released only by one who has seen the latest of them. */
  async function checkFacts(actor: Actor, id: string, confirmedTurn: number | undefined): Promise<void> {
    const { may, changedSince } = await views.consultation(actor, await home.reviews(actor).get(id));
    if (!may.approve || !changedSince || changedSince.turn === confirmedTurn) return;
    throw new OncoAgentError(
      "facts_changed",
      `Later turns, up to turn ${changedSince.turn}, changed the facts of this draft. Read what changed, and confirm it to release the draft.`,
    );
  }

  return {
    async held() {
      await rights.withRole("held", ["reviewer"]);
      return views.held();
    },

    async approve(id, comment, confirmedTurn) {
      const actor = await reviewerOf("approve", id);
      await checkFacts(actor, id, confirmedTurn);
      return views.consultation(actor, await home.reviews(actor).decide(id, "approved", comment));
    },

    async reject(id, reason) {
      const actor = await reviewerOf("reject", id);
      if (!hasWords(reason ?? "")) throw new OncoAgentError("invalid_argument", "Give a reason for the rejection.");
      return views.consultation(actor, await home.reviews(actor).decide(id, "rejected", reason));
    },

    async edit(id, edit, comment, confirmedTurn) {
      const actor = await reviewerOf("edit", id);
      await checkFacts(actor, id, confirmedTurn);
      const result = await home.reviews(actor).edit(id, edit, comment);
      if (!Array.isArray(result)) return { released: true, consultation: await views.consultation(actor, result) };
      return {
        released: false,
        objections: result.map(({ subject, problem, detail = null }) => ({ subject, problem, detail })),
      };
    },
  };
}
