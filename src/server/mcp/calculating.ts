import { z } from "zod";
import { LONGEST_CASE } from "../../app/case-text.js";
import { OncoAgentError } from "../../domain/errors.js";
import type { ToolField } from "../../domain/tools/tools.js";
import { CALCULATORS } from "../../tools/calculators/catalogue.js";
import { fieldsOf } from "../../tools/calculators/inputs.js";
import { MEDICINE_CHECKS } from "../../tools/medicines/checks.js";
import { toolResultShape } from "../../tools/shapes.js";
import { alertsShape } from "./shapes.js";
import { defineTool, type McpTool } from "./tool.js";

/** `weight (kg, lb)`, `sex (female | male)`, `dialysis? (yes | no)` */
function fieldText({ name, type, units, choices, optional, hint }: ToolField): string {
  const values = type === "yesNo" ? "yes | no" : (choices?.join(" | ") ?? (units?.join(", ") || hint));
  return `${name}${optional ? "?" : ""}${values ? ` (${values})` : ""}`;
}

/** No panel is offered, since a panel's result may need a clinician's review. */
export function calculateTool(): McpTool {
  const checks = [...MEDICINE_CHECKS.map(({ name }) => name), "site-interactions", "emergencies"];
  const fields = new Map(CALCULATORS.map((calculator) => [calculator.name, fieldsOf(calculator)]));
  const catalogue = CALCULATORS.map(
    ({ name, title }) => `- ${name}: ${title}. ${fields.get(name)?.map(fieldText).join("; ")}`,
  );
  const description = [
    "Runs a clinical calculator or a safety check. Code computes the result, and nothing is stored. Give `inputs`, or a",
    "case in `text` to read them from, or both. Never guess an input: the result names any that is missing.",
    `The checks take \`text\` alone: ${checks.join(", ")}. site-interactions needs a table that the site imported.`,
    "The calculators, with their inputs (? marks an optional one, and a bare number is in the first unit):",
  ];

  return defineTool(
    {
      name: "calculate",
      title: "Calculate, or check medicines",
      description: [description.join(" "), ...catalogue].join("\n"),
      input: z.strictObject({
        tool: z.enum([...fields.keys(), ...checks]),
        inputs: z
          .record(z.string(), z.union([z.string(), z.number(), z.boolean()]))
          .optional()
          .describe('By name, with units: { "weight": "154 lb", "height": "170 cm" }'),
        text: z.string().max(LONGEST_CASE).optional().describe("A case. An input takes the place of what it says"),
      }),
      output: toolResultShape.omit({ state: true, askedByModel: true, panel: true }).extend({ alerts: alertsShape }),
    },
    ({ tool, inputs = {}, text }, { desk }) => {
      const names = fields.get(tool)?.map(({ name }) => name);
      // A calculator's own message would repeat the unknown name.
      if (names && Object.keys(inputs).some((name) => !names.includes(name)))
        throw new OncoAgentError("invalid_argument", `${tool} takes only these inputs: ${names.join(", ")}.`);
      const typed = Object.entries(inputs).map(([name, value]) => [name, String(value)]);
      return desk.runTool(tool, { inputs: Object.fromEntries(typed), text });
    },
  );
}
