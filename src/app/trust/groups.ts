import type { Policy } from "../../domain/tools/fusion.js";
import type { ToolGroup } from "../../domain/tools/trust.js";
import { sealed } from "../../fusion/policy.js";
import { RETRIEVERS } from "../../retrieval/recall/retriever-group.js";
import type { ToolSettings } from "../../tools/http/settings.js";
import { panelGroups } from "../../tools/panels/groups.js";
import type { Panel } from "../../tools/panels/panel.js";
import { spelling } from "../../tools/panels/site-panel.js";

const namesOf = (named: readonly { name: string }[]): string[] => named.map(({ name }) => name);
const isPanel = (group: ToolGroup): group is Panel => "sitting" in group;

export function toolGroups(settings: ToolSettings): ToolGroup[] {
  return [RETRIEVERS, ...panelGroups(settings)];
}

/** The tools that a group calls, by their names in its policy and in the log of calls. A policy may know more. */
export function seatsOf(group: ToolGroup): { seat: string; tool: string }[] {
  if (isPanel(group)) return group.sitting([], null).members.map(({ seat, tool }) => ({ seat, tool: tool.name }));
  return group.firstPolicy().tools.map(({ name }) => ({ seat: name, tool: name }));
}

/** A log's headings are written by people, so "Chest_Model" becomes the group's `chest-model`. */
export function respelled({ version: _version, ...policy }: Policy, first: Policy): Policy {
  const as = (names: readonly string[], name: string): string => spelling(names, name) ?? name;
  return sealed({
    ...policy,
    classes: policy.classes.map((name) => as(first.classes, name)),
    tools: policy.tools.map((tool) => ({ ...tool, name: as(namesOf(first.tools), tool.name) })),
    context: policy.context.map((feature) => ({ ...feature, name: as(namesOf(first.context), feature.name) })),
  });
}
