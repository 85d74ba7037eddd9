import { describeBiomarker } from "../applicability/biomarkers.js";
import { SETTING_NAMES, settingOf } from "../applicability/setting.js";
import type { Answer, Statement } from "../domain/answer.js";
import type { CaseFacts, Therapy } from "../domain/case-facts.js";
import { capitalised } from "../domain/sentences.js";
import type { Vocabulary } from "../domain/vocabulary.js";

function fromCase(sentences: readonly (string | false | null)[]): Statement[] {
  return sentences.flatMap((text) => (text ? [{ text: `${capitalised(text)}.`, basis: "case" as const }] : []));
}

function person({ age, sex }: CaseFacts): string {
  const [female, male] = age !== null && age < 18 ? ["girl", "boy"] : ["woman", "man"];
  const noun = sex === null ? "patient" : sex === "female" ? female : male;
  if (age === null) return noun;
  return age >= 90 ? `${noun} aged 90 or older` : age < 1 ? "infant" : `${Math.floor(age)}-year-old ${noun}`;
}

function findings(facts: CaseFacts, vocabulary: Vocabulary): Statement[] {
  const implied = vocabulary.lineage(facts.cancer?.id ?? "");
  const qualifiers = facts.qualifiers
    .filter((id) => !implied.includes(id))
    .flatMap((id) => vocabulary.get(id)?.name ?? []);
  const therapies = (status: Therapy["status"], lead: string): string | false => {
    const names = facts.therapies.filter((therapy) => therapy.status === status).map(({ name }) => name);
    return names.length > 0 && `${lead} ${names.join(", ")}`;
  };
  const details = [...qualifiers, ...(facts.performanceStatus === null ? [] : [`ECOG ${facts.performanceStatus}`])];
  return fromCase([
    `${person(facts)} with ${facts.confirmed ? "" : "suspected "}${facts.cancer?.name}${details.length > 0 ? ` (${details.join("; ")})` : ""}`,
    facts.biomarkers.length > 0 && facts.biomarkers.map(describeBiomarker).join(", "),
    therapies("received", "has had"),
    therapies("progressed", "progressed on"),
    therapies("planned", "planned:"),
    facts.confirmed && !facts.priorTherapy && "no prior systemic therapy is reported",
  ]);
}

function validation(facts: CaseFacts): Statement[] {
  const pending = facts.biomarkers.filter(({ status }) => status === "pending").map(({ name }) => name);
  return fromCase([
    facts.confirmed
      ? "the diagnosis is taken as stated in the case"
      : "the diagnosis is not confirmed by pathology, so no treatment is offered",
    pending.length > 0 && `still awaited: ${pending.join(", ")}`,
  ]);
}

function staging(facts: CaseFacts): Statement[] {
  const setting = facts.confirmed ? settingOf(facts) : null;
  const stage = facts.stage && `stage ${facts.stage}${facts.stageStated ? "" : " (inferred)"}`;
  const parts = [
    stage ?? "no stage group is given",
    facts.tnm,
    facts.metastatic && "metastatic",
    facts.recurrent && "recurrent or progressing",
    facts.resection,
  ];
  return fromCase([
    parts.filter(Boolean).join(", "),
    setting && `read as a question about ${SETTING_NAMES[setting]} treatment`,
  ]);
}

/** The three parts of an answer that restate the case, so that the reader can see what was understood. */
export function summariseCase(
  facts: CaseFacts,
  vocabulary: Vocabulary,
): Pick<Answer, "findings" | "validation" | "staging"> {
  return { findings: findings(facts, vocabulary), validation: validation(facts), staging: staging(facts) };
}
