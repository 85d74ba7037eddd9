import { preparedCase } from "../../app/consulting/prepared-case.js";
import { encodersFor } from "../../app/oncoagent.js";
import { Parts, type PartsOptions } from "../../app/parts.js";
import { placesFrom, readSettings } from "../../app/settings/settings.js";
import { readWithTerminology } from "../../cases/read-with-terminology.js";
import type { CaseFacts } from "../../domain/case/case-facts.js";
import type { RedactedText } from "../../domain/case/redacted-text.js";
import type { Recommendation } from "../../domain/consultation/answer.js";
import type { Encoders } from "../../models/encoders.js";
import { loadCalibration } from "../../retrieval/confidence/confidence.js";
import type { Retriever } from "../../retrieval/retriever.js";
import { openStores } from "../../storage/open-stores.js";

export interface DryRun {
  facts: CaseFacts;
  retrieval: Awaited<ReturnType<Retriever["retrieve"]>>;
  recommendations: Recommendation[];
}

export type PartsMaker = (changes?: Partial<PartsOptions>, change?: (encoders: Encoders) => Encoders) => Parts;

/** Opens the home for measuring. Its parts have no floor of confidence, so that what it would decline is seen too. */
export async function withHome<Result>(measure: (partsWith: PartsMaker) => Promise<Result>): Promise<Result> {
  const places = placesFrom(process.env);
  const settings = readSettings(places.settingsFile);
  const encoders = encodersFor(settings, {});
  const stores = await openStores(places);
  const options = {
    fusion: settings.retrieval,
    siteFile: places.siteFile,
    calibration: { ...loadCalibration(), floor: 0, factualFloor: 0 },
  };
  const partsWith: PartsMaker = (changes, change) =>
    new Parts(stores, change?.(encoders) ?? encoders, { ...options, ...changes });
  try {
    await partsWith().annotator().refresh();
    return await measure(partsWith);
  } finally {
    await encoders.close();
    await stores.close();
  }
}

/** The redacted last turn, and the facts of all. */
export async function readThread(turns: readonly string[], parts: Parts) {
  const { terminology } = parts.reading();
  let read: { text: RedactedText; facts: CaseFacts } | undefined;
  for (const turn of turns) {
    const { text } = await preparedCase(parts, turn);
    read = { text, facts: await readWithTerminology(text, read?.facts ?? null, terminology) };
  }
  if (!read) throw new Error("A case needs a turn");
  return read;
}

/** The first draft for a thread's last turn. Nothing is stored. */
export async function dryRun(turns: readonly string[], parts: Parts): Promise<DryRun> {
  const { retriever, specialist } = await parts.drafting();
  const { text, facts } = await readThread(turns, parts);
  const retrieval = await retriever.retrieve(text, facts);
  const draft = retrieval.declined ? null : await specialist.draft({ facts, retrieval, objections: [] });
  return { facts, retrieval, recommendations: draft?.recommendations ?? [] };
}
