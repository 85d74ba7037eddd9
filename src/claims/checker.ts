import { hasCode, OncoAgentError } from "../domain/errors.js";
import type { Terminology } from "../domain/library/terminology.js";
import type { ChatModel } from "../domain/models/chat.js";
import type { ClaimChecker, ClaimFault, ClaimOptions, ClaimSource, ClaimVerdict } from "../domain/models/claims.js";
import type { Entailer } from "../domain/models/encoders.js";
import { type Dictionary, loadDictionary } from "../privacy/words/dictionary.js";
import { entailmentFaults } from "./entailment.js";
import { groundsOf, nearestSentences } from "./grounds.js";
import { judgeFaults } from "./judge.js";
import { isEnglish } from "./language.js";
import { ownSentences } from "./quotation.js";
import { type Comparison, readSentences, readSources } from "./reading/reading.js";
import { administrationFaults } from "./rules/administration.js";
import { certaintyFaults } from "./rules/certainty.js";
import { combinationFaults } from "./rules/combination.js";
import { conceptFaults, doubtfulWords } from "./rules/concept.js";
import { exchangeFaults } from "./rules/exchange.js";
import { negationFaults } from "./rules/negation.js";
import { populationFaults } from "./rules/population.js";
import { quantityFaults } from "./rules/quantity.js";
import { resultFaults } from "./rules/result.js";
import { checkTreatments } from "./rules/treatment.js";

interface ClaimCheckerParts {
  terminology: Terminology;
  /** Not called until a sentence that is no quote needs it. */
  entailment: () => Promise<Entailer>;
  judge?: ChatModel | undefined;
}

const RULES = [
  quantityFaults,
  exchangeFaults,
  administrationFaults,
  combinationFaults,
  conceptFaults,
  populationFaults,
  resultFaults,
  negationFaults,
  certaintyFaults,
];

const refusal = (fault: ClaimFault): ClaimVerdict => ({ faults: [fault], notes: [] });

function stopIfCancelled({ signal }: ClaimOptions): void {
  if (signal?.aborted) throw new OncoAgentError("cancelled", "The check was cancelled.");
}

/** A model that gives no verdict refuses the claim. Only our own messages are passed on, as they hold no case text. */
async function failingClosed(
  model: string,
  options: ClaimOptions,
  check: () => Promise<ClaimFault[]>,
): Promise<ClaimFault[]> {
  stopIfCancelled(options);
  const faults = await check().catch((error: unknown): ClaimFault[] => {
    if (hasCode(error, "cancelled")) throw error;
    const cause = error instanceof OncoAgentError ? ` ${error.message}` : "";
    return [{ kind: "unchecked", reason: `${model} gave no verdict.${cause}` }];
  });
  stopIfCancelled(options);
  return faults;
}

export function createClaimChecker({ terminology, entailment, judge }: ClaimCheckerParts): ClaimChecker {
  let dictionary: Dictionary | undefined;

  async function comparisonsOf(
    sentences: readonly string[],
    sources: readonly ClaimSource[],
    { subject: name = "" }: ClaimOptions,
  ): Promise<Comparison[]> {
    const texts = sources.flatMap(({ text, context }) => [text, ...context]);
    const vocabulary = await terminology.vocabularyFor([...sentences, name, ...texts]);
    dictionary ??= await loadDictionary();
    const passage = readSources(sources, vocabulary);
    const subject = readSentences(name, vocabulary).flatMap(({ tokens }) =>
      tokens.filter(({ group }) => group === "therapy"),
    );
    const shared = { passage, subject, vocabulary, dictionary };
    return sentences
      .flatMap((text) => readSentences(text, vocabulary))
      .map((claim) => ({ ...shared, claim, grounds: nearestSentences(claim.tokens, passage) }));
  }

  async function byRules(
    claim: string,
    sources: readonly ClaimSource[],
    options: ClaimOptions = {},
  ): Promise<ClaimVerdict> {
    if (!/[\p{L}\d]/u.test(claim)) return refusal({ kind: "concept", reason: "The claim is empty." });
    const own = ownSentences(claim, sources);
    if (own.length === 0) return { faults: [], notes: [] };
    if (!own.every(isEnglish)) return refusal({ kind: "language", reason: "Only a claim in English can be checked." });

    const faults: ClaimFault[] = [];
    const notes: string[] = [];
    for (const comparison of await comparisonsOf(own, sources, options)) {
      const treatments = await checkTreatments(comparison, terminology);
      faults.push(...RULES.flatMap((rule) => rule(comparison)), ...treatments.faults);
      notes.push(...treatments.notes);
    }
    return { faults: [...new Map(faults.map((fault) => [fault.reason, fault])).values()], notes: [...new Set(notes)] };
  }

  async function byModels(
    claim: string,
    sources: readonly ClaimSource[],
    options: ClaimOptions = {},
  ): Promise<ClaimFault[]> {
    const own = ownSentences(claim, sources);
    if (own.length === 0) return [];
    const { redact = async (text: string) => text, subject, signal, onCall } = options;

    const faults = await failingClosed("The entailment model", options, async () => {
      const entailer = await entailment();
      for (const sentence of own) {
        const premises = sources.map(({ text }) => {
          const grounds = groundsOf(sentence, text, terminology.core).map(({ start, end }) => text.slice(start, end));
          return grounds.join(" ") || text;
        });
        const ownWords = (await comparisonsOf([sentence], sources, options)).flatMap(doubtfulWords);
        // A sentence may draw on several passages, and then none of them entails it alone.
        if (ownWords.length > 0 && premises.length > 1) premises.push(premises.join(" "));
        const redacted = await Promise.all(premises.map(redact));
        const found = await entailmentFaults(entailer, await redact(sentence), redacted, ownWords);
        if (found.length > 0) return found;
      }
      return [];
    });
    if (faults.length > 0 || !judge) return faults;

    return failingClosed("The judge", options, async () => {
      const passages = await Promise.all(sources.map(({ text, context }) => redact([...context, text].join("\n"))));
      return judgeFaults(judge, await redact(subject ? `On ${subject}: ${claim}` : claim), passages, {
        signal,
        onCall,
      });
    });
  }

  return { byRules, byModels };
}
