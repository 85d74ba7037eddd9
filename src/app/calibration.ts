import type { Actor } from "../domain/access/access.js";
import type { ValueStore } from "../domain/stores/value-store.js";
import { outdated, type SiteCalibration } from "../retrieval/confidence/site-calibration.js";
import type { Fusion } from "../retrieval/recall/fusion.js";
import type { Stores } from "../storage/stores/stores.js";
import { record } from "./auditing.js";

const PLACE = ["calibration", "site"] as const;

export function storedCalibration(values: ValueStore): Promise<SiteCalibration | undefined> {
  return values.get(...PLACE);
}

export function storeCalibration(stores: Stores, actor: Actor, site: SiteCalibration): Promise<void> {
  return stores.atomically(async (records) => {
    await records.values.put(...PLACE, site);
    await record(records, actor, "calibration.fitted", { subject: site.version, detail: { cases: site.cases } });
  });
}

/** False where there was none. */
export function resetCalibration(stores: Stores, actor: Actor): Promise<boolean> {
  return stores.atomically(async (records) => {
    const site = await records.values.take<SiteCalibration>(...PLACE);
    if (site) await record(records, actor, "calibration.reset", { subject: site.version });
    return site !== undefined;
  });
}

/** A weight that the settings give, by its name in `fixed`, wins over a fitted one. */
export function withFittedWeights(fusion: Fusion, fixed: readonly string[], site?: SiteCalibration): Fusion {
  const fitted = Object.entries(site?.weights ?? {}).filter(([name]) => !fixed.includes(name));
  return { ...fusion, ...Object.fromEntries(fitted) };
}

export async function diagnoseCalibration(
  values: ValueStore,
  inUse: () => Promise<Parameters<typeof outdated>[1]>,
): Promise<{ status: "ok" | "warning"; detail: string }> {
  const site = await storedCalibration(values);
  if (!site) return { status: "ok", detail: "The defaults apply." };
  const problem = outdated(site, await inUse());
  if (problem) return { status: "warning", detail: problem };
  return { status: "ok", detail: `${site.version}, fitted to ${site.cases} cases on ${site.fittedAt.slice(0, 10)}.` };
}
