import { execFileSync } from "node:child_process";
import { using } from "../child.mjs";
import { alternate } from "../figures.mjs";
import { COMMAND, runForJson, serveWarm } from "../product.mjs";
import { answerableQuestions, WARM_UPS } from "../questions.mjs";

const MOST_QUESTIONS = 9;
const HELP_RUNS = 21;

export async function cold(workbench) {
  const { places } = await workbench.whole();
  const ask = (question) => runForJson(places, ["ask", question]);
  // What is done once in a home's life is no part of a start.
  await ask(WARM_UPS[0]);
  const [fresh, warm] = await using(serveWarm(places), (server) =>
    alternate(answerableQuestions(Math.min(MOST_QUESTIONS, workbench.questions)), ask, server.consult),
  );
  return [
    {
      measure: "Cold `ask`",
      unit: "s",
      product: fresh.median,
      beside: { name: "warm", value: warm.median },
      most: 4,
      samples: { cold: fresh.times, warm: warm.times },
      note: `Medians of the same ${fresh.times.length} questions, each in a new process and in a warm server that has not met it.`,
    },
  ];
}

export async function help() {
  const [own, bare] = await alternate(
    Array.from({ length: HELP_RUNS }),
    () => execFileSync(process.execPath, [COMMAND, "--help"]),
    () => execFileSync(process.execPath, ["-e", "0"]),
  );
  return [
    {
      measure: "`--help`",
      unit: "ms",
      product: own.median * 1000,
      beside: { name: "node -e 0", value: bare.median * 1000 },
      most: 3,
      note: `Medians of ${HELP_RUNS} runs.`,
    },
  ];
}
