import type { OpenOptions } from "../../app/types/public.js";
import { packageVersion } from "../../app/version.js";
import { type Reading, readCaseFile } from "../runs/case-file.js";
import { rehearse } from "../runs/rehearsal.js";
import { orFailed, scoreResumably } from "../runs/resumable.js";
import type { Measured } from "../runs/run.js";
import { noteSchema, readCommonWords, scoreRedaction } from "./score-redaction.js";

export async function measureRedaction(path: string, reading: Reading, options: OpenOptions): Promise<Measured> {
  const { cases, set } = await readCaseFile(path, noteSchema, reading);
  const common = readCommonWords();
  return rehearse(options, async (home) => {
    const consultations = home.consultations(home.operator);
    const setup = { oncoagent: packageVersion(), redactor: await home.parts.reading().redactor.version() };
    const run = { kind: "redaction", set, setup };
    const score = orFailed(async (note: (typeof cases)[number]) =>
      scoreRedaction(note, await consultations.redact(note.text), common),
    );
    return {
      ...run,
      notes: [],
      cases: await scoreResumably(run, cases, score, { ...options, home: home.places.home }),
    };
  });
}
