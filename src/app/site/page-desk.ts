import { hasCode, OncoAgentError } from "../../domain/errors.js";
import { pageCount, pagePicture } from "../../library/reading/page-picture.js";
import type { Rights } from "../access/rights.js";
import type { Sightings } from "../access/sightings.js";
import type { Home } from "../home.js";
import type { Desk } from "../types/desk.js";

/** A reader's fault is a clause about the file, which holds no word of a case. */
function notDrawn(error: unknown): never {
  if (!(error instanceof Error) || !hasCode(error, "unreadable_file")) throw error;
  if (error.message.startsWith("it has no page")) throw new OncoAgentError("unknown_page", "There is no such page.");
  throw new OncoAgentError("page_unavailable", `The PDF cannot be drawn: ${error.message.split(";")[0]}.`);
}

/** A PDF is reached through a consultation that it served, so one that was removed stays open to those readers alone. */
export function pageDesk(home: Home, rights: Rights, sightings: Sightings): Pick<Desk, "pageCount" | "page"> {
  async function original(attempted: string, id: string, evidence: string): Promise<Uint8Array> {
    const { actor, thread, stored } = await rights.toConsultation(attempted, "read", id);
    const passage = stored.evidence.find((one) => one.id === evidence);
    if (!passage?.regions?.length) throw new OncoAgentError("unknown_page", "That is no passage of a PDF.");
    const bytes = await home.stores.originals.read(passage.documentVersion);
    if (!bytes) {
      const message = "The server's copy of this PDF is missing or damaged. An admin can add the same file again.";
      throw new OncoAgentError("page_unavailable", message);
    }
    const detail = { part: "page", evidence: passage.id };
    await sightings.note(actor, "consultation.seen", thread, { subject: stored.id, detail });
    return bytes;
  }

  return {
    pageCount: async (id, evidence) => pageCount(await original("pageCount", id, evidence)).catch(notDrawn),
    page: async (id, evidence, page, width) =>
      pagePicture(await original("page", id, evidence), page, { ...(width && { width }) }).catch(notDrawn),
  };
}
