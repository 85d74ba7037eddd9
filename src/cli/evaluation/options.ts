import { type Command, Option } from "commander";
import { withJson } from "../shell/options.js";

export interface RunFlags {
  json?: boolean;
  out?: string;
  report?: string;
  min?: string[];
  max?: string[];
  limit?: string;
}

const gathered = (written: string, earlier: string[] = []): string[] => [...earlier, written];

export function withVerdict(command: Command): Command {
  return command
    .option("--report <file>", "write an HTML report with plots")
    .option("--min <figure=value>", "fail if the figure is lower; may be repeated", gathered)
    .option("--max <figure=value>", "fail if the figure is higher; may be repeated", gathered);
}

/** A command of `eval` that makes a run. Its action passes the flags to `finishRun`. */
export function runCommand(group: Command, usage: string, description: string): Command {
  return withVerdict(withJson(group, usage, description))
    .option("--out <file>", "write the run, with every case, for eval compare")
    .addOption(new Option("--limit <count>", "take only so many cases, evenly spaced"));
}
