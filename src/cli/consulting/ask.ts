import { checkedCase } from "../../app/case-text.js";
import type { OncoAgent } from "../../app/types/public.js";
import { SAMPLE_WARNING } from "../../domain/consultation/answer.js";
import type { Audience } from "../../domain/consultation/audience.js";
import type { Consultation, Tier } from "../../domain/consultation/consultation.js";
import { OncoAgentError } from "../../domain/errors.js";
import { resourcePath } from "../../domain/resources.js";
import { alertHeading } from "../../domain/tools/tool-text.js";
import { askBatch } from "../shell/batch.js";
import { textFrom } from "../shell/case-file.js";
import { caseFrom } from "../shell/input.js";
import { withAgent } from "../shell/open-agent.js";
import { showStatus } from "../shell/progress.js";
import { print, printError, printJson, wrapped } from "../shell/terminal.js";
import { bundleFrom } from "./bundle-file.js";
import { consultationText, evidenceText } from "./print-consultation.js";
import { withCase } from "./review.js";

interface AskFlags {
  patient?: string;
  tier?: string;
  audience?: Audience;
  json?: boolean;
  batch?: string;
  file?: string;
  fhir?: string;
  /** What `fhir` names. */
  bundle?: object;
}

const EXAMPLE = "67F, lung adenocarcinoma with bone mets, EGFR exon 19 deletion, ALK negative, untreated. First line?";

const tierOf = (flags: AskFlags): Tier | undefined => (flags.tier ? (Number(flags.tier) as Tier) : undefined);

/** Ctrl-C cancels the graph, so that no half-made thread stays. Before the graph starts, it ends the process. */
async function withSteps(agent: OncoAgent, text: string, flags: AskFlags): Promise<Consultation> {
  const interruption = new AbortController();
  const cancel = (): void => interruption.abort();
  try {
    return await agent.ask(text, {
      patient: flags.patient,
      fileName: flags.file,
      bundle: flags.bundle,
      tier: tierOf(flags),
      audience: flags.audience,
      signal: interruption.signal,
      onAlerts(alerts) {
        for (const alert of alerts) printError(alertHeading(alert));
      },
      onStep({ name, label }) {
        if (name === "ingestion") process.once("SIGINT", cancel);
        showStatus(`${label}…`);
      },
    });
  } finally {
    process.off("SIGINT", cancel);
    showStatus("");
  }
}

async function offerSignOff(agent: OncoAgent, draft: Consultation): Promise<void> {
  const onTerminal = [process.stdin, process.stdout, process.stderr].every(({ isTTY }) => isTTY);
  if (onTerminal) {
    const { askForDecision } = await import("./sign-off.js");
    const decided = await askForDecision(agent, draft);
    const outcome = decided?.review?.decision?.verdict === "approved" ? "approved and released" : "rejected";
    if (decided) return print(`\n${decided.patient}: the draft is ${outcome}.`);
  }
  printError(`To decide: oncoagent review approve ${draft.id} (or reject)`);
}

async function consult(agent: OncoAgent, text: string, flags: AskFlags): Promise<void> {
  const consultation = await withSteps(agent, text, flags);
  if (flags.json) return printJson(consultation);
  print(consultation.record ? withCase(consultation) : consultationText(consultation));
  if (consultation.status === "needs_review") await offerSignOff(agent, consultation);
  if (consultation.case.cancer) printError(`To follow up: oncoagent ask --patient ${consultation.patient} "…"`);
}

export async function ask(words: string[], flags: AskFlags): Promise<void> {
  const { batch } = flags;
  if (batch !== undefined) {
    if (words.length > 0) throw new OncoAgentError("invalid_argument", "Give a case or --batch, not both.");
    return withAgent((agent) => askBatch(agent, batch, { tier: tierOf(flags), audience: flags.audience }));
  }
  if (flags.fhir !== undefined) {
    const question = words.length > 0 || flags.file !== undefined ? await textFrom(words, flags.file) : "";
    const bundle = await bundleFrom(flags.fhir);
    return withAgent((agent) => consult(agent, question, { ...flags, bundle }));
  }
  const text = checkedCase(await textFrom(words, flags.file));
  return withAgent((agent) => consult(agent, text, flags));
}

export async function search(words: string[], flags: { json?: boolean }): Promise<void> {
  const text = checkedCase(await caseFrom(words));
  return withAgent(async (agent) => {
    const evidence = await agent.search(text);
    if (flags.json) return printJson(evidence);
    const warning = evidence.some(({ sample }) => sample) ? [wrapped(SAMPLE_WARNING)] : [];
    print([...warning, ...evidence.map(evidenceText)].join("\n\n") || "No passage in the library matches.");
  });
}

export function demo(flags: Pick<AskFlags, "json" | "audience">): Promise<void> {
  return withAgent(async (agent) => {
    if ((await agent.library.list()).every(({ sample }) => sample)) {
      printError("Loading the sample library, which is model-written and not for patient care.");
      await agent.library.add([resourcePath("sample-library")]);
    }
    printError(`oncoagent ask ${flags.audience ? `--audience ${flags.audience} ` : ""}"${EXAMPLE}"`);
    await consult(agent, EXAMPLE, flags);
  });
}
