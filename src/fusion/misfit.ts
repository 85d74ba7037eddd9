import type { Policy } from "../domain/tools/fusion.js";

/** Why a group with these seats and classes cannot use the policy, or null. */
export function misfit(policy: Policy, seats: readonly string[], classes: readonly string[]): string | null {
  const known = policy.tools.map(({ name }) => name);
  const lacking = seats.filter((seat) => !known.includes(seat));
  if (lacking.length > 0)
    return `it knows ${known.join(", ")}, and not ${lacking.join(", ")}. Name the log's columns after the group's tools`;
  const [given, wanted] = [policy.classes, classes].map((names) => names.join(", ") || "none");
  if (given === wanted) return null;
  return `its classes are ${given}, and the group's are ${wanted}. The log's columns and the tools' classes must have the same names, in the same order`;
}
