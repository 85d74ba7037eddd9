import { dosesIn } from "../../claims/reading/doses.js";
import { type Answer, type Recommendation, type Statement, statementsOf } from "../../domain/consultation/answer.js";
import type { Grounds } from "../../domain/consultation/specialist.js";
import type { Vocabulary } from "../../domain/library/vocabulary.js";
import { patientGuideFor } from "./patient-guide.js";
import { withPreferredNames } from "./preferred-names.js";
import { studyOf } from "./study.js";

type Rewrite = (text: string) => string;

function withoutDoses(text: string): string {
  return dosesIn(text).reduceRight((rest, { start, end }) => `${rest.slice(0, start)}[dose]${rest.slice(end)}`, text);
}

/** `own` is applied to our words and a model's, and `quoted` to the source's. */
function rewritten(answer: Answer, own: Rewrite, quoted: Rewrite): Answer {
  const statement = (said: Statement): Statement => ({ ...said, text: own(said.text) });
  const option = (offered: Recommendation): Recommendation => ({
    ...offered,
    name: own(offered.name),
    text: (offered.wording ? own : quoted)(offered.text),
    context: offered.context && quoted(offered.context),
    ...(offered.contraindications && { contraindications: offered.contraindications.map(quoted) }),
  });
  return {
    ...answer,
    findings: answer.findings.map(statement),
    validation: answer.validation.map(statement),
    staging: answer.staging.map(statement),
    recommendations: answer.recommendations.map(option),
    conclusion: answer.conclusion && statement(answer.conclusion),
    notApplicable: answer.notApplicable.map(({ name, reason }) => ({ name: own(name), reason })),
  };
}

function forPatient(checked: Answer): Answer {
  const answer = rewritten(checked, withoutDoses, withoutDoses);
  const texts = [
    ...statementsOf(answer).map(({ text }) => text),
    ...answer.recommendations.flatMap(({ name, text }) => [name, text]),
  ];
  return { ...answer, guide: patientGuideFor(texts) };
}

/** A checked answer as its reader gets it. Nothing here comes from a model. */
export function forAudience(checked: Answer, { audience, retrieval }: Grounds, vocabulary: Vocabulary): Answer {
  if (audience === "patient") return forPatient(checked);
  const recommendations = checked.recommendations.map((option) =>
    audience === "researcher" ? { ...option, study: studyOf(option, retrieval.evidence) } : option,
  );
  return rewritten(
    { ...checked, recommendations },
    (text) => withPreferredNames(text, vocabulary),
    (text) => text,
  );
}
