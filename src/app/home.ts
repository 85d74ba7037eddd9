import { userInfo } from "node:os";
import { type ConsultationGraph, createGraph } from "../agent/graph.js";
import { type Actor, ROLES } from "../domain/access/access.js";
import type { OnProgress } from "../domain/progress.js";
import { type Arriving, besideDisk } from "../library/adding/shared-files.js";
import { createEncoders, type Encoders } from "../models/encoders.js";
import { openStores } from "../storage/open-stores.js";
import type { Stores } from "../storage/stores/stores.js";
import { chatModelsFor } from "./chat-models.js";
import { Consultations } from "./consulting/consultations.js";
import { auditedLibrary } from "./library/audited-library.js";
import { Library } from "./library/library.js";
import { Parts } from "./parts.js";
import { Reviews } from "./reviews/reviews.js";
import { isOffline, type Places, placesFrom, readSettings, type Settings } from "./settings/settings.js";
import { toolCommands } from "./tools/tools.js";
import { GroupPolicies } from "./trust/trust.js";
import type { OpenOptions } from "./types/public.js";
import type { ToolCommands } from "./types/tools.js";
import type { TrustCommands } from "./types/trust.js";

function systemUser(): string {
  try {
    return userInfo().username;
  } catch {
    // A container may run under a user id that has no name.
    return `uid-${process.getuid?.()}`;
  }
}

export function operatorOf({ user }: OpenOptions): Actor {
  return { name: user ?? systemUser(), roles: [...ROLES], via: "command" };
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

/** One home with its parts put together. What changes it is audited under an actor, whose rights are not checked here. */
export class Home {
  readonly parts: Parts;
  /** Whoever opened it, and so can read all its files anyway. */
  readonly operator: Actor;
  readonly encoders: Encoders;
  private readonly graph: ConsultationGraph;

  /** With `arranged`, it works on other stores than its own, for measuring. */
  static async open(options: OpenOptions, arranged = (stores: Stores): Stores => stores): Promise<Home> {
    const places = placesFrom(process.env, options.home, options.databaseUrl);
    const settings = readSettings(places.settingsFile);
    const stores = await openStores(places);
    try {
      return new Home(options, places, settings, arranged(stores));
    } catch (error) {
      await stores.close();
      throw error;
    }
  }

  private constructor(
    private readonly options: OpenOptions,
    readonly places: Places,
    readonly settings: Settings,
    readonly stores: Stores,
  ) {
    this.operator = operatorOf(options);
    this.encoders = encodersFor(this.settings, options);
    this.parts = new Parts(this.stores, this.encoders, {
      fusion: this.settings.retrieval,
      fixedWeights: this.settings.retrievalKeys,
      siteFile: this.places.siteFile,
      privacy: this.settings.privacy,
      tools: this.settings.tools,
      chat: chatModelsFor(this.settings.chat, process.env),
      onProgress: options.onProgress,
    });
    this.graph = createGraph(() => this.parts.drafting(), this.stores.checkpointer);
  }

  consultations(actor: Actor): Consultations {
    return new Consultations(this.stores, this.parts, this.graph, actor);
  }

  reviews(actor: Actor): Reviews {
    return new Reviews(this.stores, this.parts, this.graph, { actor, ...this.settings.review });
  }

  tools(actor: Actor): ToolCommands {
    return toolCommands(this.stores, this.parts, actor);
  }

  trust(actor: Actor): TrustCommands {
    return new GroupPolicies(this.stores, this.parts.trust, this.settings.tools, actor);
  }

  library(actor: Actor, onProgress: OnProgress | undefined = this.options.onProgress, arriving?: Arriving): Library {
    return new Library({
      store: auditedLibrary(this.stores, actor),
      actor,
      citations: this.stores.citations,
      originals: this.stores.originals,
      files: this.stores.shared ? besideDisk(this.stores.shared.files, arriving) : undefined,
      encoders: this.encoders,
      annotator: () => this.parts.annotator(),
      vocabulary: () => this.parts.reading().vocabulary,
      oldAfterYears: this.settings.retrieval.oldAfterYears,
      cacheFolder: this.places.cache,
      chunks: this.settings.chunks,
      onProgress,
    });
  }

  async close(): Promise<void> {
    try {
      await this.encoders.close();
    } finally {
      await this.stores.close();
    }
  }
}
