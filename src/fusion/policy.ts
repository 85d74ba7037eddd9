import { readFileSync, statSync } from "node:fs";
import { z } from "zod";
import { OncoAgentError } from "../domain/errors.js";
import { sha256 } from "../domain/sha256.js";
import type { ContextFeature, Policy, PolicyTool } from "../domain/tools/fusion.js";
import { unscaled } from "./calibration.js";
import type { Frame } from "./features.js";
import { Network } from "./network.js";

export const MOST_TOOLS = 64;
export const MOST_CLASSES = 100;
const MOST_FEATURES = 2000;
const LARGEST_FILE = 50 * 2 ** 20;

const isDistinct = (names: readonly string[]): boolean => new Set(names).size === names.length;

const contentSchema = z.strictObject({
  format: z.literal(1),
  classes: z.array(z.string()).max(MOST_CLASSES).refine(isDistinct, "a class is named twice"),
  context: z
    .array(
      z.strictObject({
        name: z.string(),
        equals: z.string().optional(),
        centre: z.number(),
        spread: z.number().positive(),
      }),
    )
    .max(MOST_FEATURES),
  tools: z
    .array(z.strictObject({ name: z.string(), group: z.string() }))
    .min(1)
    .max(MOST_TOOLS)
    .refine((tools) => isDistinct(tools.map(({ name }) => name)), "a tool is named twice"),
  trainedOn: z.array(
    z.strictObject({ source: z.enum(["simulation", "log", "feedback"]), episodes: z.int(), seed: z.int() }),
  ),
  calibration: z.strictObject({
    shares: z.array(z.number().positive()),
    tools: z.array(
      z.strictObject({
        slope: z.number(),
        shifts: z.array(z.number()),
        floor: z.number().min(0).optional(),
        doubtFrom: z.number().positive().optional(),
      }),
    ),
  }),
  weights: z.record(z.string(), z.array(z.number())),
});

const policySchema = contentSchema.extend({ version: z.string() });

function problemOf({ issues: [issue] }: z.ZodError): string {
  return `${issue?.path.join(".") || "its content"}: ${issue?.message}`;
}

/** Gives a policy its version. The schema puts the keys in one order, whatever order they came in. */
export function sealed(content: Omit<Policy, "version">): Policy {
  const checked = contentSchema.safeParse(content);
  if (!checked.success)
    throw new OncoAgentError("invalid_argument", `No policy can be made (${problemOf(checked.error)}).`);
  const version = sha256(JSON.stringify(checked.data)).slice(0, 12);
  return { version, ...checked.data };
}

function fitsItsTools(policy: Policy): boolean {
  const { classes, tools, calibration, weights } = policy;
  const perClass = [calibration.shares, ...calibration.tools.map(({ shifts }) => shifts)];
  const { layers } = new Network(policy, { weights: {} });
  return (
    calibration.tools.length === tools.length &&
    perClass.every(({ length }) => length === classes.length) &&
    [...layers].every(([name, layer]) => weights[name]?.length === layer.weights.length)
  );
}

/** `value` is parsed JSON, and `name` says in a message where it came from. */
export function parsePolicy(value: unknown, name = "The policy"): Policy {
  const fault = (problem: string) => new OncoAgentError("unreadable_file", `${name} cannot be used: ${problem}.`);
  const format = z.object({ format: z.number() }).safeParse(value).data?.format ?? 1;
  if (format !== 1) throw fault(`it is of format ${format}, and this release reads format 1`);
  const parsed = policySchema.safeParse(value);
  if (!parsed.success) throw fault(`it is not a policy (${problemOf(parsed.error)})`);
  const { version, ...content } = parsed.data;
  const policy = sealed(content);
  if (policy.version !== version) throw fault("it was changed after it was trained. Train it again");
  if (!fitsItsTools(policy)) throw fault("its weights do not fit its tools and classes. Train it again");
  return policy;
}

export function readPolicy(path: string): Policy {
  let value: unknown;
  try {
    if (statSync(path).size > LARGEST_FILE) throw new Error("a policy may have at most 50 MB");
    value = JSON.parse(readFileSync(path, "utf8"));
  } catch (error) {
    const problem = error instanceof SyntaxError || !(error instanceof Error) ? "it is not JSON" : error.message;
    throw new OncoAgentError("unreadable_file", `${path} cannot be read: ${problem}.`);
  }
  return parsePolicy(value, path);
}

export interface PolicyShape {
  tools: readonly PolicyTool[];
  /** Left out for tools that give numbers or rankings. */
  classes?: readonly string[];
  /** A bare name is of a number from about 0 to 1, or of a yes or no. */
  context?: readonly (string | ContextFeature)[];
}

export function neutralFrame({ tools, classes = [], context = [] }: PolicyShape): Frame {
  return {
    classes: [...classes],
    context: context.map((name) => (typeof name === "string" ? { name, centre: 0.5, spread: 0.5 } : name)),
    tools: tools.map(({ name, group }) => ({ name, group })),
    calibration: { shares: classes.map(() => 1 / classes.length), tools: tools.map(() => unscaled(classes.length)) },
  };
}

/** It gives exactly equal weights, and calls every tool. */
export function neutralPolicy(shape: PolicyShape): Policy {
  const frame = neutralFrame(shape);
  return sealed({ format: 1, ...frame, trainedOn: [], weights: new Network(frame, { seed: 0 }).weights() });
}

/** Whether all that it knows comes from the simulator. */
export function isSimulatedOnly({ trainedOn }: Policy): boolean {
  return trainedOn.length > 0 && trainedOn.every(({ source }) => source === "simulation");
}
