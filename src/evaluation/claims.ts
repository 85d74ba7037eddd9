import { dirname, join } from "node:path";
import { z } from "zod";
import { checkClaim } from "../app/consulting/claim-check.js";
import type { OpenOptions } from "../app/types/public.js";
import { packageVersion } from "../app/version.js";
import { jsonLinesOf, type OnBroken } from "../corpus/lines.js";
import { type CaseSet, caseIdSchema, type Reading, readCaseFile, setOf } from "./runs/case-file.js";
import { digestOf, rehearse } from "./runs/rehearsal.js";
import { orFailed, scoreResumably } from "./runs/resumable.js";
import { type Measured, Scorecard, type ScoredCase } from "./runs/run.js";

const claimShape = {
  id: caseIdSchema.optional(),
  claim: z.string(),
  supported: z.boolean(),
  fault: z.string().max(60).nullish(),
};

const claimSchema = z.union([
  z.object({ ...claimShape, passage: z.string() }),
  z.object({ ...claimShape, passageId: caseIdSchema }),
]);

type Claim = Extract<z.infer<typeof claimSchema>, { passage: string }>;

async function passagesIn(path: string, onBroken: OnBroken): Promise<Map<string, string>> {
  const passages = new Map<string, string>();
  for await (const { value } of jsonLinesOf(path, z.object({ id: caseIdSchema, text: z.string() }), onBroken))
    passages.set(value.id, value.text);
  return passages;
}

/** A claim has its passage, or names one of `passages.jsonl` beside it. */
export async function readClaims(path: string, reading: Reading): Promise<CaseSet<Claim>> {
  const { cases: written } = await readCaseFile(path, claimSchema, reading);
  const passages = written.some((claim) => "passageId" in claim)
    ? await passagesIn(join(dirname(path), "passages.jsonl"), reading.onBroken)
    : undefined;
  const cases = written.map((claim) =>
    "passage" in claim ? claim : { ...claim, passage: passages?.get(claim.passageId) ?? "" },
  );
  return { cases, set: setOf(path, cases) };
}

export function scoreVerdict({ id, supported, fault }: Claim & { id: string }, isAccepted: boolean): ScoredCase {
  const isRight = isAccepted === supported;
  const card = new Scorecard();
  if (supported) card.add("accepted", isRight, "a faithful claim was refused");
  else card.add("caught", isRight, `a faulty claim was accepted${fault ? ` (${fault})` : ""}`);
  if (!supported && fault) card.add(`caught:${fault}`, isRight);
  // The checker's reasons quote the claim and the passage, which may be a patient's. `check` gives them.
  return { id, scores: card.scores, misses: card.misses };
}

export function measureClaims({ cases, set }: CaseSet<Claim>, options: OpenOptions): Promise<Measured> {
  return rehearse(options, async (home) => {
    const { parts, settings, places } = home;
    const { name, version } = (await parts.entailment()).identity;
    const setup = {
      oncoagent: packageVersion(),
      vocabulary: await parts.reading().terminology.version(),
      entailment: `${name} (${version})`,
      judge: (settings.chat.judge && settings.chat.tier1?.model) || "none",
      settings: digestOf(settings),
    };
    const run = { kind: "claims", set, setup };
    const score = orFailed(async (labelled: Claim & { id: string }) =>
      scoreVerdict(labelled, (await checkClaim(parts, labelled.claim, labelled.passage)).supported),
    );
    return { ...run, notes: [], cases: await scoreResumably(run, cases, score, { ...options, home: places.home }) };
  });
}
