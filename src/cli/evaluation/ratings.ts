import { existsSync } from "node:fs";
import { basename, extname, resolve } from "node:path";
import { unreadable } from "../../corpus/lines.js";
import { OncoAgentError } from "../../domain/errors.js";
import { readSmallFile } from "../../domain/small-file.js";
import { counted } from "../../domain/text/wording.js";
import { answeredIn } from "../../evaluation/ratings/answered.js";
import { CRITERIA } from "../../evaluation/ratings/criteria.js";
import { readFilledSheets } from "../../evaluation/ratings/filled-sheet.js";
import { judged } from "../../evaluation/ratings/judge.js";
import { ratedCases } from "../../evaluation/ratings/rated-cases.js";
import { blindedSheet, type Key, keySchema } from "../../evaluation/ratings/sheet.js";
import { evenlySpaced, setOf } from "../../evaluation/runs/case-file.js";
import { measuredModel } from "../../evaluation/runs/measured-model.js";
import { digestOf } from "../../evaluation/runs/rehearsal.js";
import { scoreResumably } from "../../evaluation/runs/resumable.js";
import { readRun } from "../../evaluation/runs/run.js";
import { fileProblem } from "../../library/adding/files.js";
import { csvLine } from "../shell/csv.js";
import { reporting, withOpenHome } from "../shell/open-agent.js";
import { checkWritable, replaceFile } from "../shell/output-file.js";
import { print, printJson, table, wrapped } from "../shell/terminal.js";
import type { RunFlags } from "./options.js";
import { finishRun, limitOf } from "./run.js";

const wrongCall = (message: string): OncoAgentError => new OncoAgentError("invalid_argument", message);

export function judge(path: string, flags: RunFlags & { tier?: "1" | "2" }): Promise<void> {
  return finishRun(flags, [path], ({ limit }) => {
    const run = readRun(path);
    const answers = evenlySpaced(answeredIn(run, path), limit);
    return withOpenHome(async ({ settings, parts, places }) => {
      const model = measuredModel(settings.chat, flags.tier ?? (settings.chat.tier2 ? "2" : "1"), process.env);
      const setup = { ...model.setup, answers: digestOf(answers) };
      const asked = answers.map(({ id, turns }) => [id, turns]);
      const judging = { kind: "judge", set: setOf(run.set.name, asked), setup };
      const cases = await scoreResumably(judging, answers, (each) => judged(each, model, parts.reading().redactor), {
        ...reporting(),
        home: places.home,
      });
      const note = `These are the opinions of ${model.setup.model}, from 1 to 5. A model tends to favour its own answers.`;
      return { ...judging, cases, notes: [note] };
    });
  });
}

const withoutExtension = (path: string): string => path.slice(0, path.length - extname(path).length);

interface SheetFlags extends Pick<RunFlags, "limit" | "json"> {
  out: string;
  key?: string;
  seed: string;
}

export async function sheet(paths: readonly string[], flags: SheetFlags): Promise<void> {
  const { out, key: keyFile = `${withoutExtension(out)}.key.json` } = flags;
  if (!/^\d{1,9}$/.test(flags.seed)) throw wrongCall("--seed takes a whole number.");
  if (resolve(out) === resolve(keyFile)) throw wrongCall("--out and --key name the same file.");
  for (const path of [out, keyFile]) {
    if (existsSync(path)) throw wrongCall(`${path} exists, and scores may depend on it. Choose another name.`);
    checkWritable(path, {});
  }
  const runs = new Map(paths.map((path) => [withoutExtension(basename(path)), answeredIn(readRun(path), path)]));
  if (runs.size < paths.length) throw wrongCall("A run is known by its file's name, so give each its own.");
  const { rows, key, leftOut } = blindedSheet(runs, { seed: Number(flags.seed), limit: limitOf(flags) });
  replaceFile(keyFile, `${JSON.stringify(key)}\n`);
  // Without the byte order mark, Excel does not read it as UTF-8.
  replaceFile(out, `\uFEFF${rows.map((cells) => `${csvLine(cells)}\r\n`).join("")}`);
  if (flags.json) return printJson({ sheet: out, key: keyFile, rows: rows.length - 1, leftOut, criteria: CRITERIA });
  if (leftOut > 0)
    print(wrapped(`Left out ${counted(leftOut, "case")} that not every run answered with the same text.`));
  print(wrapped(`Wrote ${counted(rows.length - 1, "answer")} to ${out}. Give each rater a copy, and this scale:`));
  print(`\n${table([["Column", "From 1 to 5"], ...Object.entries(CRITERIA)])}\n`);
  print(`Keep ${keyFile} from them. Then run: oncoagent eval ratings FILLED.csv... --key ${keyFile}`);
}

function readKey(path: string): Key {
  try {
    return keySchema.parse(JSON.parse(new TextDecoder().decode(readSmallFile(path, 100))));
  } catch (error) {
    throw unreadable(path, existsSync(path) ? "it is not the key that `eval sheet` wrote" : fileProblem(error));
  }
}

export function ratings(paths: readonly string[], flags: RunFlags & { key: string }): Promise<void> {
  return finishRun(flags, [...paths, flags.key], async ({ onBroken, limit }) => {
    const key = readKey(flags.key);
    const given = await readFilledSheets(paths, key, onBroken);
    const raters = new Set(given.map(({ rater }) => rater)).size;
    const scored = new Set(given.map(({ row }) => row)).size;
    const cases = evenlySpaced(ratedCases(given, key), limit);
    const notes = [
      `${counted(raters, "rater")} scored ${scored} of the sheet's ${counted(Object.keys(key.rows).length, "answer")}.`,
      ...(key.runs.length > 1 ? [`A gain is over ${key.runs[0]}, on the cases scored in both.`] : []),
      "Agreement is Krippendorff's alpha: 1 is perfect, and 0 is chance. It needs answers that two raters scored, and scores that are not all alike.",
    ];
    const ids = cases.map(({ id }) => id);
    return { kind: "ratings", set: setOf(flags.key, ids), setup: { runs: key.runs.join(", ") }, notes, cases };
  });
}
