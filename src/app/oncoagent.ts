import { userInfo } from "node:os";
import { createGraph } from "../agent/graph.js";
import type { Consultation } from "../domain/consultation.js";
import { type Patient, unknownPatient } from "../domain/consultation-store.js";
import type { LibraryDocument } from "../domain/document.js";
import type { Evidence } from "../domain/evidence.js";
import type { OnProgress } from "../domain/progress.js";
import type { AddedFile } from "../library/add.js";
import { createEncoders, type Encoders } from "../models/encoders.js";
import { openSqliteHome } from "../storage/sqlite-home.js";
import { type AskOptions, Consultations } from "./consultations.js";
import { Library } from "./library.js";
import { Parts } from "./parts.js";
import { patientId } from "./patient-ids.js";
import { Reviews } from "./reviews.js";
import { isOffline, placesFrom, readSettings, type Settings } from "./settings.js";

export interface OpenOptions {
  /** The data folder. By default `ONCOAGENT_HOME`, or the platform's own. */
  home?: string | undefined;
  /** Who asks and who signs. By default the operating-system user. */
  user?: string | undefined;
  /** Follows downloads and indexing. */
  onProgress?: OnProgress | undefined;
  /** Told before a model is downloaded or converted. */
  onNotice?: ((line: string) => void) | undefined;
}

/** One home, opened. Every fault is thrown as an `OncoAgentError`, and a declined case is no fault. */
export interface OncoAgent {
  ask(text: string, options?: AskOptions): Promise<Consultation>;
  /** The ranked passages alone. Empty where the case would be declined. */
  search(text: string): Promise<Evidence[]>;
  library: {
    /** A file that cannot be read is reported in the result, and does not stop the others. */
    add(paths: readonly string[]): Promise<AddedFile[]>;
    list(): Promise<LibraryDocument[]>;
    /** By id, file or folder. */
    remove(names: readonly string[]): Promise<LibraryDocument[]>;
    /** Changes the index to the configured embedder. */
    reindex(): Promise<void>;
  };
  reviews: {
    list(): Promise<Consultation[]>;
    get(id: string): Promise<Consultation>;
    /** False where the site requires a second person and this user asked. */
    mayApprove(consultation: Consultation): boolean;
    approve(id: string, options?: { comment?: string | undefined }): Promise<Consultation>;
    reject(id: string, options?: { comment?: string | undefined }): Promise<Consultation>;
  };
  patients: {
    list(): Promise<Patient[]>;
    /** Oldest first. */
    thread(id: string): Promise<Consultation[]>;
    delete(id: string): Promise<void>;
  };
  close(): Promise<void>;
}

function systemUser(): string {
  try {
    return userInfo().username;
  } catch {
    // A container may run under a user id that has no name.
    return `uid-${process.getuid?.()}`;
  }
}

export function encodersFor(settings: Settings, options: OpenOptions): Encoders {
  const { env } = process;
  const { onProgress, onNotice } = options;
  return createEncoders({
    settings: settings.models,
    cacheFolder: placesFrom(env).cache,
    offline: isOffline(env),
    env,
    onProgress,
    onNotice,
  });
}

/** Opens a home, and makes it if it is new. Models load when they are first needed. */
export async function openOncoAgent(options: OpenOptions = {}): Promise<OncoAgent> {
  const places = placesFrom(process.env, options.home);
  const settings = readSettings(places.settingsFile);
  const user = options.user ?? systemUser();
  const stores = openSqliteHome(places.home);
  const encoders = encodersFor(settings, options);
  const parts = new Parts(stores, encoders);
  const graph = createGraph(() => parts.drafting(), stores.checkpointer);
  const consultations = new Consultations(stores, parts, graph, user);
  const reviews = new Reviews(stores.consultations, parts, graph, { name: user, ...settings.review });

  return {
    ask: (text, askOptions) => consultations.ask(text, askOptions),
    search: (text) => consultations.search(text),
    library: new Library({
      store: stores.library,
      encoders,
      cacheFolder: places.cache,
      chunks: settings.chunks,
      onProgress: options.onProgress,
    }),
    reviews: {
      list: () => reviews.list(),
      get: (id) => reviews.get(id),
      mayApprove: (consultation) => reviews.mayApprove(consultation),
      approve: (id, { comment } = {}) => reviews.decide(id, "approved", comment),
      reject: (id, { comment } = {}) => reviews.decide(id, "rejected", comment),
    },
    patients: {
      list: () => stores.consultations.patients(),
      async thread(id) {
        if (!(await stores.consultations.patient(patientId(id)))) throw unknownPatient();
        return stores.consultations.thread(patientId(id));
      },
      async delete(id) {
        if (!(await stores.consultations.deletePatient(patientId(id)))) throw unknownPatient();
      },
    },
    async close() {
      await encoders.close();
      await stores.close();
    },
  };
}
