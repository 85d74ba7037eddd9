import type { Alert } from "../../domain/case/alerts.js";
import type { Consultation } from "../../domain/consultation/consultation.js";
import { counted } from "../../domain/text/wording.js";
import { alertHeading, inputText } from "../../domain/tools/tool-text.js";
import type { PanelResult, PanelTool, ToolResult } from "../../domain/tools/tools.js";
import { chancesText } from "../../tools/panels/wording.js";
import { styled, wrapped } from "../shell/terminal.js";

export function alertText(alert: Alert): string {
  const { severity, text, options, words, source } = alert;
  const basis = [
    options.length > 0 && `Options: ${options.join("; ")}.`,
    words.length > 0 && `Read from: ${words.map((read) => `“${read}”`).join(", ")}.`,
    `Source: ${source}`,
  ];
  const colour = severity === "emergency" || severity === "major" ? "red" : "yellow";
  return [
    styled(colour, styled("bold", wrapped(alertHeading(alert)))),
    wrapped(text, "  "),
    styled("dim", wrapped(basis.filter(Boolean).join(" "), "  ")),
  ].join("\n");
}

const UNANSWERED: Record<Exclude<PanelTool["status"], "answered">, string> = {
  failed: "failed",
  not_called: "not called, since the others were enough",
  no_input: "not called",
  not_set_up: "not set up",
};

function panelLines({ classes, tools, policy }: PanelResult): string[] {
  const training = policy.trainedOn.map(({ source, episodes }) => `${source} (${counted(episodes, "case")})`);
  return [
    ...tools.flatMap(({ title, status, probabilities, weight, notes }) => {
      const answer =
        status === "answered"
          ? `weight ${weight?.toFixed(2)}; ${chancesText(classes, probabilities ?? [])}`
          : UNANSWERED[status];
      return [wrapped(`${title}: ${answer}.`, "    "), ...notes.map((note) => styled("dim", wrapped(note, "      ")))];
    }),
    styled("dim", wrapped(`Policy ${policy.version}, trained on: ${training.join(", ") || "nothing"}.`, "    ")),
  ];
}

export function resultText({
  summary,
  status,
  inputs = [],
  missing = [],
  cautions = [],
  value,
  source,
  panel,
}: ToolResult): string {
  const below = (text: string): string => wrapped(text, "    ");
  return [
    wrapped(summary, "  - "),
    ...(panel ? panelLines(panel) : []),
    ...cautions.map((caution) => styled("yellow", below(caution))),
    ...(status === "partial" ? [below(`Not given: ${missing.join("; ")}.`)] : []),
    ...(inputs.length > 0 ? [styled("dim", below(inputs.map(inputText).join("; ")))] : []),
    ...(typeof value === "number" ? [styled("dim", below(`Source: ${source}`))] : []),
  ].join("\n");
}

export function toolSection({ toolResults }: Pick<Consultation, "toolResults">): string[] {
  return toolResults.length > 0
    ? [[styled("bold", "Calculations and checks"), ...toolResults.map(resultText)].join("\n")]
    : [];
}
