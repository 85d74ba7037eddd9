import type { CaseFacts } from "../domain/case-facts.js";
import type { Vocabulary } from "../domain/vocabulary.js";
import type { Check } from "./check.js";
import { checkPopulation } from "./fit.js";
import { readPopulation } from "./population.js";

/** `regardless of BRAF status` names nobody. */
const WHATEVER_FOLLOWS = /\b(?:regardless|irrespective) of\b[^,;]*/gi;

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
   * A sentence names much besides its patients: a site of relapse, a stratum, an earlier trial. So a qualifier that the
   * case merely lacks does not count. Nor is "recurrent" a bar where a heading has settled the stage, since the trials
   * in advanced disease take both the relapsed and the newly spread.
   */
  ofSentence(sentence: string, headings: readonly Check[]): Check[] {
    const stageIsSettled = headings.some(({ aspect, verdict }) => aspect === "state" && verdict === "match");
    return this.of(sentence.replace(WHATEVER_FOLLOWS, "")).flatMap((check): Check[] => {
      const { aspect, verdict, requires } = check;
      if (aspect === "state" && verdict === "conflict" && stageIsSettled && /recurren|advanced/.test(requires)) {
        return [{ ...check, verdict: "unlikely" }];
      }
      if (verdict === "unlikely") return aspect === "setting" || (aspect === "state" && !stageIsSettled) ? [check] : [];
      if (verdict === "unknown") return aspect === "biomarker" || /risk|node-/.test(requires) ? [check] : [];
      return [check];
    });
  }

  private of(text: string): Check[] {
    const checks =
      this.known.get(text) ?? checkPopulation(readPopulation(text, this.vocabulary), this.facts, this.vocabulary);
    this.known.set(text, checks);
    return checks;
  }
}
