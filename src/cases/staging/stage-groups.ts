import { z } from "zod";
import { ruleFields, ruleFile } from "../note/rules.js";
import type { Categories } from "./tnm.js";

const cells = z.string().transform((row) => row.split(/ +/));

const stageTable = z
  .strictObject({
    ...ruleFields,
    cancers: z.array(z.string()).min(1),
    except: z.array(z.string()).default([]),
    basis: z.enum(["c", "p"]).optional(),
    unless: z.string().optional(),
    ages: z.tuple([z.number(), z.number()]).optional(),
    nodes: cells,
    tumours: z.record(z.string(), cells),
    examples: z.record(z.string(), z.string().nullable()),
  })
  .refine(({ nodes, tumours }) => Object.values(tumours).every((row) => row.length === nodes.length));

type StageTable = z.infer<typeof stageTable>;

export const loadStageTables = ruleFile("case-stage-groups.yaml", stageTable);

export interface StagedPatient {
  /** The cancer's id and its ancestors'. */
  lineage: readonly string[];
  qualifiers: readonly string[];
  age: number | null;
}

/** The stage group of a cancer without distant metastases, as far as every reading of what is known agrees. */
export function groupOfCategories(categories: Categories, patient: StagedPatient): string | null {
  const groups = loadStageTables()
    .filter((table) => mayApply(table, categories, patient))
    .flatMap(({ nodes, tumours }) => {
      const columns = meantBy(categories.nodes, nodes).map((name) => nodes.indexOf(name));
      const rows = meantBy(categories.tumour, Object.keys(tumours));
      const found = rows.flatMap((row) => columns.map((column) => tumours[row]?.[column] ?? "?"));
      return found.length > 0 ? found.filter((cell) => cell !== "-") : ["?"];
    });
  return commonStage(groups);
}

function mayApply(table: StageTable, { prefix }: Categories, { lineage, qualifiers, age }: StagedPatient): boolean {
  const isAmong = (ids: readonly string[]) => ids.some((id) => lineage.includes(id));
  if (!isAmong(table.cancers) || isAmong(table.except)) return false;
  if (table.basis && prefix && table.basis !== prefix) return false;
  if (table.unless && qualifiers.includes(table.unless)) return false;
  return !table.ages || age === null || (age >= table.ages[0] && age <= table.ages[1]);
}

/** "T4" may be T4a or T4b, "T1c" is a T1, "N+" is any but N0, and an unknown category is any. */
function meantBy(stated: string | null, names: readonly string[]): string[] {
  if (stated === null || stated.endsWith("x")) return [...names];
  if (stated === "N+") return names.filter((name) => name !== "N0");
  if (names.includes(stated)) return [stated];
  const finer = names.filter((name) => name.startsWith(stated));
  return finer.length > 0 ? finer : names.filter((name) => stated.startsWith(name)).slice(-1);
}

/** IIIA and IIIB have III in common, and II and III have nothing. */
export function commonStage(stages: readonly string[]): string | null {
  for (const depth of [/^(?:IV|I{1,3}|0).*/, /^(?:IV|I{1,3}|0)[A-D]?/, /^(?:IV|I{1,3}|0)/]) {
    const [first, ...others] = stages.map((stage) => depth.exec(stage)?.[0]);
    if (first && others.every((other) => other === first)) return first;
  }
  return null;
}
