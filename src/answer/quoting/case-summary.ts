import { describeBiomarker } from "../../applicability/biomarkers.js";
import { SETTING_NAMES, settingOf } from "../../applicability/setting.js";
import type { CaseFacts, FactName, FactSource, Therapy } from "../../domain/case/case-facts.js";
import { biomarkerValue } from "../../domain/case/case-sources.js";
import type { Answer, Statement } from "../../domain/consultation/answer.js";
import type { Vocabulary } from "../../domain/library/vocabulary.js";
import { capitalised } from "../../domain/text/wording.js";

/** A sentence, if there is one to say, and which of the case's sources it rests on. */
type Restated = [text: string | false | null, restsOn: (source: FactSource) => boolean];

function fromCase({ sources }: CaseFacts, sentences: readonly Restated[]): Statement[] {
  return sentences.flatMap(([text, restsOn]) =>
    text ? [{ text: `${capitalised(text)}.`, basis: "case" as const, sources: sources.filter(restsOn) }] : [],
  );
}

function about(...names: FactName[]): Restated[1] {
  return ({ fact }) => names.includes(fact);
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
  const therapies = (status: Therapy["status"], lead: string): Restated => {
    const listed = facts.therapies.filter((therapy) => therapy.status === status);
    return [
      listed.length > 0 && `${lead} ${listed.map(({ name }) => name).join(", ")}`,
      ({ fact, value }) => fact === "therapy" && listed.some(({ id }) => id === value),
    ];
  };
  const details = [...qualifiers, ...(facts.performanceStatus === null ? [] : [`ECOG ${facts.performanceStatus}`])];
  return fromCase(facts, [
    [
      `${person(facts)} with ${facts.confirmed ? "" : "suspected "}${facts.cancer?.name}${details.length > 0 ? ` (${details.join("; ")})` : ""}`,
      about("age", "sex", "cancer", "histology", "qualifier", "performanceStatus"),
    ],
    [facts.biomarkers.length > 0 && facts.biomarkers.map(describeBiomarker).join(", "), about("biomarker")],
    therapies("received", "has had"),
    therapies("progressed", "progressed on"),
    therapies("planned", "planned:"),
    [facts.confirmed && !facts.priorTherapy && "no prior systemic therapy is reported", about()],
  ]);
}

function validation(facts: CaseFacts): Statement[] {
  const pending = facts.biomarkers.filter(({ status }) => status === "pending");
  return fromCase(facts, [
    [
      facts.confirmed
        ? "the diagnosis is taken as stated in the case"
        : "the diagnosis is not confirmed by pathology, so no treatment is offered",
      about("confirmed"),
    ],
    [
      pending.length > 0 && `still awaited: ${pending.map(({ name }) => name).join(", ")}`,
      ({ fact, value }) => fact === "biomarker" && pending.map(biomarkerValue).includes(value),
    ],
  ]);
}

function staging(facts: CaseFacts): Statement[] {
  const setting = facts.confirmed ? settingOf(facts) : null;
  const stage = facts.stage && `stage ${facts.stage}${facts.stageStated ? "" : " (inferred)"}`;
  const parts = [
    stage ?? (facts.otherStage ? null : "no stage group is given"),
    facts.otherStage,
    facts.tnm,
    facts.metastatic && "metastatic",
    facts.recurrent && "recurrent or progressing",
    facts.resection,
  ];
  return fromCase(facts, [
    [parts.filter(Boolean).join(", "), about("stage", "otherStage", "tnm", "metastatic", "recurrent", "resection")],
    [setting && `read as a question about ${SETTING_NAMES[setting]} treatment`, about("setting")],
  ]);
}

/** The three parts of an answer that restate the case, so that the reader can see what was understood. */
export function summariseCase(
  facts: CaseFacts,
  vocabulary: Vocabulary,
): Pick<Answer, "findings" | "validation" | "staging"> {
  return { findings: findings(facts, vocabulary), validation: validation(facts), staging: staging(facts) };
}
