import { setTimeout as sleep } from "node:timers/promises";
import { using } from "../child.mjs";
import { secondsSince } from "../figures.mjs";
import { libraryOf, runForJson, start } from "../product.mjs";

const QUESTION = "67F, lung adenocarcinoma with bone mets, EGFR exon 19 deletion, ALK negative, untreated. First line?";
const TARGET_SECONDS = 30;
const PATIENCE_SECONDS = 120;
/** Each `ask` takes processor time from the indexing. */
const PAUSE_MS = 2000;

const isAboutFilling = (reason) => reason.startsWith("The library is still being");

async function askUntilAnswered(places, adding, startedAt) {
  let refusal;
  for (let tries = 1; secondsSince(startedAt) < PATIENCE_SECONDS; tries++) {
    await sleep(PAUSE_MS);
    if (adding.child.exitCode) throw new Error((await adding.ended).fault);
    // It fails while the library is still empty.
    const consultation = await runForJson(places, ["ask", QUESTION]).catch((error) => {
      refusal = error.message;
    });
    if (consultation?.answer) return { consultation, tries, seconds: secondsSince(startedAt) };
    refusal = consultation?.declined.message ?? refusal;
  }
  throw new Error(`No answer in ${PATIENCE_SECONDS} s. The last try: ${refusal}`);
}

export async function firstAnswer(workbench) {
  const places = await workbench.coldPlaces();
  const startedAt = performance.now();
  const { consultation, tries, seconds } = await using(start(places, ["library", "add", workbench.library]), (adding) =>
    askUntilAnswered(places, adding, startedAt),
  );
  const { documents } = await libraryOf(places);
  const reason = consultation.status === "needs_review" && consultation.review.reasons.find(isAboutFilling);
  const holding = reason ? `It was held: "${reason}"` : "It was NOT held for the unfinished library.";
  return [
    {
      measure: "First answer after `library add` starts",
      unit: "s",
      product: seconds,
      beside: { name: "ceiling", value: TARGET_SECONDS },
      most: 1,
      isSound: Boolean(reason),
      note: `The whole library and an empty cache. Try ${tries} of a new \`ask\` on EGFR-mutant lung cancer led with "${consultation.answer.recommendations[0]?.name}", when ${documents} documents were stored. ${holding}`,
    },
  ];
}
