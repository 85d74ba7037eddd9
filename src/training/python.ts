import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { z } from "zod";
import { OncoAgentError } from "../domain/errors.js";
import type { OnProgress } from "../domain/progress.js";
import { packagePath } from "../domain/resources.js";

const PROJECT = packagePath("training");

export interface PythonOptions {
  /** The interpreter, in place of ONCOAGENT_PYTHON's. */
  python?: string | undefined;
  env: NodeJS.ProcessEnv;
  onProgress?: OnProgress | undefined;
  onNotice?: ((line: string) => void) | undefined;
}

type JobKind = "download" | "adapter" | "merge" | "embedder";

/** The other end is training/oncoagent_training/events.py. */
const eventSchema = z
  .object({
    notice: z.string(),
    progress: z.object({ label: z.string(), done: z.number(), total: z.number() }),
    fault: z.string(),
    result: z.unknown(),
  })
  .partial();

/** Some of the libraries fetch kernels or send statistics unasked, so the hub is shut to every job but the download. */
function environmentFor(kind: JobKind, env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return {
    // With several GPUs in sight, the trainer would copy a 4-bit model between them, which fails.
    CUDA_VISIBLE_DEVICES: "0",
    TRANSFORMERS_VERBOSITY: "error",
    PYTHONWARNINGS: "ignore::FutureWarning",
    ...env,
    PYTHONPATH: PROJECT,
    PYTHONSAFEPATH: "1",
    HF_HUB_DISABLE_TELEMETRY: "1",
    UNSLOTH_DISABLE_STATISTICS: "1",
    HF_DATASETS_DISABLE_PROGRESS_BARS: "1",
    ...(kind !== "download" && { HF_HUB_OFFLINE: "1", HF_HUB_DISABLE_PROGRESS_BARS: "1" }),
  };
}

function eventOf(line: string): z.infer<typeof eventSchema> {
  try {
    return eventSchema.parse(JSON.parse(line));
  } catch {
    // Such as the greeting of a script that wraps the interpreter.
    return { notice: line };
  }
}

/** Runs one job of the package in `training/`. What Python itself prints goes to standard error. */
export async function runPython<Result>(
  kind: JobKind,
  job: object,
  resultSchema: z.ZodType<Result>,
  options: PythonOptions,
): Promise<Result> {
  const python = options.python || options.env.ONCOAGENT_PYTHON || "python3";
  const child = spawn(python, ["-m", "oncoagent_training", kind], {
    env: environmentFor(kind, options.env),
    stdio: ["pipe", "pipe", "inherit"],
  });
  const ending = new Promise<string | null>((ended) => {
    child.once("error", () => ended(null));
    child.once("close", (status, signal) => ended(signal ?? `status ${status}`));
  });
  // The pipe stays open: Python ends when it closes, and so with this process.
  child.stdin.on("error", () => {}).write(`${JSON.stringify(job)}\n`);

  let last: z.infer<typeof eventSchema> = {};
  for await (const line of createInterface({ input: child.stdout })) {
    last = eventOf(line);
    if (last.notice) options.onNotice?.(last.notice);
    if (last.progress) options.onProgress?.(last.progress);
  }
  const ended = await ending;
  if (last.result) return resultSchema.parse(last.result);
  throw new OncoAgentError("training_failed", last.fault ?? unexplained(python, ended));
}

function unexplained(python: string, ended: string | null): string {
  const setUp = `Training needs Python 3.11 or later, named by --python or ONCOAGENT_PYTHON, and: pip install ${PROJECT}`;
  if (ended === null) return `${python} cannot be started. ${setUp}`;
  if (ended.startsWith("SIG"))
    return `Python was ended by ${ended}, as when memory runs out. The same command resumes an adapter's training.`;
  return `${python} ended with ${ended}, and any reason that it gave is above. ${setUp}`;
}
