import { toolEntries } from "../../src/app/tools/toolbox.js";
import { readChart } from "../../src/cases/chart/read-chart.js";
import type { RedactedText } from "../../src/domain/case/redacted-text.js";
import type { ToolCase, ToolReport } from "../../src/domain/consultation/toolbox.js";
import type { Policy } from "../../src/domain/tools/fusion.js";
import type { Trust } from "../../src/domain/tools/trust.js";
import { toolSettingsSchema } from "../../src/tools/http/settings.js";
import { ToolRunner } from "../../src/tools/runner.js";
import { ClinicalToolbox } from "../../src/tools/toolbox.js";
import { temporaryFolder } from "../fixtures/models/folders.js";
import type { Answer } from "../fixtures/models/loopback-server.js";
import { threadOf, vocabulary } from "./cases.js";
import { openStores } from "./scripted-parts.js";

/** The patient after the last of a thread's turns. */
export function caseOf(...texts: string[]): ToolCase {
  const turns = texts.map((text, index) => ({ text: text as RedactedText, turn: index + 1 }));
  return { facts: threadOf(...texts), chart: readChart(turns, vocabulary), text: texts.at(-1) as RedactedText };
}

/** On these `tools` settings, with each group's first policy in force unless `standing` says otherwise. */
export function toolboxOf(settings: object = {}, standing: { policy?: Policy; setAside?: string } = {}) {
  const stores = openStores(temporaryFolder());
  const trust: Trust = { standing: async (group) => ({ policy: group.firstPolicy(), setAside: null, ...standing }) };
  const entries = toolEntries(toolSettingsSchema.parse(settings), stores.interactions, () => vocabulary, trust);
  return new ClinicalToolbox(entries, new ToolRunner(stores.toolCalls), () => vocabulary);
}

export function answering(probabilities: Record<string, unknown>): Answer {
  return (_, response) => response.end(JSON.stringify({ probabilities }));
}

/** Each of a panel's tools, by its name. */
export function toolsIn({ result }: Pick<ToolReport, "result">) {
  return Object.fromEntries((result.panel?.tools ?? []).map((tool) => [tool.tool, tool]));
}
