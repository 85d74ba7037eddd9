import { resolve } from "node:path";
import { counted } from "../../domain/text/wording.js";
import { type AdapterManifest, mergeAdapter, trainAdapter, verifyAdapter } from "../../training/adapter.js";
import type { PythonOptions } from "../../training/python.js";
import { mergedWithOllama, type Serving, withOllama, withVllm } from "../../training/serving.js";
import { adapterSettings, embedderSettings, type Flags } from "../../training/settings.js";
import { reporting } from "../shell/open-agent.js";
import { plain, print, printJson, styled, wrapped } from "../shell/terminal.js";

type TrainFlags = Flags & { out: string; json?: boolean; python?: string; model?: string };

function pythonOptions({ python }: TrainFlags): PythonOptions {
  const { onProgress, onNotice } = reporting();
  return { python, env: process.env, onProgress, onNotice };
}

function summaryOf({ base, run, settings }: AdapterManifest): string {
  const { used, tooLong } = run.examples.train;
  const sentences = [
    `${base.model} was tuned for ${counted(run.steps, "step")} on ${counted(used, "example")}, on ${run.device}.`,
    tooLong > 0 && `Left out as longer than ${settings.length} tokens: ${counted(tooLong, "example")}.`,
    run.stoppedEarly && "It stopped early, as the loss no longer fell.",
    `The validation loss went from ${run.lossBefore.toFixed(3)} to ${run.lossAfter.toFixed(3)},`,
    `at step ${run.bestStep}, which is the one kept.`,
    run.lossAfter >= run.lossBefore && "That is no better than the untuned model.",
    run.tokens > 0 && `It read ${Math.round(run.tokens / run.seconds)} tokens a second.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

function printServing(servings: readonly Serving[]): void {
  for (const { server, commands, settings } of servings) {
    print(`\n${styled("bold", `To serve it with ${server}`)}`);
    for (const command of commands) print(`  ${plain(command)}`);
    print(`  and in settings.json: ${JSON.stringify(settings)}`);
  }
  print("\nThen run `oncoagent doctor`, and compare it with the untuned model by `oncoagent eval answers`.");
}

function printAdapter(folder: string, manifest: AdapterManifest, json: boolean | undefined): void {
  const serving = [withVllm(folder, manifest), withOllama(folder, manifest)];
  if (json) printJson({ folder: resolve(folder), ...manifest, serving });
  else {
    print(wrapped(`The adapter in ${folder} matches its manifest. ${summaryOf(manifest)}`));
    printServing(serving);
  }
}

export async function adapter(corpus: string, flags: TrainFlags): Promise<void> {
  await trainAdapter({ corpus, out: flags.out }, adapterSettings(flags), pythonOptions(flags));
  await verify(flags.out, flags);
}

export async function verify(folder: string, { json }: { json?: boolean }): Promise<void> {
  printAdapter(folder, await verifyAdapter(folder), json);
}

export async function merge(folder: string, flags: TrainFlags): Promise<void> {
  const manifest = await mergeAdapter({ adapter: folder, out: flags.out, model: flags.model }, pythonOptions(flags));
  const serving = [mergedWithOllama(flags.out, manifest)];
  if (flags.json) printJson({ folder: resolve(flags.out), serving });
  else {
    print(wrapped(`Wrote the merged model to ${flags.out}.`));
    printServing(serving);
  }
}

export async function embedder(flags: TrainFlags): Promise<void> {
  const tuning = embedderSettings(flags);
  const [{ Home }, { tuneEmbedder }] = await Promise.all([
    import("../../app/home.js"),
    import("../../training/embedder.js"),
  ]);
  const home = await Home.open(reporting());
  const { manifest, sha256 } = await tuneEmbedder(home, flags.out, tuning, pythonOptions(flags)).finally(() =>
    home.close(),
  );
  const folder = resolve(flags.out);
  const forSettings = { models: { embedder: { folder, sha256 } } };
  if (flags.json) return printJson({ folder, ...manifest, forSettings });
  const { pairs, run } = manifest;
  const sentences = [
    `Wrote the embedder to ${flags.out}, from ${counted(pairs.library, "pair")} of the library`,
    `and ${pairs.feedback} of feedback. On ${pairs.heldOut} held-out pairs, the mean reciprocal rank went`,
    `from ${run.mrrBefore.toFixed(3)} to ${run.mrrAfter.toFixed(3)}. That does not show that answers improve.`,
  ];
  print(wrapped(sentences.join(" ")));
  print(`\nTry it on a copy of the home. In settings.json: ${JSON.stringify(forSettings)}`);
  print("Then run `oncoagent library reindex`, and compare by `oncoagent eval answers` before and after.");
}
