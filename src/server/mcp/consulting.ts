import { z } from "zod";
import { LONGEST_CASE } from "../../app/case-text.js";
import { AUDIENCES } from "../../domain/consultation/audience.js";
import { alertHeading } from "../../domain/tools/tool-text.js";
import { outcomeOf, outcomeShape } from "./outcome.js";
import { defineTool, type McpTool } from "./tool.js";

export function consultTool(): McpTool {
  return defineTool(
    {
      name: "consult",
      title: "Consult on an oncology case",
      description:
        "Answers an oncology case or question from this site's guidelines, with a checked citation behind every claim. " +
        "It removes identifiers, and stores the rest in a patient thread. Tell the user of any alert first. A complex or " +
        "doubtful case is held for a clinician (needs_review), and one that the guidelines do not cover is declined. " +
        "Neither has an answer.",
      annotations: { readOnlyHint: false, destructiveHint: false, idempotentHint: false },
      input: z.strictObject({
        text: z
          .string()
          .max(LONGEST_CASE)
          .describe("The case and the question: cancer, stage, biomarkers, earlier therapy, medicines and labs"),
        patient: z
          .string()
          .max(64)
          .optional()
          .describe("To follow up, the `patient` of an earlier result, such as PT-7K2Q. Then give only what is new"),
        audience: z.enum(AUDIENCES).optional().describe("Whom the answer is for. By default a clinician"),
      }),
      output: outcomeShape,
    },
    async (asking, { desk, signal, tell }) => {
      const consultation = await desk.ask(asking, {
        signal,
        onStep: ({ label }) => tell(label),
        onAlerts: (alerts) => tell(alerts.map(alertHeading).join("; ")),
      });
      return outcomeOf(consultation, desk);
    },
  );
}

export function outcomeTool(): McpTool {
  return defineTool(
    {
      name: "get_consultation",
      title: "Read a consultation's outcome",
      description:
        "Gives an earlier consultation as it stands now: still held, released by a clinician, or declined. " +
        "A review may take hours, so call it when the user asks, and do not poll.",
      input: z.strictObject({ consultation: z.string().max(64).describe("The `consultation` that consult gave") }),
      output: outcomeShape,
    },
    async ({ consultation }, { desk }) => outcomeOf(await desk.consultation(consultation), desk),
  );
}
