import { stat } from "node:fs/promises";
import { basename } from "node:path";
import { z } from "zod";
import { readChart } from "../../cases/chart/read-chart.js";
import { readWithTerminology } from "../../cases/read-with-terminology.js";
import type { Actor } from "../../domain/access/access.js";
import type { Charted } from "../../domain/case/chart.js";
import { DAY_MS } from "../../domain/day.js";
import { OncoAgentError } from "../../domain/errors.js";
import type { Stores } from "../../storage/stores/stores.js";
import { readInteractionTable } from "../../tools/medicines/checks.js";
import { record } from "../auditing.js";
import { checkedCase } from "../case-text.js";
import { checked } from "../checked.js";
import { preparedCase } from "../consulting/prepared-case.js";
import type { Parts } from "../parts.js";
import { recordWeighings } from "../trust/recording.js";
import type { ToolCommands } from "../types/tools.js";

const callSchema = z.object({ inputs: z.record(z.string(), z.string()).optional(), text: z.string().optional() });
const daySchema = z.iso
  .date("write it as 2026-01-31")
  .refine((day) => Date.parse(day) < Date.now() + DAY_MS, "it is in the future")
  .optional();

async function charted(written: string, parts: Parts): Promise<Charted> {
  const { terminology } = parts.reading();
  const { text } = await preparedCase(parts, checkedCase(written));
  const facts = await readWithTerminology(text, null, terminology);
  return { facts, chart: readChart([{ text, turn: 1 }], terminology.core) };
}

/** The tools outside a consultation. */
export function toolCommands(stores: Stores, parts: Parts, actor: Actor): ToolCommands {
  return {
    list: () => parts.toolbox().list(),
    async run(name, options = {}) {
      const { inputs = {}, text } = checked(callSchema, options, "The call");
      const patient = text === undefined ? null : await charted(text, parts);
      const report = await parts.toolbox().run(name, { patient, typed: inputs });
      await parts.runner.save();
      await recordWeighings(stores, parts.trust, [report]);
      return { ...report.result, alerts: report.alerts };
    },
    async importTable(path, options = {}) {
      const day = checked(daySchema, options.updated, "The table's date");
      const { pairs, skipped, unknown } = await readInteractionTable(path);
      const table = { name: basename(path), updated: day ?? (await stat(path)).mtime.toISOString().slice(0, 10) };
      await stores.interactions.put(table, pairs);
      await record(stores, actor, "interactions.imported", { detail: { pairs: pairs.length } });
      return { ...table, pairs: pairs.length, skipped, unknown };
    },
    tables: () => stores.interactions.tables(),
    async removeTable(name) {
      if (!(await stores.interactions.remove(name)))
        throw new OncoAgentError(
          "unknown_source",
          "There is no such table. For their names, run: oncoagent tools tables",
        );
      await record(stores, actor, "interactions.removed");
    },
  };
}
