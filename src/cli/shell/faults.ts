import { hasCode, isWrongCall, OncoAgentError } from "../../domain/errors.js";

/** An unforeseen error's message may quote case text, so only its kind and its place are shown. */
export function faultOf(error: unknown): OncoAgentError {
  if (error instanceof OncoAgentError) return error;
  if (hasCode(error, "ENOSPC"))
    return new OncoAgentError("disk_full", "The disk is full. Free some space, and try again.");
  const kind = error instanceof Error ? error.name : "error";
  const place =
    error instanceof Error ? /^\s+at (.+)$/m.exec(error.stack?.replace(error.message, "") ?? "")?.[1] : undefined;
  return new OncoAgentError("internal", `An unforeseen ${kind}${place ? ` at ${place}` : ""}. Please report it.`, {
    cause: error,
  });
}

export function exitStatus({ code }: OncoAgentError): 1 | 2 {
  return isWrongCall(code) ? 2 : 1;
}
