import { z } from "zod";
import type { Alert } from "../../domain/case/alerts.js";
import { statementsOf } from "../../domain/consultation/answer.js";
import type { Consultation } from "../../domain/consultation/consultation.js";
import { alertsShape, passageOf, passageShape } from "./shapes.js";
import type { ModelDesk } from "./tool.js";

const MEDICINES_WITHHELD =
  "Medicine findings are withheld with the draft, so their absence here means nothing: the calculate tool checks medicines.";
const HELD =
  "The draft is held until a clinician signs it off in OncoAgent, and none of it can be shown. Tell the user so, and do not " +
  `answer in its place. Read the outcome later with get_consultation. ${MEDICINES_WITHHELD}`;

export const outcomeShape = z.object({
  consultation: z.string().describe("Its id, for get_consultation"),
  patient: z.string().describe("The thread's id, for a follow-up"),
  status: z.enum(["answered", "needs_review", "declined"]),
  alerts: alertsShape,
  message: z.string().describe("What to tell the user about this outcome"),
  case: z
    .object({
      text: z.string().describe("This turn, without its identifiers"),
      cancer: z.object({ name: z.string() }).nullable(),
      stage: z.string().nullable(),
      biomarkers: z.array(z.object({ name: z.string(), status: z.string(), variant: z.string().nullish() })),
    })
    .describe("As it was read. If a fact is wrong, correct it in a follow-up"),
  answer: z
    .object({
      report: z.string().describe("The whole answer, with its warnings, references and sign-off"),
      recommendations: z.array(z.object({ name: z.string(), text: z.string(), citations: z.array(z.string()) })),
      passages: z.array(passageShape).describe("Those that it cites"),
    })
    .nullable()
    .describe("Null unless the status is answered"),
});

/** Any other alert may name the options of a draft. */
function saysNothingOfDraft({ kind, options }: Alert): boolean {
  return kind === "emergency" || (kind === "check_failed" && options.length === 0);
}

function citedIn({ answer, evidence }: Consultation): Consultation["evidence"] {
  const said = answer ? [...answer.recommendations, ...statementsOf(answer)] : [];
  const cited = new Set(said.flatMap((words) => ("citations" in words ? words.citations : [])));
  return evidence.filter(({ id }) => cited.has(id));
}

/**
 * A model would repeat a draft as if it were an answer. So of one that is held or was rejected it gets no option, passage,
 * calculation, reason for review or reviewer's comment, since each may name a treatment.
 */
export async function outcomeOf(consultation: Consultation, desk: ModelDesk): Promise<z.input<typeof outcomeShape>> {
  const { id, patient, status, alerts, answer, declined, notice } = consultation;
  const known = { consultation: id, patient, status, case: consultation.case };
  if (status === "answered" && answer) {
    const { text: report } = await desk.report(id);
    const passages = citedIn(consultation).map(passageOf);
    return { ...known, alerts, message: notice, answer: { report, recommendations: answer.recommendations, passages } };
  }
  if (declined && declined.code !== "rejected") return { ...known, alerts, message: declined.message, answer: null };
  const message = declined ? `${declined.message} ${MEDICINES_WITHHELD}` : HELD;
  return { ...known, alerts: alerts.filter(saysNothingOfDraft), message, answer: null };
}
