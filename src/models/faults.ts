import { type ErrorCode, hasCode, OncoAgentError } from "../domain/errors.js";

export const RUN_PULL = "Run `oncoagent models pull`";
export const COPY_AGAIN = "Copy the model's folder again, then run `oncoagent models pull`";

/** Keeps the cause and the mend apart, since a report shows them apart. Neither ends in a full stop. */
export class ModelFault extends OncoAgentError {
  constructor(
    code: ErrorCode,
    readonly detail: string,
    readonly mend: string,
  ) {
    super(code, `${detail}. ${mend}.`);
  }
}

export function corruptFile(path: string, reason: string, mend = RUN_PULL): ModelFault {
  return new ModelFault("model_corrupt", `The model file ${path} is corrupt (${reason})`, mend);
}

export function unsupportedModel(path: string, reason: string): ModelFault {
  const mend = "Choose another model; docs/models.md lists the kinds that run";
  return new ModelFault("model_unsupported", `The model at ${path} cannot be used: ${reason}`, mend);
}

export function noWeights(name: string): ModelFault {
  return new ModelFault(
    "model_unsupported",
    `${name} has no model.safetensors or model.onnx`,
    "Convert it with Transformers' save_pretrained, as docs/models.md shows, and name that folder in the settings",
  );
}

export function readFault(path: string, error: unknown): ModelFault {
  if (hasCode(error, "ENOENT")) return new ModelFault("model_missing", `The model file ${path} is missing`, RUN_PULL);
  const detail = `The model file ${path} cannot be read (${systemCode(error)})`;
  return new ModelFault("unreadable_file", detail, "Make it a file that this user can read");
}

export function writeFault(path: string, error: unknown): ModelFault {
  if (hasCode(error, "ENOSPC", "EDQUOT")) {
    const mend = "Free some space, or set ONCOAGENT_CACHE to a folder on another disk";
    return new ModelFault("disk_full", `The disk is too full to write ${path}`, mend);
  }
  const mend = "Set ONCOAGENT_CACHE to a folder that this user can write to";
  return new ModelFault("storage_failed", `${path} cannot be written (${systemCode(error)})`, mend);
}

export function modelsClosed(): OncoAgentError {
  return new OncoAgentError("cancelled", "The models were closed.");
}

/** Such as `ECONNREFUSED`. The message is left out, since it may quote a request or a key. */
export function systemCode(error: unknown): string {
  if (!(error instanceof Error)) return "unknown error";
  if ("code" in error && typeof error.code === "string") return error.code;
  return error.cause instanceof Error ? systemCode(error.cause) : error.name;
}
