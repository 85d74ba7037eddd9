import { isInRange } from "../../domain/case/quantities.js";
import type { ToolInput } from "../../domain/tools/tools.js";
import type { Calculator } from "./calculator.js";

export function valuesOf(inputs: readonly ToolInput[]): Partial<Record<string, ToolInput["value"]>> {
  return Object.fromEntries(inputs.map(({ name, value }) => [name, value]));
}

/** A phrase for each input that no living patient has. */
export function rangeFaults({ fields }: Pick<Calculator, "fields">, inputs: readonly ToolInput[]): string[] {
  return inputs.flatMap(({ name, label, value, unit }) => {
    const range = fields[name]?.quantity?.range;
    if (!range || (typeof value === "number" && isInRange(value, range))) return [];
    return `${label} ${[value, unit ?? ""].join(" ").trim()} is outside the valid range of ${range.join(" to ")}`;
  });
}
