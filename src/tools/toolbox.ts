import { answerKind } from "../domain/case/case-facts.js";
import type { Charted } from "../domain/case/chart.js";
import type { Recommendation } from "../domain/consultation/answer.js";
import { type Toolbox, type ToolCase, type ToolReport, unknownTool } from "../domain/consultation/toolbox.js";
import { drugsIn, type Vocabulary } from "../domain/library/vocabulary.js";
import type { Calling } from "../domain/models/model-call.js";
import type { ToolListing } from "../domain/tools/tools.js";
import type { Entry, Offered, ToolRequest } from "./entries/entry.js";
import { drugsOfOption } from "./medicines/checks.js";
import type { ToolRunner } from "./runner.js";

/** A factual answer's statements offer nothing, but a patient who is described may be given a drug that they name. */
function offeredIn(options: readonly Recommendation[], { facts, chart }: Charted, vocabulary: Vocabulary): Offered[] {
  const isFactual = answerKind(facts) === "factual";
  const isDescribed =
    chart.medicines.some(({ status }) => status === "taking") || chart.allergies.length + chart.genotypes.length > 0;
  if (isFactual && !isDescribed) return [];
  return options.flatMap(({ name, text }) => {
    const named = isFactual ? drugsIn(`${name}. ${text}`, vocabulary).map((drug) => drug.name) : [name];
    const drugs = [...new Set(named.flatMap((one) => drugsOfOption(one, vocabulary)))];
    return drugs.length > 0 && !/^No /.test(name) ? [{ name, drugs }] : [];
  });
}

/** Chooses the tools that bear on a case or a draft, and runs them side by side. */
export class ClinicalToolbox implements Toolbox {
  constructor(
    private readonly entries: readonly Entry[],
    private readonly runner: ToolRunner,
    private readonly vocabulary: () => Vocabulary,
  ) {}

  /** It reports only an emergency, or its own failure. */
  async emergencies(patient: Charted, { signal }: Calling): Promise<ToolReport[]> {
    const report = await this.run("emergencies", { patient, signal });
    return report.alerts.length > 0 ? [report] : [];
  }

  forCase(patient: ToolCase, { signal }: Calling): Promise<ToolReport[]> {
    return this.runEach((entry) => entry.bearsOnCase?.(patient), { patient, signal });
  }

  forOptions(patient: Charted, recommendations: readonly Recommendation[], { signal }: Calling): Promise<ToolReport[]> {
    const options = offeredIn(recommendations, patient, this.vocabulary());
    return this.runEach((entry) => entry.bearsOnOptions?.(patient, options), { patient, options, signal });
  }

  list(): Promise<ToolListing[]> {
    return Promise.all(
      this.entries.map(async ({ listing }) => ({ ...listing, health: await this.runner.health(listing.name) })),
    );
  }

  async run(name: string, request: Omit<ToolRequest, "runner">): Promise<ToolReport> {
    const entry = this.entries.find(({ listing }) => listing.name === name.trim().toLowerCase());
    if (!entry) throw unknownTool();
    return entry.report({ ...request, runner: this.runner });
  }

  private async runEach(
    bears: (entry: Entry) => boolean | Promise<boolean> | undefined,
    request: Omit<ToolRequest, "runner">,
  ): Promise<ToolReport[]> {
    const reports = this.entries.map(async (entry) =>
      (await bears(entry)) ? [await entry.report({ ...request, runner: this.runner })] : [],
    );
    return (await Promise.all(reports)).flat();
  }
}
