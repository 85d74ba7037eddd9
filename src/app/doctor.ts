import { statfs } from "node:fs/promises";
import { probeChat } from "../chat/probe.js";
import { OncoAgentError } from "../domain/errors.js";
import { howToFinish } from "../domain/library/unfinished.js";
import type { ConceptStore } from "../domain/stores/concept-store.js";
import { embedderChanged, emptyLibrary, type LibraryStore } from "../domain/stores/library-store.js";
import type { TrustStore } from "../domain/stores/trust-store.js";
import { counted } from "../domain/text/wording.js";
import { answering } from "../library/census.js";
import type { Encoders, ModelReport } from "../models/encoders.js";
import { openToOthers } from "../storage/closed-home.js";
import { openStores } from "../storage/open-stores.js";
import type { Stores } from "../storage/stores/stores.js";
import { readSiteFile } from "../terminology/site-file.js";
import { MergedTerminology } from "../terminology/terminology.js";
import type { ToolSettings } from "../tools/http/settings.js";
import { diagnoseCalibration } from "./calibration.js";
import type { ChatSettings } from "./chat-models.js";
import { encodersFor } from "./oncoagent.js";
import { diagnoseProcesses } from "./presence.js";
import { placesFrom, readSettings } from "./settings/settings.js";
import { toolGroups } from "./trust/groups.js";
import { Standings } from "./trust/standings.js";
import type { OpenOptions } from "./types/public.js";

export interface Diagnosis {
  subject: string;
  status: "ok" | "warning" | "fault";
  /** For a warning or a fault, it ends with the mend. */
  detail: string;
}

/** NCI's summaries take about 80 MB. */
const LEAST_FREE_BYTES = 200 * 2 ** 20;

/** Five passages of the default size, the instructions, a case and the reply. */
const LEAST_CONTEXT_TOKENS = 4096;

export function modelDiagnosis({ role, name, ok, detail, mend }: ModelReport): Diagnosis {
  return {
    subject: role,
    status: ok ? "ok" : "fault",
    detail: `${(ok ? [name, detail] : [detail, mend]).filter(Boolean).join(". ").replace(/\.$/, "")}.`,
  };
}

/** Quotes need no entailment model, so a site without a language model can do without it. */
function forSite(diagnosis: Diagnosis, chat: ChatSettings | undefined): Diagnosis {
  const isSpare = diagnosis.subject === "entailment" && !chat?.tier1 && !chat?.tier2;
  return isSpare && diagnosis.status === "fault" ? { ...diagnosis, status: "warning" } : diagnosis;
}

export async function pullModels(options: OpenOptions): Promise<Diagnosis[]> {
  const encoders = encodersFor(readSettings(placesFrom(process.env, options.home).settingsFile), options);
  try {
    return (await encoders.pull()).map(modelDiagnosis);
  } finally {
    await encoders.close();
  }
}

async function diagnoseStorage(stores: Stores, home: string): Promise<Omit<Diagnosis, "subject">> {
  const damage = await stores.findDamage();
  const place = stores.shared ? `at ${stores.shared.place}` : `in ${home}`;
  if (damage) return { status: "fault", detail: `The database ${place} is damaged. Restore it from a backup.` };
  if (stores.shared) return { status: "ok", detail: `PostgreSQL ${place} answers, and has met no damaged page.` };
  const [open] = openToOthers(home);
  if (open)
    return {
      status: "warning",
      detail: `${open} is open to other users of this machine. Give the home a folder that is its own, and run: chmod go-rwx ${open}`,
    };
  const closed = process.platform === "win32" ? "" : ", and closed to other users";
  const { bavail, bsize } = await statfs(home);
  if (bavail * bsize >= LEAST_FREE_BYTES) return { status: "ok", detail: `${home} is sound${closed}.` };
  return {
    status: "warning",
    detail: `${home} has only ${Math.floor((bavail * bsize) / 2 ** 20)} MB free. Free some space.`,
  };
}

async function diagnoseLibrary(store: LibraryStore, encoders: Encoders | null): Promise<Omit<Diagnosis, "subject">> {
  const documents = answering(await store.documents());
  const index = await store.index();
  const toFinish = howToFinish(await store.unfinished());
  if (!index && toFinish) return { status: "fault", detail: toFinish };
  if (!index) throw emptyLibrary();
  const configured = (await encoders?.embedder())?.identity;
  if (configured && configured.version !== index.embedder.version) throw embedderChanged(index.embedder, configured);
  if (toFinish) return { status: "warning", detail: toFinish };
  if (documents.length === 0) {
    return { status: "fault", detail: "Every document is withdrawn or superseded. Run: oncoagent library list" };
  }
  if (documents.some(({ sample }) => sample)) {
    return {
      status: "warning",
      detail:
        "Only the model-written sample is loaded, which is not for care. Run: oncoagent library fetch pdq, or oncoagent library add FOLDER",
    };
  }
  const passages = documents.reduce((sum, document) => sum + document.passages, 0);
  return {
    status: "ok",
    detail: `${counted(documents.length, "document")} and ${counted(passages, "passage")}, indexed with ${index.embedder.name}.`,
  };
}

async function diagnoseImports(store: ConceptStore, home: string): Promise<Omit<Diagnosis, "subject">> {
  if (await store.findDamage()) {
    return { status: "fault", detail: `terminology.db in ${home} is damaged. Delete it, and import the files again.` };
  }
  const { length } = await store.sources();
  return { status: "ok", detail: `The core vocabulary, and ${counted(length, "imported file")}.` };
}

/** Without a sound `store`, the codes of imported concepts go unchecked. */
async function diagnoseSiteFile(path: string, store: ConceptStore | null): Promise<Omit<Diagnosis, "subject">> {
  const site = readSiteFile(path);
  const { synonyms, rewrites } = site;
  if (synonyms.length + rewrites.length === 0) return { status: "ok", detail: `${path} is absent or empty.` };
  const { core, siteNames } = new MergedTerminology(null, site);
  const codes = siteNames.map(({ id }) => id).filter((id) => !core.get(id));
  const imported = await store?.concepts(codes);
  const idle = codes.find((code) => imported?.has(code) === false);
  if (!idle)
    return { status: "ok", detail: `${path} is valid. Synonyms: ${synonyms.length}. Rewrites: ${rewrites.length}.` };
  return {
    status: "warning",
    detail: `${path} names ${idle}, which no imported file has. Import it, or correct the code.`,
  };
}

async function diagnosePolicies(store: TrustStore, tools: ToolSettings): Promise<Omit<Diagnosis, "subject">> {
  const standings = new Standings(store);
  const problems: string[] = [];
  for (const group of toolGroups(tools)) {
    const { setAside } = await standings.standing(group);
    if (setAside !== null) problems.push(`Fixed rules weigh ${group.name}. ${setAside}`);
  }
  if (problems.length === 0) return { status: "ok", detail: "Each group of tools is weighed by its policy." };
  return { status: "warning", detail: `${problems.join(" ")} Run: oncoagent fusion status` };
}

/** Asks each configured endpoint for a few tokens, with nothing of a case. */
async function diagnoseChat(settings: ChatSettings | undefined): Promise<Diagnosis[]> {
  const probed = (["tier1", "tier2", "grader"] as const).map(async (role) => {
    const endpoint = settings?.[role];
    const probes = endpoint ? await probeChat(endpoint, { env: process.env }) : [];
    return probes.map(({ place, ok, detail }): Diagnosis => {
      const subject = place === "first" ? role : `${role}.second`;
      const tokens = (place === "first" ? endpoint : endpoint?.second)?.contextTokens ?? LEAST_CONTEXT_TOKENS;
      if (!ok || tokens >= LEAST_CONTEXT_TOKENS) return { subject, status: ok ? "ok" : "fault", detail };
      const mend = `Give the server a context of ${LEAST_CONTEXT_TOKENS} or more, and raise contextTokens.`;
      return {
        subject,
        status: "warning",
        detail: `${detail} But a case and its passages may not fit in ${tokens} tokens. ${mend}`,
      };
    });
  });
  return (await Promise.all(probed)).flat();
}

/** Checks settings, models, storage, library, terminology and policies. It downloads nothing, and one fault does not hide the next. */
export async function diagnose(options: OpenOptions): Promise<Diagnosis[]> {
  const places = placesFrom(process.env, options.home, options.databaseUrl);
  const { home, settingsFile, siteFile } = places;
  const diagnoses: Diagnosis[] = [];
  async function examine(subject: string, check: () => Promise<Omit<Diagnosis, "subject">>): Promise<void> {
    try {
      diagnoses.push({ subject, ...(await check()) });
    } catch (error) {
      if (!(error instanceof OncoAgentError)) throw error;
      diagnoses.push({ subject, status: "fault", detail: error.message });
    }
  }

  const opened: { chat?: ChatSettings; tools?: ToolSettings; encoders?: Encoders; stores?: Stores } = {};
  try {
    await examine("settings", async () => {
      const settings = readSettings(settingsFile);
      opened.chat = settings.chat;
      opened.tools = settings.tools;
      opened.encoders = encodersFor(settings, options);
      return { status: "ok", detail: `${settingsFile} is valid, or absent and the defaults apply.` };
    });
    const models = (await opened.encoders?.check()) ?? [];
    diagnoses.push(
      ...models.map((model) => forSite(modelDiagnosis(model), opened.chat)),
      ...(await diagnoseChat(opened.chat)),
    );
    await examine("storage", async () => {
      opened.stores = await openStores(places);
      return diagnoseStorage(opened.stores, home);
    });
    const { stores, encoders, tools } = opened;
    if (stores?.shared) await examine("workers", () => diagnoseProcesses(stores.values));
    const embedderWorks = models.some(({ role, ok }) => role === "embedder" && ok);
    if (stores)
      await examine("library", () => diagnoseLibrary(stores.library, embedderWorks ? (encoders ?? null) : null));
    if (stores) await examine("terminology", () => diagnoseImports(stores.concepts, home));
    const soundStore = stores && diagnoses.at(-1)?.status === "ok" ? stores.concepts : null;
    await examine("site names", () => diagnoseSiteFile(siteFile, soundStore));
    if (stores && tools) await examine("policies", () => diagnosePolicies(stores.trust, tools));
    if (stores && encoders && embedderWorks && models.some(({ role, ok }) => role === "reranker" && ok))
      await examine("calibration", () =>
        diagnoseCalibration(stores.values, async () => ({
          embedder: (await encoders.embedder()).identity,
          reranker: (await encoders.reranker()).identity,
        })),
      );
    return diagnoses;
  } finally {
    await opened.encoders?.close();
    await opened.stores?.close();
  }
}
