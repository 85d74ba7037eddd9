import { type Command, Option } from "commander";
import { withJson } from "../shell/options.js";

const learning = () => import("./fusion-learning.js");

function withCases(command: Command): Command {
  return command
    .option("--log <file>", "a CSV log of a site's tools (default: simulated pneumonia)")
    .addOption(new Option("--cases <count>", "how many simulated cases to train on (default: 40000)").conflicts("log"))
    .option("--seed <number>", "the same seed gives the same result (default: 1)");
}

export function addFusionCommands(group: Command): void {
  withCases(withJson(group, "train", "train a policy that weighs tools, and write it to a file"))
    .option("--out <file>", "where to write it (default: policy-VERSION.json)")
    .option("--from <file>", "continue this policy")
    .action(async (flags) => (await learning()).trainPolicy(flags));
  withCases(withJson(group, "eval", "train, and compare the fusion with baselines on other cases"))
    .option("--seeds <count>", "repeat with so many seeds, for intervals over them (default: 1)")
    .addOption(
      new Option(
        "--failure-rate <share>",
        "the share of simulated calls that fail, up to 0.5 (default: 0.3)",
      ).conflicts("log"),
    )
    .addOption(
      new Option("--sweep", "also test at each failure rate, on a new kind of failure, and on three tools").conflicts(
        "log",
      ),
    )
    .addOption(
      new Option("--without <part>", "train without this, to see its worth").choices(["groups", "calibration"]),
    )
    .option("--report <file>", "write an HTML report with plots, which implies --sweep on the simulator")
    .action(async (flags) => (await learning()).evaluate(flags));
}
