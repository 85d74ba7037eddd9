import { isCancel, select, text } from "@clack/prompts";
import type { OncoAgent } from "../../app/types/public.js";
import type { Consultation } from "../../domain/consultation/consultation.js";

/** Asks for a decision on a draft that is on the screen. Null where it is left for later, which is the default. */
export async function askForDecision(agent: OncoAgent, draft: Consultation): Promise<Consultation | null> {
  const output = process.stderr;
  const choice = await select({
    message: "Your decision on this draft",
    output,
    options: [
      { value: "later", label: "Leave it in the review queue" },
      ...(agent.reviews.mayApprove(draft) ? [{ value: "approve", label: "Approve and release it" } as const] : []),
      { value: "reject", label: "Reject it" },
    ] as const,
  });
  if (isCancel(choice) || choice === "later") return null;
  const comment = await text({ message: "Comment (optional)", output });
  return isCancel(comment) ? null : agent.reviews[choice](draft.id, { comment });
}
