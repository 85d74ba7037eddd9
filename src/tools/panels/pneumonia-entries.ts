import type { ToolInput, ToolResult } from "../../domain/tools/tools.js";
import type { Trust } from "../../domain/tools/trust.js";
import { fieldsOf } from "../calculators/inputs.js";
import { inputsFor } from "../entries/calculator-entry.js";
import { type Entry, listingOf, type ToolRequest } from "../entries/entry.js";
import type { ToolSettings } from "../http/settings.js";
import { antibiogramMember } from "./antibiogram.js";
import { callMember } from "./calling.js";
import { imagingServiceMember, typedImagingMember } from "./imaging.js";
import type { Member, Panel } from "./panel.js";
import { panelEntry, refusalOf } from "./panel-entry.js";
import { pneumoniaPanel, rulesMember } from "./pneumonia.js";
import { FILM_FINDINGS } from "./pneumonia-fields.js";
import { chancesText } from "./wording.js";

type Said = Pick<ToolResult, "status" | "summary" | "state" | "cautions">;

async function alone(panel: Panel, member: Member, inputs: readonly ToolInput[], request: ToolRequest): Promise<Said> {
  const { tool, absent, notes } = member;
  if (absent) return { status: "needs_input", summary: `${tool.title}: no answer. ${notes.join(" ")}` };
  const { answer, failure } = await callMember(member, inputs, request);
  const { state, probabilities = [] } = answer;
  if (failure) return { status: "failed", summary: failure, state };
  const summary = `${tool.title}: ${chancesText(panel.classes, probabilities)}.`;
  return { status: "ok", summary, state, cautions: [...notes, ...panel.cautions] };
}

/** A member is listed with its own health, and can be tried alone on the fields that it `reads`. */
function memberEntry(
  panel: Panel,
  memberOn: (inputs: readonly ToolInput[]) => Member,
  reads: (field: string) => boolean,
): Entry {
  const { tool } = memberOn([]);
  const { name, title, source } = tool;
  const fields = Object.fromEntries(Object.entries(panel.fields).filter(([field]) => reads(field)));
  return {
    listing: { ...listingOf(tool), fields: fieldsOf({ fields }) },
    async report(request) {
      const inputs = inputsFor({ name, fields }, request);
      const said = refusalOf({ title, fields }, inputs) ?? (await alone(panel, memberOn(inputs), inputs, request));
      return { result: { tool: name, title, source, value: null, inputs, ...said }, alerts: [], flags: [] };
    },
  };
}

export function pneumoniaEntries(settings: ToolSettings, trust: Trust): Entry[] {
  const panel = pneumoniaPanel(settings);
  const { imaging, antibiogram } = settings.pneumonia ?? {};
  const isOfFilm = (field: string) => field in FILM_FINDINGS;
  return [
    panelEntry(panel, trust),
    memberEntry(panel, rulesMember, (field) => !isOfFilm(field) && field !== "imaging"),
    memberEntry(panel, typedImagingMember, (field) => field === "imaging" || field === "poorFilm"),
    ...(imaging ? [memberEntry(panel, (inputs) => imagingServiceMember(imaging, inputs), isOfFilm)] : []),
    memberEntry(
      panel,
      () => antibiogramMember(antibiogram),
      () => false,
    ),
  ];
}
