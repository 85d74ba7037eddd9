import type { Drafting } from "../agent/nodes.js";
import { createQuotingSpecialist } from "../answer/quoting-specialist.js";
import { createCritic } from "../critic/critic.js";
import type { Versions } from "../domain/consultation.js";
import type { Redactor } from "../domain/redacted-text.js";
import type { Terminology } from "../domain/terminology.js";
import type { Vocabulary } from "../domain/vocabulary.js";
import type { Encoders } from "../models/encoders.js";
import { createRedactor } from "../privacy/redactor.js";
import { loadCalibration } from "../retrieval/confidence.js";
import { Retriever } from "../retrieval/retriever.js";
import type { Stores } from "../storage/sqlite-home.js";
import { coreTerminology } from "../terminology/terminology.js";
import { packageVersion } from "./version.js";

export type DraftingParts = Omit<Drafting, "retriever"> & {
  retriever: Retriever;
  versions: Omit<Versions, "documents">;
};

/** Puts together what reads and answers a case, each part when it is first needed. */
export class Parts {
  private language: { terminology: Terminology; vocabulary: Vocabulary; redactor: Redactor } | undefined;
  private drafters: DraftingParts | undefined;

  constructor(
    private readonly stores: Stores,
    private readonly encoders: Encoders,
    private readonly calibration = loadCalibration,
  ) {}

  reading(): { terminology: Terminology; vocabulary: Vocabulary; redactor: Redactor } {
    if (!this.language) {
      const terminology = coreTerminology();
      const vocabulary = terminology.core;
      this.language = { terminology, vocabulary, redactor: createRedactor(vocabulary) };
    }
    return this.language;
  }

  async drafting(): Promise<DraftingParts> {
    if (this.drafters) return this.drafters;
    const { vocabulary, redactor } = this.reading();
    const embedder = await this.encoders.embedder();
    const reranker = await this.encoders.reranker();
    const specialist = createQuotingSpecialist(vocabulary, reranker);
    this.drafters = {
      vocabulary,
      specialist,
      retriever: new Retriever({
        store: this.stores.library,
        embedder,
        reranker,
        vocabulary,
        calibration: this.calibration(),
      }),
      critic: createCritic(vocabulary),
      versions: {
        oncoagent: packageVersion(),
        specialist: specialist.name,
        redactor: redactor.version,
        vocabulary: vocabulary.version,
        embedder: embedder.identity,
        reranker: reranker.identity,
      },
    };
    return this.drafters;
  }
}
