import { closeSync, existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { addConsultations } from "../../corpus/consultations.js";
import { journalPath } from "../../corpus/journal.js";
import { jsonLinesOf, type OnBroken } from "../../corpus/lines.js";
import { openPrivate } from "../../corpus/split-file.js";
import type { Consultation } from "../../domain/consultation/consultation.js";
import { OncoAgentError } from "../../domain/errors.js";
import { counted } from "../../domain/text/wording.js";
import { gatherFeedback } from "../../evaluation/feedback/gather.js";
import { withOpenHome } from "../shell/open-agent.js";
import { print, printJson, table } from "../shell/terminal.js";

/** An earlier export's examples are kept, unless one has since been rated wrong, or its thread deleted. */
async function dropIfOutdated(journal: string, approved: readonly Consultation[]): Promise<void> {
  if (!existsSync(journal)) return;
  const ids = new Set(approved.map(({ id }) => `consultations:${id}`));
  for await (const { value } of jsonLinesOf(journal, z.object({ id: z.string() }), () => {}))
    if (!ids.has(value.id)) return rmSync(journal);
}

/** A site's own labelled cases go by the same name, and may have no other copy. */
async function checkIsExport(casesFile: string): Promise<void> {
  const exported = z.object({ id: z.string().startsWith("feedback-") });
  const refuse: OnBroken = ({ line }) => {
    const problem = `${casesFile} would be replaced, and no export wrote its line ${line}.`;
    throw new OncoAgentError("invalid_argument", `${problem} Move the file, or give another folder as --out.`);
  };
  for await (const _case of jsonLinesOf(casesFile, exported, refuse));
}

export function exportFeedback({ out, json }: { out: string; json?: boolean }): Promise<void> {
  const casesFile = join(out, "cases.jsonl");
  const journal = journalPath(out, "consultations");
  return withOpenHome(async (home) => {
    // Before any thread is given a side.
    closeSync(openPrivate(casesFile, "a+"));
    await checkIsExport(casesFile);
    const { cases, approved, leftOut } = await gatherFeedback(home);
    writeFileSync(casesFile, cases.map((each) => `${JSON.stringify(each)}\n`).join(""));
    await dropIfOutdated(journal, approved);
    const tally = approved.length > 0 ? await addConsultations(home, approved, out, { onBroken: () => {} }) : null;
    const reasons = { ...leftOut, ...tally?.rejected };
    const examples = tally?.kept ?? 0;
    if (json) return printJson({ folder: out, cases: cases.length, examples, leftOut: reasons });
    print(`${counted(cases.length, "evaluation case")} in ${casesFile}, for eval answers and calibrate.`);
    print(`${counted(examples, "training example")} in ${out}, for corpus build.`);
    const rows = Object.entries(reasons).map(([reason, answers]) => [String(answers), reason]);
    if (rows.length > 0) print(`\n${table([["Left out", "Reason"], ...rows])}`);
  });
}
