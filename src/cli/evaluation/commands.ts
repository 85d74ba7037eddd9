import { type Command, Option } from "commander";
import { withJson } from "../shell/options.js";
import { addExamCommands } from "./exam-commands.js";
import { runCommand, withVerdict } from "./options.js";

const measuring = () => import("./measures.js");
const comparing = () => import("./compare.js");

export function addEvalCommands(group: Command): void {
  runCommand(group, "retrieval [path]", "score the search, on a BEIR folder or on cases (default: the shipped cases)")
    .option("--split <name>", "which of a BEIR folder's qrels to use (default: test)")
    .action(async (path, flags) => (await measuring()).retrieval(path, flags));
  runCommand(group, "answers [cases]", "consult on labelled cases, and score the answers (default: the shipped cases)")
    .addOption(new Option("--tier <tier>", "send every case to this tier's model").choices(["1", "2"]))
    .addOption(new Option("--outputs <file>", "score the saved lines of ask --batch instead").conflicts("tier"))
    .action(async (path, flags) => (await measuring()).answers(path, flags));
  runCommand(group, "redaction [notes]", "score the redactor on labelled notes (default: the shipped notes)").action(
    async (path, flags) => (await measuring()).redaction(path, flags),
  );
  runCommand(group, "claims [claims]", "score the critic on labelled claims (default: the shipped claims)").action(
    async (path, flags) => (await measuring()).claims(path, flags),
  );
  addExamCommands(group);
  withVerdict(withJson(group, "compare <before> <after>", "compare two runs, and name each case that changed")).action(
    async (before, after, flags) => (await comparing()).compare(before, after, flags),
  );
}
