import { type Command, Option } from "commander";
import { withJson } from "../shell/options.js";

const calibrating = () => import("./calibrate.js");
const feedback = () => import("./feedback.js");

export function addCalibrationCommands(program: Command): void {
  const group = program.command("feedback").description("use what reviewers and users have said");
  withJson(group, "export", "write disputed answers as evaluation cases, and approved ones as training examples")
    .option("--out <folder>", "where to write them", "feedback")
    .action(async (flags) => (await feedback()).exportFeedback(flags));
  withJson(program, "calibrate [cases...]", "fit the gate, the confidence and the search's weights to this library")
    .option("--dry-run", "show the fit, and store nothing")
    .addOption(new Option("--reset", "go back to the defaults").conflicts("dryRun"))
    .action(async (files, flags) => (await calibrating()).calibrate(files, flags));
}
