import type { Drafting } from "../agent/nodes.js";
import { createModelSpecialist } from "../answer/model/specialist.js";
import { createQuotingSpecialist } from "../answer/quoting/quoting-specialist.js";
import { type Fitting, PatientFit } from "../applicability/patient-fit.js";
import { createClaimChecker } from "../claims/checker.js";
import { createCritic } from "../critic/critic.js";
import type { Redactor } from "../domain/case/redacted-text.js";
import type { Versions } from "../domain/consultation/consultation.js";
import type { Vocabulary } from "../domain/library/vocabulary.js";
import type { ClaimChecker } from "../domain/models/claims.js";
import type { OnProgress } from "../domain/progress.js";
import { Annotator } from "../library/adding/annotate.js";
import type { Encoders } from "../models/encoders.js";
import { createRedactor } from "../privacy/redactor.js";
import type { PrivacySettings } from "../privacy/settings.js";
import { type Calibration, loadCalibration } from "../retrieval/confidence/confidence.js";
import { outdated } from "../retrieval/confidence/site-calibration.js";
import type { Fusion } from "../retrieval/recall/fusion.js";
import { Retriever } from "../retrieval/retriever.js";
import type { Stores } from "../storage/stores/stores.js";
import { NO_SITE_FILE, readSiteFile } from "../terminology/site-file.js";
import { MergedTerminology } from "../terminology/terminology.js";
import type { ToolSettings } from "../tools/http/settings.js";
import { requestableTools } from "../tools/requestable.js";
import { ToolRunner } from "../tools/runner.js";
import { ClinicalToolbox } from "../tools/toolbox.js";
import { storedCalibration, withFittedWeights } from "./calibration.js";
import type { ChatModels } from "./chat-models.js";
import { toolEntries } from "./tools/toolbox.js";
import { Standings } from "./trust/standings.js";
import { packageVersion } from "./version.js";

export type DraftingParts = Omit<Drafting, "retriever"> & {
  retriever: Retriever;
  versions: Omit<Versions, "documents">;
};

export interface PartsOptions {
  /** The `retrieval` settings. */
  fusion: Fusion & Pick<Drafting, "oldAfterYears">;
  /** Those of its keys that the settings file gives, which no calibration moves. */
  fixedWeights?: readonly string[];
  siteFile?: string;
  privacy?: PrivacySettings;
  chat?: ChatModels;
  tools?: ToolSettings;
  onProgress?: OnProgress | undefined;
  /** These two are for measuring. With a calibration given, the site's is not read. */
  calibration?: Calibration;
  Fit?: typeof PatientFit;
}

/** Puts together what reads and answers a case, each part when it is first needed. */
export class Parts {
  private language: { terminology: MergedTerminology; vocabulary: Vocabulary; redactor: Redactor } | undefined;
  private drafters: DraftingParts | undefined;
  /** The version of the stored calibration that the drafters were put together under. */
  private calibrated: string | undefined;
  private claims: ClaimChecker | undefined;
  private linker: Annotator | undefined;
  private tools: ClinicalToolbox | undefined;
  readonly runner: ToolRunner;
  readonly trust: Standings;

  constructor(
    private readonly stores: Stores,
    private readonly encoders: Encoders,
    private readonly options: PartsOptions,
  ) {
    this.runner = new ToolRunner(stores.toolCalls);
    this.trust = new Standings(stores.trust);
  }

  reading(): { terminology: MergedTerminology; vocabulary: Vocabulary; redactor: Redactor } {
    if (!this.language) {
      const { siteFile } = this.options;
      const terminology = new MergedTerminology(this.stores.concepts, siteFile ? readSiteFile(siteFile) : NO_SITE_FILE);
      const vocabulary = terminology.core;
      const redactor = createRedactor({
        terminology,
        names: () => this.encoders.names(),
        settings: this.options.privacy,
        secret: () => this.stores.secret(),
      });
      this.language = { terminology, vocabulary, redactor };
    }
    return this.language;
  }

  /** Before the first search, so that the models load on another core while this one reads the rules and the case. */
  async warmUp(): Promise<void> {
    if (!this.drafters) await this.encoders.warmUp();
  }

  annotator(): Annotator {
    this.linker ??= new Annotator(this.stores, this.reading().terminology, this.options.onProgress);
    return this.linker;
  }

  entailment(): ReturnType<Encoders["entailment"]> {
    return this.encoders.entailment();
  }

  checker(): ClaimChecker {
    this.claims ??= createClaimChecker({
      terminology: this.reading().terminology,
      entailment: () => this.entailment(),
      judge: this.options.chat?.judge,
    });
    return this.claims;
  }

  toolbox(): ClinicalToolbox {
    const vocabulary = (): Vocabulary => this.reading().vocabulary;
    const { tools = { http: [] } } = this.options;
    this.tools ??= new ClinicalToolbox(
      toolEntries(tools, this.stores.interactions, vocabulary, this.trust),
      this.runner,
      vocabulary,
    );
    return this.tools;
  }

  async drafting(): Promise<DraftingParts> {
    // Another process may have calibrated the home since the last call.
    const stored = this.options.calibration ? undefined : await storedCalibration(this.stores.values);
    if (this.drafters && this.calibrated === stored?.version) return this.drafters;
    const { terminology, vocabulary, redactor } = this.reading();
    const { fusion, fixedWeights = [], chat, calibration = loadCalibration(), Fit = PatientFit } = this.options;
    const fitOf: Fitting = (facts) => new Fit(facts, vocabulary);
    const embedder = await this.encoders.embedder();
    const reranker = await this.encoders.reranker();
    const ignored = stored && outdated(stored, { embedder: embedder.identity, reranker: reranker.identity });
    const site = ignored ? undefined : stored;
    const specialist = createQuotingSpecialist(fitOf, reranker);
    const toolbox = this.toolbox();
    const tools = requestableTools(toolbox, this.runner, terminology);
    const tiers: Drafting["tiers"] = {};
    for (const tier of [1, 2] as const) {
      const model = chat?.tiers[tier];
      if (model) tiers[tier] = createModelSpecialist({ tier, chat: model, quoting: specialist, terminology, tools });
    }
    this.drafters = {
      terminology,
      specialist,
      tiers,
      oldAfterYears: fusion.oldAfterYears,
      warnings: ignored ? [ignored] : [],
      retriever: new Retriever({
        store: this.stores.library,
        embedder,
        reranker,
        annotations: this.stores.annotations,
        terminology,
        fitOf,
        fusion: withFittedWeights(fusion, fixedWeights, site),
        calibration: site?.calibration ?? calibration,
        aid: chat?.aid,
        runner: this.runner,
        trust: this.trust,
      }),
      critic: createCritic(fitOf, this.checker(), toolbox),
      toolbox,
      versions: {
        oncoagent: packageVersion(),
        specialist: specialist.name,
        redactor: await redactor.version(),
        vocabulary: await terminology.version(),
        embedder: embedder.identity,
        reranker: reranker.identity,
        ...(site && { calibration: site.version }),
      },
    };
    this.calibrated = stored?.version;
    return this.drafters;
  }
}
