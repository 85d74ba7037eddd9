import type { CaseFacts } from "../domain/case-facts.js";
import type { Vocabulary } from "../domain/vocabulary.js";
import type { Check } from "./check.js";
import { checkPopulation } from "./fit.js";
import { readPopulation } from "./population.js";

/** Holds headings and sentences against one patient, and reads each only once. */
export class PatientFit {
  private readonly known = new Map<string, Check[]>();

  constructor(
    readonly facts: CaseFacts,
    readonly vocabulary: Vocabulary,
  ) {}

  /** A heading says whom all under it is about, so whatever conflicts in one is a bar. */
  ofHeadings(headings: readonly string[]): Check[] {
    return headings.flatMap((heading) => this.of(heading));
  }

  /**
   * A sentence names much besides its patients: a stratum, a site of relapse, an earlier trial. So only its matches,
   * its conflicts and its biomarkers count. Where a heading has settled the stage, another in a sentence is no bar.
   */
  ofSentence(sentence: string, headings: readonly Check[]): Check[] {
    const stageIsSettled = headings.some(({ aspect, verdict }) => aspect === "state" && verdict === "match");
    return this.of(sentence).flatMap((check): Check[] => {
      if (check.verdict === "match" || check.aspect === "biomarker") return [check];
      if (check.verdict === "unlikely" && check.aspect === "setting") return [check];
      if (check.verdict !== "conflict") return [];
      return [check.aspect === "state" && stageIsSettled ? { ...check, verdict: "unlikely" } : check];
    });
  }

  private of(text: string): Check[] {
    const checks =
      this.known.get(text) ?? checkPopulation(readPopulation(text, this.vocabulary), this.facts, this.vocabulary);
    this.known.set(text, checks);
    return checks;
  }
}
