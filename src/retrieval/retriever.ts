import type { Fitting, PatientFit } from "../applicability/patient-fit.js";
import { answerKind, type CaseFacts } from "../domain/case/case-facts.js";
import type { RedactedText } from "../domain/case/redacted-text.js";
import type { Audience } from "../domain/consultation/audience.js";
import type { Decline } from "../domain/consultation/consultation.js";
import type { Retrieval, SearchAid } from "../domain/consultation/retrieval.js";
import { OncoAgentError, unlessUnavailable } from "../domain/errors.js";
import { type StoredChunk, withHeadings } from "../domain/library/document.js";
import type { Evidence } from "../domain/library/evidence.js";
import type { Terminology } from "../domain/library/terminology.js";
import { unfinishedFlags } from "../domain/library/unfinished.js";
import type { Embedder, Reranker } from "../domain/models/encoders.js";
import type { Calling } from "../domain/models/model-call.js";
import type { AnnotationStore } from "../domain/stores/annotations.js";
import { embedderChanged, type LibraryStore } from "../domain/stores/library-store.js";
import type { Trust } from "../domain/tools/trust.js";
import { isPlaced } from "../options/patient/merit.js";
import type { ToolRunner } from "../tools/runner.js";
import { assess, type Calibration, isPastGate, type Search, type Signals } from "./confidence/confidence.js";
import { coverageOf } from "./confidence/coverage.js";
import { disagreementFlag, disagreementOf, disputesOver } from "./disagreements/dissent.js";
import { extractsOf, type Stand } from "./extracts.js";
import { forSearch, labelAnswer, labelsFor, withSiblings } from "./labels/labels.js";
import { reportsOfStudies } from "./narrowing/named-studies.js";
import { safetyFlags } from "./narrowing/safety-flags.js";
import { type Screening, screened } from "./narrowing/screening.js";
import { Expander, type Expansion } from "./question/expansion.js";
import { type Query, QueryWriter } from "./question/query.js";
import { queryConcepts } from "./question/query-concepts.js";
import { beyondLibrary, namesAsked, sharesOperation, touchesOncology } from "./question/scope.js";
import { unanswered } from "./question/unanswered.js";
import { byAuthority } from "./ranking/authority.js";
import { withinBudget } from "./ranking/budget.js";
import { filledIn } from "./ranking/filling-in.js";
import { rankForPatient } from "./ranking/for-patient.js";
import { gradeForQuestion, rankForQuestion } from "./ranking/for-question.js";
import { rankForWorkup } from "./ranking/for-workup.js";
import { type Attempt, ENOUGH_PASSED, PASSAGES_KEPT, type Ranking } from "./ranking.js";
import type { Fusion } from "./recall/fusion.js";
import { calibrateGate } from "./recall/gate.js";
import { EMBEDDER_DOWN, isOutage, RERANKER_DOWN, withOutageFlags, withOutages } from "./recall/outages.js";
import { RETRIEVERS, RetrieverGroup } from "./recall/retriever-group.js";
import { openShelf, type Shelf } from "./shelf.js";

export interface RetrieverParts {
  store: LibraryStore;
  embedder: Embedder;
  reranker: Reranker;
  annotations: AnnotationStore;
  terminology: Terminology;
  fitOf: Fitting;
  fusion: Fusion;
  calibration: Calibration;
  aid?: SearchAid | undefined;
  runner: ToolRunner;
  trust: Trust;
}

/** What all the attempts at one question share. */
interface Inquiry extends Pick<Attempt, "fit" | "retrievers"> {
  flags: Set<string>;
  /** While any vector is missing none is used, or the passages that have one would outrank the others. */
  hasVectors: boolean;
}

/** Stands in for the gate while there are no vectors: a passage must hold half of the question. */
const LEAST_COVERAGE = 0.5;

const UNCALIBRATED = "Confidence was calibrated for another reranker than the one in use.";

const RANKERS = { management: rankForPatient, workup: rankForWorkup, factual: rankForQuestion };

/** Recall, the distance gate, reranking and the budget, with one corrective retry. */
export class Retriever {
  private readonly writer: QueryWriter;
  private readonly expander: Expander;

  constructor(private readonly parts: RetrieverParts) {
    this.writer = new QueryWriter(parts.terminology.core);
    this.expander = new Expander(parts.terminology, parts.annotations);
  }

  /** The same search with other parts, for measuring. */
  with(change: (parts: RetrieverParts) => Partial<RetrieverParts>): Retriever {
    return new Retriever({ ...this.parts, ...change(this.parts) });
  }

  async retrieve(
    text: RedactedText,
    facts: CaseFacts,
    calling: Calling = {},
    audience: Audience = "clinician",
  ): Promise<Retrieval & { signals: Signals | null; search?: Search }> {
    const { store, terminology, calibration, aid = {} } = this.parts;
    const vocabulary = terminology.core;
    const isFactual = answerKind(facts) === "factual";
    // Asked before the shelf is, so that a part of the library is never taken for the whole.
    const inquiry = await this.inquiryInto(facts);
    // A question may name its drug in the story before it. A case names what the patient has had.
    const labels = labelsFor(isFactual ? text : facts.question.text, await openShelf(store, audience), vocabulary);
    const { shelf } = labels;
    const { fit, flags, retrievers } = inquiry;
    if (this.parts.reranker.identity.version !== calibration.reranker) flags.add(UNCALIBRATED);
    const first = this.writer.first(text, facts);
    const queries = [first.text];
    const decline = (declined: Decline, confidence = 0, signals: Signals | null = null) => {
      return {
        queries,
        evidence: [],
        notApplicable: [],
        missing: [],
        ruledOut: [],
        confidence,
        flags: withOutageFlags(inquiry),
        ...retrievers.weighed([]),
        declined: withOutages(isFactual ? withSiblings(declined, labels) : declined, inquiry),
        signals,
      };
    };

    const attempt = await this.prepare(first, shelf, inquiry);
    const foreign: Decline = { code: "out_of_scope", message: "The question is far from everything in the library." };
    const library = { store, annotations: this.parts.annotations, scope: shelf.scope, vocabulary };
    const names = await namesAsked(facts, library);
    const reports = isFactual ? await reportsOfStudies(attempt) : [];
    // The embedder knows no trial by its name, and so puts a short question about one far from its report.
    const namesTrial = names.some(({ isTrial, isHeld }) => isTrial && isHeld) || reports.length > 0;
    const stands = isFactual && !namesTrial ? await labelAnswer(attempt, labels) : [];
    const namesSource = namesTrial || stands.length > 0;
    const gated = !namesSource && labels.named.length === 0 ? attempt.vector : null;
    const reach = gated ? await this.reachOf(gated, shelf) : 0;
    if (isPastGate(reach, calibration)) return decline(foreign);
    const beyond = beyondLibrary(text, facts, names);
    if (beyond) return decline(beyond);

    const remedy = isFactual ? this.writer.remedy(first) : null;
    const screening = { aid, calling, flags };
    const searched = isFactual && !namesTrial ? forSearch(labels, attempt) : shelf;
    const plain = remedy ? await this.prepare(remedy, searched, inquiry) : undefined;
    const ranking =
      stands.length > 0
        ? await screened(await asFound(stands, attempt), attempt, { ...screening, aid: {} })
        : await this.rank(
            inquiry,
            { ...attempt, shelf: searched, plain, reports },
            isFactual && namesTrial ? 1 : ENOUGH_PASSED,
            queries,
            screening,
          );
    const kept = ranking.passed.slice(0, PASSAGES_KEPT);
    if (kept.length === 0) return decline(nothingFound(facts));
    const chunks = kept.map(({ chunk }) => chunk);
    const disputes = await disputesOver(chunks, attempt);
    const quoted = [
      ...new Set([...stands, ...disputes.flatMap((dispute) => dispute.stands)].map(({ chunk }) => chunk)),
    ];
    const dissenting = quoted.filter((chunk) => !chunks.includes(chunk) && !stands.some((own) => own.chunk === chunk));
    const evidence = withinBudget([...kept, ...dissenting.map((chunk) => ({ chunk }))], shelf.documents, quoted);
    if (evidence.length === 0) return decline(nothingFound(facts));

    const best = kept[0]?.option;
    const terms = this.writer.contentTerms(first.text);
    const { lacking, namesDocument, ...covered } = await coverageOf(first.text, terms, kept, {
      store,
      shelf,
      vocabulary,
    });
    const signals = {
      logit: Math.max(...kept.map(({ logit }) => logit ?? 0)),
      ...covered,
      remedy: Number(remedy !== null),
      study: Number(namesSource),
      placed: Number(best !== undefined && isPlaced(best)),
      merit: kept[0]?.merit ?? 0,
    };
    if (isFactual && (!inquiry.hasVectors || flags.has(EMBEDDER_DOWN)) && signals.coverage < LEAST_COVERAGE)
      return decline(foreign);
    const isOnTopic =
      namesSource ||
      namesDocument ||
      touchesOncology(text, facts, vocabulary) ||
      chunks.slice(0, 1).some((chunk) => sharesOperation(text, chunk, vocabulary));
    const search = { signals, isFactual, isOnTopic, reach };
    const { confidence, isForeign, isUnderFloor } = assess(search, calibration);
    if (isForeign) return decline(foreign, confidence, signals);
    const unmet = isFactual && stands.length === 0 ? unanswered(first.text, evidence, vocabulary) : null;
    if (unmet) return decline(unmet);
    if (isUnderFloor) return decline(unlikelyToAnswer(lacking, facts), confidence, signals);
    if (!isFactual) for (const flag of safetyFlags(evidence, best, fit)) flags.add(flag);
    const disagreements = disputes.flatMap((dispute) => disagreementOf(dispute, evidence));
    for (const disagreement of disagreements) flags.add(disagreementFlag(disagreement, evidence));
    const { notApplicable, missing, ruledOut } = ranking;
    return {
      queries,
      evidence,
      notApplicable,
      missing,
      ruledOut,
      ...(stands.length > 0 && { extracts: extractsOf(stands, evidence) }),
      ...(disagreements.length > 0 && { disagreements }),
      confidence,
      flags: withOutageFlags(inquiry),
      ...retrievers.weighed(chunks.map(({ id }) => id)),
      declined: null,
      signals,
      search,
    };
  }

  /** The passages that an answer would rest on, or where it would be declined, the nearest that pass grading. */
  async search(
    text: RedactedText,
    facts: CaseFacts,
    audience: Audience = "clinician",
    onOutage?: (line: string) => void,
  ): Promise<Evidence[]> {
    const { evidence, flags } = await this.retrieve(text, facts, {}, audience);
    const cautions = flags.filter(isOutage);
    for (const caution of cautions) onOutage?.(caution);
    const found = evidence.length > 0 ? evidence : await this.nearest(text, facts, audience);
    return cautions.length > 0 ? found.map((passage) => ({ ...passage, cautions })) : found;
  }

  private async nearest(text: RedactedText, facts: CaseFacts, audience: Audience): Promise<Evidence[]> {
    const { shelf } = labelsFor(text, await openShelf(this.parts.store, audience), this.parts.terminology.core);
    const attempt = await this.prepare(this.writer.first(text, facts), shelf, await this.inquiryInto(facts));
    const { passed } = await rankForQuestion(attempt);
    return withinBudget(passed.slice(0, PASSAGES_KEPT), shelf.documents);
  }

  /** All that is recalled for a question, the graded first: with no gate or floor, and whomever a passage is about. */
  async ranked(text: RedactedText, read: CaseFacts): Promise<StoredChunk[]> {
    const facts = { ...read, cancer: null };
    const inquiry = await this.inquiryInto(facts);
    const attempt = await this.prepare(this.writer.first(text, facts), await openShelf(this.parts.store), inquiry);
    const { graded, ungraded } = await gradeForQuestion(attempt, { forAnyone: true });
    const outage = withOutageFlags(inquiry).find(isOutage);
    if (outage) throw new OncoAgentError("model_unavailable", outage);
    return [...graded, ...ungraded].map(({ chunk }) => chunk);
  }

  /** With fewer than `enough` passages, it adds a rewrite to `queries` and tries once more. */
  private async rank(
    inquiry: Inquiry,
    attempt: Attempt,
    enough: number,
    queries: string[],
    screening: Screening,
  ): Promise<Ranking> {
    const { aid, calling } = screening;
    const { query, fit } = attempt;
    const kind = answerKind(fit.facts);
    const { leading, lesser } =
      kind === "factual" ? { leading: attempt.shelf, lesser: null } : byAuthority(attempt.shelf);
    const rank = async (tried: Attempt) => screened(await RANKERS[kind](tried), tried, screening);
    let ranking = await rank({
      ...(await this.steered(attempt, await aid.imagine?.(query.text, calling))),
      shelf: leading,
    });
    if (ranking.passed.length < enough) {
      const rewritten = this.writer.rewritten(query, fit.facts);
      const reworded = await aid.rewrite?.(query.text, calling);
      queries.push(rewritten.text);
      const second = await this.prepare(rewritten, leading, inquiry);
      ranking = merged(ranking, await rank(await this.steered(second, reworded)));
    }
    const hasAlteration = kind === "management" && fit.facts.biomarkers.some(({ status }) => status === "positive");
    return lesser ? filledIn(ranking, hasAlteration, () => rank({ ...attempt, shelf: lesser })) : ranking;
  }

  private async inquiryInto(facts: CaseFacts): Promise<Inquiry> {
    const { store, runner, trust, fitOf } = this.parts;
    const unfinished = await store.unfinished();
    const hasVectors = unfinished.missingVectors === 0;
    const fusion = hasVectors ? this.parts.fusion : { ...this.parts.fusion, vector: 0 };
    const retrievers = new RetrieverGroup(runner, await trust.standing(RETRIEVERS), fusion, facts);
    return { fit: fitOf(facts), retrievers, hasVectors, flags: new Set(unfinishedFlags(unfinished)) };
  }

  private async prepare(query: Query, shelf: Shelf, { fit, retrievers, flags, hasVectors }: Inquiry): Promise<Attempt> {
    const { store, annotations, fusion, embedder, reranker } = this.parts;
    const index = await store.index();
    if (index && index.embedder.version !== embedder.identity.version)
      throw embedderChanged(index.embedder, embedder.identity);
    const [vector = null] = (hasVectors ? await unlessUnavailable(embedder.embed([query.text])) : null) ?? [];
    if (hasVectors && !vector) flags.add(EMBEDDER_DOWN);
    const rerank = async (chunks: readonly StoredChunk[]): Promise<number[] | null> => {
      const passages = chunks.map((chunk) => withHeadings(shelf.documents.get(chunk.documentId)?.title ?? "", chunk));
      const logits = await unlessUnavailable(reranker.score(query.text, passages));
      if (!logits) flags.add(RERANKER_DOWN);
      return logits;
    };
    return {
      store,
      annotations,
      fusion,
      retrievers,
      shelf,
      fit,
      query,
      expansion: await this.expand(fit),
      vector,
      rerank,
    };
  }

  /** A model's words move recall alone. The gate, the reranker and the confidence go by the question as it was asked. */
  private async steered(attempt: Attempt, words: string | null | undefined): Promise<Attempt> {
    if (!words) return attempt;
    const { query, vector } = attempt;
    const [steer = vector] = (await unlessUnavailable(this.parts.embedder.embed([`${query.text} ${words}`]))) ?? [];
    const terms = [...new Set([...query.terms, ...this.writer.contentTerms(words)])];
    return { ...attempt, query: { ...query, terms }, vector: steer };
  }

  private async expand({ facts }: PatientFit): Promise<Expansion> {
    const vocabulary = await this.parts.terminology.vocabularyFor([facts.question.text]);
    const settled = answerKind(facts) === "factual" ? null : (facts.cancer?.id ?? null);
    return this.expander.expand(queryConcepts(facts, vocabulary), settled);
  }

  private async reachOf(vector: Float32Array, shelf: Shelf): Promise<number> {
    const { store, embedder } = this.parts;
    const gate = (await store.index())?.gate ?? (await calibrateGate(store, embedder, shelf.scope));
    const [nearest] = await store.searchVectors(vector, shelf.scope, 1);
    return nearest && gate > 0 ? nearest.distance / gate : Number.POSITIVE_INFINITY;
  }
}

/** A label's passages keep their order. The cross-encoder's scores serve the confidence alone. */
async function asFound(stands: readonly Stand[], { rerank }: Attempt): Promise<Ranking> {
  const chunks = [...new Set(stands.map(({ chunk }) => chunk))];
  const logits = await rerank(chunks);
  const passed = chunks.map((chunk, index) => ({ chunk, logit: logits?.[index] ?? null, score: 0, merit: 0 }));
  return { passed, notApplicable: [], missing: [], ruledOut: [] };
}

function merged(first: Ranking, second: Ranking): Ranking {
  const fresh = second.passed.filter(({ chunk }) => !first.passed.some((other) => other.chunk.id === chunk.id));
  return { ...(first.passed.length > 0 ? first : second), passed: [...first.passed, ...fresh] };
}

function unlikelyToAnswer(lacking: readonly string[], { cancer, age, stage }: CaseFacts): Decline {
  const unnamed = !cancer && (age !== null || stage !== null) ? " The case names no cancer: say which it is." : "";
  const missing = lacking.length > 0 ? ` The library does not mention "${lacking.slice(0, 3).join('" or "')}".` : "";
  const message = `The nearest passages are unlikely to answer this question.${unnamed || missing}`;
  return { code: "low_confidence", message };
}

function nothingFound(facts: CaseFacts): Decline {
  const messages = {
    factual: "No passage in the library answers this question.",
    management: `No option for this case of ${facts.cancer?.name} could be read from the library. A search shows the nearest passages.`,
    workup: `No treatment is offered without pathology, and no passage says how to confirm ${facts.cancer?.name}.`,
  };
  return { code: "no_evidence", message: messages[answerKind(facts)] };
}
