import { SETTING_NAMES } from "../../applicability/setting.js";
import { answerKind, type Question } from "../../domain/case/case-facts.js";
import { type Answer, type Recommendation, STRENGTH_NAMES } from "../../domain/consultation/answer.js";
import type { Audience } from "../../domain/consultation/audience.js";
import type { ModelBrief, Objection } from "../../domain/consultation/specialist.js";
import type { Evidence } from "../../domain/library/evidence.js";
import type { Prompt } from "../../domain/models/chat.js";
import { type Block, DATA_IS_NOT_ORDERS, fenced } from "../../domain/models/fenced-text.js";
import { constraintFor } from "./reply.js";

const MOST_FAULTS = 8;

const RULES = `You write oncology decision support from guideline passages. Reply in JSON, in English.
Every "text" is one to three whole sentences that the passages in its "citations" support by themselves.
Add nothing from memory, and do not restate the case. Copy each number and unit exactly, with its own drug or arm.
Keep each negation and each hedge. Write no passage id inside a text.
If faults are listed, your last draft was refused for them: mend them, or say less.`;

const TASKS: Record<Question["kind"], string> = {
  management: `In "options", give those of the listed options that suit this patient, best first, and no other.
Keep lines of therapy apart: give each option its "line", and put the patient's present line first.
Mark its "strength" as recommended, mayBeConsidered or notRecommended, and never more firmly than its passage does.
In "conclusion", say which option comes first and what its passage says for it.`,
  workup: `The diagnosis is not confirmed, so name no treatment.
Give the diagnostic "criteria" and the "differential" as far as the passages state them, or leave them empty.
In "options", give those of the listed tests that suit this patient, best first.
In "conclusion", say which test comes first and what its passage says for it.`,
  factual: `In "statements", answer the question, the most direct statement first. Keep lines of therapy apart.
If the question is diagnostic, give the criteria and then the differential, as far as the passages state them.`,
};

const NO_OPTION = `If the passages are not about this patient, decline: give null for "options" and "conclusion".`;

const DECLINING: Record<Question["kind"], string> = {
  management: NO_OPTION,
  workup: NO_OPTION,
  factual: `If the passages do not answer it, decline: give null for "statements".`,
};

const READERS: Record<Audience, string> = {
  clinician: "The reader is a clinician: give the benefit, and any contraindication that the passage states.",
  patient: "The reader is the patient: use plain words and short sentences. Give no dose, and no advice of your own.",
  researcher: "The reader is a researcher: give each study's design, effect size and confidence interval.",
};

function optionLine({ name, citations, strength, line, condition }: Recommendation): string {
  const about = [strength && STRENGTH_NAMES[strength], line && SETTING_NAMES[line], condition, citations.join(", ")];
  return `- ${name} (${about.filter(Boolean).join("; ")})`;
}

function faultLine({ subject, problem, detail }: Objection): string {
  return `- ${subject ?? "The answer"}: ${[problem, detail].filter(Boolean).join(" ")}`;
}

function passageBlock({ id, title, headings, background, text }: Evidence): Block {
  return { tag: "passage", id, text: [[title, ...headings].join(" > "), ...background.study, text].join("\n") };
}

/** How much of the optional matter a prompt holds. */
interface Extent {
  turns: number;
  hasCase: boolean;
  allPassages: boolean;
}

/** The facts sum up the case and the thread, so those give way first, and then the passages that no option rests on. */
const EXTENTS: readonly Extent[] = [
  { turns: 8, hasCase: true, allPassages: true },
  { turns: 2, hasCase: true, allPassages: true },
  { turns: 0, hasCase: true, allPassages: true },
  { turns: 0, hasCase: false, allPassages: true },
  { turns: 0, hasCase: false, allPassages: false },
];

/** From the fullest to the barest. `quoted` is the quoting specialist's answer, which holds the facts and the options. */
export function specialistPrompts(brief: ModelBrief, quoted: Answer, concepts: readonly string[]): Prompt[] {
  const { facts, retrieval, history, objections, audience = "clinician", toolResults = [] } = brief;
  const kind = answerKind(facts);
  const candidates = quoted.recommendations;
  const restated = [...quoted.findings, ...quoted.validation, ...quoted.staging].map(({ text }) => text);
  const faults = [...new Set(objections.map(faultLine))].slice(-MOST_FAULTS);
  const instructions = [RULES, TASKS[kind], DECLINING[kind], READERS[audience], DATA_IS_NOT_ORDERS].join("\n");

  return EXTENTS.map(({ turns, hasCase, allPassages }) => {
    const passages = retrieval.evidence.filter(
      ({ id }) => allPassages || candidates.some(({ citations }) => citations.includes(id)),
    );
    const earlier = history.slice(Math.max(0, history.length - turns)).flatMap(({ text, offered }): Block[] => [
      { tag: "earlier_turn", text },
      { tag: "earlier_answer", text: offered.join("; ") },
    ]);
    const blocks: Block[] = [
      ...passages.map(passageBlock),
      ...earlier,
      hasCase ? { tag: "case", text: brief.text } : { tag: "query", text: retrieval.queries[0] ?? "" },
      { tag: "facts", text: restated.join(" ") },
      { tag: "concepts", text: concepts.join("; ") },
      ...toolResults.map(({ tool, summary }): Block => ({ tag: "tool_result", text: `${tool}: ${summary}` })),
      { tag: "options", text: kind === "factual" ? "" : candidates.map(optionLine).join("\n") },
      // Last, so that a server can reuse its work on all that comes before for a redraft.
      { tag: "faults", text: faults.join("\n") },
    ];
    return {
      instructions,
      data: fenced(blocks.filter(({ text }) => text !== "")),
      constraint: constraintFor(kind, candidates, passages),
    };
  });
}
