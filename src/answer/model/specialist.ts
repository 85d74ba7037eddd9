import { answerKind } from "../../domain/case/case-facts.js";
import type { Answer, Recommendation, Statement, Tier } from "../../domain/consultation/answer.js";
import type { Grounds, ModelBrief, ModelSpecialist, Specialist } from "../../domain/consultation/specialist.js";
import type { RequestableTools } from "../../domain/consultation/toolbox.js";
import { OncoAgentError } from "../../domain/errors.js";
import type { Evidence } from "../../domain/library/evidence.js";
import type { Terminology } from "../../domain/library/terminology.js";
import type { Vocabulary } from "../../domain/library/vocabulary.js";
import type { ChatModel, ChatRequest, Prompt } from "../../domain/models/chat.js";
import { queryConcepts } from "../../retrieval/question/query-concepts.js";
import { namesOf } from "../quoting/statement-names.js";
import { specialistPrompts } from "./prompt.js";
import { type Cited, declines, type RepliedOption, type Reply, replySchema } from "./reply.js";
import { groundsFor, reworded, withCitations } from "./rewording.js";
import { useTools } from "./tools.js";

/** Five options and a conclusion at their longest. */
const MOST_TOKENS = 1200;

interface Reading {
  evidence: readonly Evidence[];
  vocabulary: Vocabulary;
}

function statementOf(cited: Cited, heading?: "criteria" | "differential"): Statement {
  return { ...withCitations(cited), basis: "passage", wording: "model", ...(heading && { heading }) };
}

/** A statement is named by code, from the sentences that it rests on, so that no name goes unchecked. */
function statementsOf(statements: readonly Cited[], { evidence, vocabulary }: Reading): Recommendation[] {
  const distinct = [...new Map(statements.map((statement) => [statement.text, statement])).values()];
  const grounds = distinct.map((statement) => groundsFor(statement, evidence, vocabulary)[0]);
  const grounded = grounds.filter((excerpt) => excerpt !== undefined);
  const names = namesOf(grounded, vocabulary);
  return distinct.map((statement, index) => {
    const excerpt = grounds[index];
    const name = (excerpt && names[grounded.indexOf(excerpt)]) ?? `Statement ${index + 1}`;
    return reworded({ name }, { ...statement, wording: "model" }, evidence, vocabulary);
  });
}

function optionsOf(
  replied: readonly RepliedOption[],
  candidates: readonly Recommendation[],
  { evidence, vocabulary }: Reading,
): Recommendation[] {
  const isNamed = (name: string) => (other: { name: string }) => other.name.toLowerCase() === name.toLowerCase();
  return replied
    .filter((option) => replied.find(isNamed(option.name)) === option)
    .map(({ name, line, strength, ...words }) => {
      const source = candidates.find(isNamed(name)) ?? { name };
      const marks = { ...(strength && { strength }), ...(line && line !== "unstated" && { line }) };
      return reworded({ ...source, ...marks }, { ...words, wording: "model" }, evidence, vocabulary);
    });
}

function patientsAnswer(reply: Reply, quoted: Answer, reading: Reading): Answer {
  const { criteria = [], differential = [], options, conclusion } = reply;
  return {
    ...quoted,
    validation: [
      ...quoted.validation,
      ...criteria.map((cited) => statementOf(cited, "criteria")),
      ...differential.map((cited) => statementOf(cited, "differential")),
    ],
    recommendations: optionsOf(options ?? [], quoted.recommendations, reading),
    conclusion: conclusion ? statementOf(conclusion) : null,
  };
}

/** `quoted` is the quoting specialist's draft for the same brief. */
export function answerIn(reply: Reply, { facts, retrieval }: Grounds, quoted: Answer, vocabulary: Vocabulary): Answer {
  const reading = { evidence: retrieval.evidence, vocabulary };
  return answerKind(facts) === "factual"
    ? { ...quoted, recommendations: statementsOf(reply.statements ?? [], reading) }
    : patientsAnswer(reply, quoted, reading);
}

export async function specialistRequest(
  brief: ModelBrief,
  quoted: Answer,
  terminology: Terminology,
): Promise<ChatRequest<Reply> & { prompts: Prompt[] }> {
  const vocabulary = await terminology.vocabularyFor([brief.facts.question.text]);
  const concepts = queryConcepts(brief.facts, vocabulary).flatMap((id) => vocabulary.get(id)?.name ?? []);
  const prompts = specialistPrompts(brief, quoted, concepts);
  return { role: "specialist", prompts, mostTokens: MOST_TOKENS, reply: replySchema };
}

interface ModelSpecialistParts {
  tier: Tier;
  chat: ChatModel;
  quoting: Specialist;
  terminology: Terminology;
  tools?: RequestableTools;
}

/** The model chooses among the options that code found for the patient, and words them. Code restates the case. */
export function createModelSpecialist({
  tier,
  chat,
  quoting,
  terminology,
  tools,
}: ModelSpecialistParts): ModelSpecialist {
  return {
    ...(tools && chat.callsTools && { useTools: (brief, calling) => useTools(brief, { chat, tools }, calling) }),
    async draft(brief, calling) {
      const quoted = await quoting.draft({ ...brief, objections: [] });
      if (quoted.recommendations.length === 0)
        throw new OncoAgentError("model_unavailable", "The passages hold nothing for it to write about.");
      const request = await specialistRequest(brief, quoted, terminology);
      const { reply, model, endpoint } = await chat.complete(request, calling);
      if (declines(reply, answerKind(brief.facts))) return null;
      return { ...answerIn(reply, brief, quoted, terminology.core), author: { kind: "model", tier, model, endpoint } };
    },
  };
}
