import { OncoAgentError } from "../../domain/errors.js";
import type { Policy } from "../../domain/tools/fusion.js";
import type { ToolInput } from "../../domain/tools/tools.js";
import { neutralPolicy, readPolicy } from "../../fusion/policy.js";
import { valuesOf } from "../calculators/input-values.js";
import { formOf, hasPhrase, isCalledFor, predictionTool } from "../http/predictions.js";
import { type HttpTool, INPUT_NAMES, type PanelSettings, type ToolSettings } from "../http/settings.js";
import type { Member, Panel } from "./panel.js";

type Service = HttpTool<"probabilities">;

/** A log's headings are written by people: "Heart rate" is `heartRate`, and "Chest_Model" is `chest-model`. */
export function spelling(names: readonly string[], name: string): string | undefined {
  const bare = (written: string) => written.toLowerCase().replace(/[\s_-]/g, "");
  return names.find((other) => other === name) ?? names.find((other) => bare(other) === bare(name));
}

function seatOf({ tools }: Policy, { name }: Service): string | undefined {
  const seats = tools.map((tool) => tool.name);
  return spelling(seats, name);
}

function policyOf({ name, policy: file }: PanelSettings, services: readonly Service[]): Policy {
  const classes = services[0]?.classes ?? [];
  if (!file) {
    const tools = services.map((service) => ({ name: service.name, group: name }));
    return neutralPolicy({ tools, classes });
  }
  const fault = (problem: string) => new OncoAgentError("invalid_settings", `tools.panels, ${name}: ${problem}`);
  let policy: Policy;
  try {
    policy = readPolicy(file);
  } catch (error) {
    throw error instanceof OncoAgentError ? fault(error.message) : error;
  }
  const unknown = services.find((service) => !seatOf(policy, service));
  if (unknown) {
    const known = policy.tools.map((tool) => tool.name).join(", ");
    throw fault(`its policy knows no tool ${unknown.name}, only ${known}. Name the log's columns after the tools.`);
  }
  const matched = new Set(policy.classes.map((one) => spelling(classes, one)));
  if (policy.classes.length === classes.length && classes.every((one) => matched.has(one))) return policy;
  throw fault(
    `its policy's classes are ${policy.classes.join(", ")}, and its tools' are ${classes.join(", ")}. Give the log a tool:NAME:CLASS column for each class.`,
  );
}

/** The service is sent its own inputs alone, whatever the panel's other tools take. */
function memberOf(service: Service, policy: Policy, inputs: readonly ToolInput[]): Member {
  const classes = policy.classes.map((name) => spelling(service.classes, name) ?? name);
  const asked = predictionTool({ ...service, classes });
  const { fields } = formOf(service);
  const own = inputs.filter(({ name }) => name in fields);
  const member = {
    seat: seatOf(policy, service) ?? service.name,
    tool: { ...asked, run: (_: unknown, signal: AbortSignal) => asked.run(own, signal) },
  };
  const lacking = Object.entries(fields).flatMap(([name, { label }]) => (name in valuesOf(own) ? [] : label));
  if (lacking.length === 0) return { ...member, notes: [] };
  return { ...member, absent: "no_input", notes: [`It needs: ${lacking.join("; ")}.`] };
}

function panelOf(settings: PanelSettings, services: readonly Service[], policy: Policy, { context }: Policy): Panel {
  const { name, title = name, when } = settings;
  const read = new Map(context.map((feature) => [feature.name, spelling(INPUT_NAMES, feature.name)]));
  const needed = services.flatMap(({ inputs }) => inputs);
  const inContext = INPUT_NAMES.filter((input) => [...read.values()].includes(input));
  const { fields } = formOf({ name, inputs: [...needed, ...inContext] });
  return {
    name,
    title,
    source: "Services of this site",
    classes: policy.classes,
    fields: Object.fromEntries(Object.entries(fields).map(([input, field]) => [input, { ...field, need: "optional" }])),
    cautions: [],
    firstPolicy: () => policy,
    withContextOf: (inForce) => panelOf(settings, services, policy, inForce),
    bearsOn: (patient) =>
      when.length > 0 ? hasPhrase(patient, when) : services.some((service) => isCalledFor(service, patient)),
    sitting(inputs) {
      const values = valuesOf(inputs);
      return {
        members: services.map((service) => memberOf(service, policy, inputs)),
        context: Object.fromEntries([...read].map(([feature, input]) => [feature, values[input ?? ""] ?? null])),
        missing: Object.entries(fields).flatMap(([input, { label }]) => (input in values ? [] : label)),
        outside: [],
      };
    },
  };
}

/** It reads the policy's file, and refuses one that does not fit the tools. */
export function sitePanel(settings: PanelSettings, { http }: ToolSettings): Panel {
  const services = settings.tools.flatMap((tool) =>
    http.filter((service): service is Service => service.name === tool && service.returns === "probabilities"),
  );
  const policy = policyOf(settings, services);
  return panelOf(settings, services, policy, policy);
}
