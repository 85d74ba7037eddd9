import { type Command, Option } from "commander";
import { withJson } from "../shell/options.js";
import { runCommand } from "./options.js";

const examining = () => import("./exam.js");
const rating = () => import("./ratings.js");

const tierOption = (description: string): Option => new Option("--tier <tier>", description).choices(["1", "2"]);

export function addExamCommands(group: Command): void {
  runCommand(group, "exam <file>", "put PubMedQA or MedQA to a tier's model")
    .addOption(tierOption("whose model sits it (default: 1)"))
    .option("--no-retrieval", "give it the question alone, without the library's passages")
    .addOption(new Option("--abstract", "give it PubMedQA's own abstract in their place").conflicts("retrieval"))
    .action(async (file, flags) => (await examining()).exam(file, flags));
  runCommand(group, "judge <run>", "have a model score a run's answers from 1 to 5")
    .addOption(tierOption("whose model judges (default: 2 where it has one)"))
    .action(async (run, flags) => (await rating()).judge(run, flags));
  withJson(group, "sheet <runs...>", "write the runs' answers as a blinded sheet, for clinicians to score")
    .option("--out <file>", "the sheet", "sheet.csv")
    .option("--key <file>", "which run wrote each answer (default: beside the sheet, as NAME.key.json)")
    .option("--seed <number>", "the same seed gives the same order", "1")
    .option("--limit <count>", "take only so many cases, evenly spaced")
    .action(async (runs, flags) => (await rating()).sheet(runs, flags));
  runCommand(group, "ratings <sheets...>", "read filled sheets back")
    .option("--key <file>", "the key that eval sheet wrote", "sheet.key.json")
    .action(async (sheets, flags) => (await rating()).ratings(sheets, flags));
}
