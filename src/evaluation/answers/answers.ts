import { basename } from "node:path";
import { z } from "zod";
import type { Home } from "../../app/home.js";
import type { OpenOptions } from "../../app/types/public.js";
import { jsonLinesOf, type OnBroken, unreadable } from "../../corpus/lines.js";
import type { Tier } from "../../domain/consultation/answer.js";
import { isWrongCall, OncoAgentError } from "../../domain/errors.js";
import type { CaseSet } from "../runs/case-file.js";
import type { LabelledCase } from "../runs/labelled-cases.js";
import { Places } from "../runs/places.js";
import { rehearse, searchSetup } from "../runs/rehearsal.js";
import { scoreResumably } from "../runs/resumable.js";
import type { Measured, Run } from "../runs/run.js";
import { consultedSchema, failedSchema, type Outcome } from "./outcome.js";
import { scoreAnswer } from "./score-answer.js";

const KIND = "answers";

type Cases = CaseSet<LabelledCase>;

/** A turn that is refused, as an empty one is, is that turn's outcome. Any other fault ends the run, to be resumed. */
async function consult(home: Home, turns: readonly string[], tier: Tier | undefined): Promise<Outcome[]> {
  const consultations = home.consultations(home.operator);
  const outcomes: Outcome[] = [];
  let patient: string | undefined;
  for (const turn of turns) {
    try {
      const consultation = await consultations.ask(turn, { patient, tier });
      patient = consultation.patient;
      outcomes.push(consultedSchema.parse(consultation));
    } catch (error) {
      if (!(error instanceof OncoAgentError && isWrongCall(error.code))) throw error;
      outcomes.push({ error: { message: error.message } });
    }
  }
  if (patient) await home.stores.consultations.deletePatient(patient);
  return outcomes;
}

function tierSetup({ settings: { chat } }: Home, tier: Tier | undefined): Run["setup"] {
  if (tier && !chat[`tier${tier}`])
    throw new OncoAgentError("invalid_argument", `Tier ${tier} has no model. Set chat.tier${tier} in settings.json.`);
  return {
    tier1: chat.tier1?.model ?? "quoting",
    tier2: chat.tier2?.model ?? "quoting",
    routing: tier ? `always Tier ${tier}` : "by complexity",
  };
}

/** Each case is a new thread, asked as `ask` would ask it. */
export function measureAnswers(labelled: Cases, tier: Tier | undefined, options: OpenOptions): Promise<Measured> {
  return rehearse(options, async (home) => {
    const tiers = tierSetup(home, tier);
    const run = { kind: KIND, set: labelled.set, setup: { ...(await searchSetup(home)), ...tiers } };
    const places = await Places.of(labelled.cases, home.stores.library);
    const cases = await scoreResumably(
      run,
      labelled.cases,
      async (each) => scoreAnswer(each, await consult(home, each.turns, tier), places.testsFor(each.evidence)),
      { ...options, home: home.places.home },
    );
    return { ...run, notes: places.notes(), cases };
  });
}

const refShape = { ref: z.union([z.string(), z.number()]).transform(String) };
const savedSchema = z.union([consultedSchema.extend(refShape), failedSchema.extend(refShape)]);

/** Scores what `ask --batch` printed. A case's last turn has its id as `ref`, and the earlier ones `ID#0`, `ID#1`. */
export async function scoreSavedAnswers(
  labelled: Cases,
  { path, onBroken }: { path: string; onBroken: OnBroken },
  options: OpenOptions,
): Promise<Measured> {
  const saved = new Map<string, Outcome>();
  for await (const { value } of jsonLinesOf(path, savedSchema, onBroken)) saved.set(value.ref, value);
  if (!labelled.cases.some(({ id }) => saved.has(id)))
    throw unreadable(path, "no line of it has a case's id as its ref");
  const places = await rehearse(options, (home) => Places.of(labelled.cases, home.stores.library));
  const cases = labelled.cases.map((each) => {
    const earlier = each.turns.slice(0, -1).flatMap((_, turn) => saved.get(`${each.id}#${turn}`) ?? []);
    const last = saved.get(each.id) ?? { error: { message: "The outputs have no line for it." } };
    return scoreAnswer(each, [...earlier, last], places.testsFor(each.evidence));
  });
  return { kind: KIND, set: labelled.set, setup: { outputs: basename(path) }, notes: places.notes(), cases };
}
