import { type Command, Option } from "commander";
import { DOCUMENT_KINDS, SETTABLE } from "../../domain/library/document.js";
import { commaList, withJson } from "../shell/options.js";
import { addFetchCommands } from "./fetch-commands.js";

const library = () => import("./library.js");
const versions = () => import("./versions.js");
const status = () => import("./status.js");
const showing = () => import("./show.js");
const backup = () => import("../site/backup.js");

/** `Number` alone would read an empty argument as 0. */
const numberFrom = (written: string): number => (written.trim() ? Number(written) : Number.NaN);

function addVersionCommands(group: Command): void {
  withJson(group, "set <document>", "set what a document's file does not say, or says wrongly")
    .option("--publisher <name>", "who publishes it")
    .option("--date <date>", "when it was last updated, as YYYY-MM-DD, YYYY-MM or YYYY")
    .option("--licence <note>", "the terms under which it may be used")
    .option("--authority <weight>", "from 0 to 1 (default: by its kind)", numberFrom)
    .addOption(new Option("--kind <kind>", "what it is").choices(DOCUMENT_KINDS))
    .option("--supersedes <document>", "an older version, which goes out of use")
    .option("--reset <list>", `go back to what the file says, for some of ${SETTABLE.join(",")}`, commaList)
    .action(async (name, flags) => (await versions()).set(name, flags));
  withJson(group, "versions <document>", "list a document's versions, newest first").action(async (name, flags) =>
    (await versions()).list(name, flags),
  );
  withJson(group, "withdraw <document>", "keep a document out of every answer, even when it is added again").action(
    async (name, flags) => (await versions()).withdraw(name, flags),
  );
  withJson(group, "restore <document>", "put a withdrawn or superseded document back in use").action(
    async (name, flags) => (await versions()).restore(name, flags),
  );
  withJson(group, "status [document]", "show old sources, and the consultations that cited text which has changed")
    .option("--limit <count>", "how many consultations to list (default: 50, and all in JSON)", numberFrom)
    .action(async (name, flags) => (await status()).status(name, flags));
}

export function addLibraryCommands(group: Command): void {
  withJson(group, "add <paths...>", "add or update documents, and folders of them").action(async (paths, flags) =>
    (await library()).add(paths, flags),
  );
  addFetchCommands(group);
  withJson(group, "list", "list the documents")
    .option("--all", "also what each file held before")
    .action(async (flags) => (await library()).list(flags));
  withJson(group, "show <document>", "print a document as it was read, by id, file or part of its title")
    .option("--outline", "the headings alone")
    .action(async (name, flags) => (await showing()).show(name, flags));
  addVersionCommands(group);
  group
    .command("remove <documents...>")
    .description("remove documents, by id, file or folder")
    .action(async (names) => (await library()).remove(names));
  group
    .command("reindex")
    .description("embed the library again with the configured embedder")
    .action(async () => (await library()).reindex());
}

export function addBackupCommands(program: Command): void {
  withJson(program, "backup <file>", "write the whole home to one file, even while a server runs")
    .option("--library", "documents, index and terminology alone")
    .option("--replace", "write over the file if it exists")
    .action(async (file, flags) => (await backup()).backUp(file, flags));
  withJson(program, "restore <file>", "put a backup in place of an empty home")
    .option("--library", "take its library alone, and leave patients, accounts and settings as they are")
    .option("--replace", "replace all that the home holds, or with --library, all that its library holds")
    .action(async (file, flags) => (await backup()).restore(file, flags));
}
