import type { Command } from "commander";
import { withJson } from "../shell/options.js";

const tools = () => import("./tools.js");

const RUN_HELP = `
Examples:
  oncoagent tools run bsa weight="154 lb" height=170
  oncoagent tools run interactions --case "Takes Coumadin. Can I start capecitabine?"`;

export function addToolCommands(group: Command): void {
  withJson(group, "list [name]", "list the tools with their health, or show one with its fields").action(
    async (name, flags) => (await tools()).list(name, flags),
  );
  withJson(group, "run <name> [field=value...]", "run one tool on typed values, or on a case")
    .option("--case <text>", "read the inputs from this case")
    .option("--file <file>", "read the inputs from a case in a text file")
    .addHelpText("after", RUN_HELP)
    .action(async (name, fields, flags) => (await tools()).run(name, fields, flags));
  withJson(group, "import <files...>", "import tables of drug interactions, such as DDInter's")
    .option("--updated <day>", "the day that their content is of, as 2026-01-31 (default: the file's)")
    .action(async (paths, flags) => (await tools()).importTables(paths, flags));
  withJson(group, "tables", "list the imported tables").action(async (flags) => (await tools()).tables(flags));
  group
    .command("remove <table>")
    .description("remove an imported table")
    .action(async (name) => (await tools()).remove(name));
}
