import { accessSync, constants, existsSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { OncoAgentError } from "../../domain/errors.js";

/** Before the work, so that none is wasted. `inputs` are the files that it must not replace, by what they are. */
export function checkWritable(path: string, inputs: Record<string, string | undefined>): void {
  const refusal = (problem: string) => new OncoAgentError("invalid_argument", `${path} cannot be written: ${problem}.`);
  try {
    accessSync(`${dirname(path)}/.`, constants.W_OK);
  } catch {
    throw refusal("its folder is missing, or you have no permission to write there");
  }
  if (!existsSync(path)) return;
  if (!statSync(path).isFile()) throw refusal("it is not a file");
  for (const [what, input] of Object.entries(inputs))
    if (input && existsSync(input) && realpathSync(input) === realpathSync(path)) throw refusal(`it is ${what}`);
}

/** A server that reads the file meanwhile sees the old one or the new. */
export function replaceFile(path: string, text: string): void {
  const partial = `${path}.${process.pid}.partial`;
  try {
    writeFileSync(partial, text);
    renameSync(partial, path);
  } finally {
    rmSync(partial, { force: true });
  }
}
