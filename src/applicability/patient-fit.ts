import type { CaseFacts } from "../domain/case/case-facts.js";
import type { Population } from "../domain/library/population.js";
import type { Vocabulary } from "../domain/library/vocabulary.js";
import { checkBiomarkers } from "./biomarkers.js";
import { type Check, matchesTarget } from "./check.js";
import { checkPopulation } from "./fit.js";
import { headingPopulation, sentencePopulation } from "./library-populations.js";
import { patientsOf } from "./population.js";

/**
 * A sentence names much besides its patients: a site of relapse, a stratum, an earlier trial. So a qualifier that the
 * case merely lacks does not count. Nor is "recurrent" a bar where a heading has settled the stage, since the trials
 * in advanced disease take both the relapsed and the newly spread.
 */
function inSentence(checks: readonly Check[], headings: readonly Check[]): Check[] {
  const stageIsSettled = headings.some(({ aspect, verdict }) => aspect === "state" && verdict === "match");
  return checks.flatMap((check): Check[] => {
    const { aspect, verdict, requires } = check;
    if (aspect === "state" && verdict === "conflict" && stageIsSettled && /recurren|advanced/.test(requires)) {
      return [{ ...check, verdict: "unlikely" }];
    }
    if (/risk|node-/.test(requires)) return [check];
    if (verdict === "unlikely") return aspect === "setting" || (aspect === "state" && !stageIsSettled) ? [check] : [];
    if (verdict === "unknown") return aspect === "biomarker" ? [check] : [];
    return [check];
  });
}

/** Holds headings and sentences against one patient, and reads each only once. */
export class PatientFit {
  private readonly known = new Map<string, Check[]>();
  private readonly checked = new WeakMap<Population, Check[]>();

  constructor(
    readonly facts: CaseFacts,
    readonly vocabulary: Vocabulary,
  ) {}

  /** A heading says whom all under it is about, so whatever conflicts in one is a bar. */
  ofHeadings(headings: readonly string[]): Check[] {
    return headings.flatMap((heading) => this.of(heading, headingPopulation));
  }

  /** A heading over one variant of a gene is no bar to a passage under it whose own patients have this one's. */
  ofPassage({ headings, text }: { headings: readonly string[]; text: string }): Check[] {
    const checks = this.ofHeadings(headings);
    if (!checks.some(({ otherVariant }) => otherVariant)) return checks;
    const namesOwnVariant = patientsOf(text, this.vocabulary).some(({ biomarkers }) => {
      const variants = biomarkers.filter(({ status, variant }) => status === "positive" && variant);
      return checkBiomarkers(variants, this.facts, this.vocabulary).some(matchesTarget);
    });
    return namesOwnVariant ? checks.filter(({ otherVariant }) => !otherVariant) : checks;
  }

  /** For a heading whose population was read at indexing. */
  ofPopulation(population: Population): Check[] {
    const checks = this.checked.get(population) ?? checkPopulation(population, this.facts, this.vocabulary);
    this.checked.set(population, checks);
    return checks;
  }

  ofSentence(sentence: string, headings: readonly Check[]): Check[] {
    return inSentence(this.of(sentence, sentencePopulation), headings);
  }

  /** For the sentences of a passage whose populations were read at indexing. */
  ofText(populations: readonly Population[], headings: readonly Check[]): Check[] {
    return inSentence(
      populations.flatMap((population) => this.ofPopulation(population)),
      headings,
    );
  }

  private of(text: string, read: typeof headingPopulation): Check[] {
    const checks = this.known.get(text) ?? this.ofPopulation(read(text, this.vocabulary));
    this.known.set(text, checks);
    return checks;
  }
}

export type Fitting = (facts: CaseFacts) => PatientFit;
