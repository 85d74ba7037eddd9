import { type Command, Option } from "commander";
import { ROLES } from "../../domain/access/access.js";
import { commaList, withJson } from "../shell/options.js";

const accounts = () => import("./accounts.js");
const tokens = () => import("./tokens.js");
const audit = () => import("./audit.js");

function addAccountCommands(group: Command): void {
  withJson(group, "list", "list the accounts").action(async (flags) => (await accounts()).list(flags));
  withJson(group, "add <name>", "add an account, whose password is asked for or read from standard input")
    .option("--roles <list>", `some of ${ROLES.join(",")} (default: clinician)`, commaList)
    .action(async (name, flags) => (await accounts()).add(name, flags));
  withJson(group, "roles <name> <list>", `replace its roles with some of ${ROLES.join(",")}`).action(
    async (name, list, flags) => (await accounts()).setRoles(name, commaList(list), flags),
  );
  withJson(group, "password <name>", "set its password, asked for or read from standard input").action(
    async (name, flags) => (await accounts()).setPassword(name, flags),
  );
  withJson(group, "disable <name>", "end its sign-ins, and refuse its password and tokens").action(
    async (name, flags) => (await accounts()).change(name, { disabled: true }, flags),
  );
  withJson(group, "enable <name>", "let a disabled account in again").action(async (name, flags) =>
    (await accounts()).change(name, { disabled: false }, flags),
  );
}

function addTokenCommands(group: Command): void {
  withJson(group, "list", "list every account's tokens").action(async (flags) => (await tokens()).list(flags));
  withJson(group, "create <account>", "print a new token, which has the account's roles")
    .option("--label <text>", "what it is for", "command line")
    .option("--days <days>", "how long it lasts (default: until it is revoked)", Number)
    .action(async (account, flags) => (await tokens()).create(account, flags));
  group
    .command("revoke <id>")
    .description("end a token")
    .action(async (id) => (await tokens()).revoke(id));
}

function addAuditCommands(group: Command): void {
  withJson(group, "verify", "check every link of the chain, and print its head")
    .option("--head <hash>", "also check that it still holds this earlier head")
    .action(async (flags) => (await audit()).verify(flags));
  group
    .command("export")
    .description("print every entry, oldest first")
    .addOption(new Option("--format <format>", "JSON Lines or CSV").choices(["jsonl", "csv"]).default("jsonl"))
    .action(async (flags) => (await audit()).exportAll(flags));
}

export function addSiteCommands(program: Command): void {
  addAccountCommands(program.command("accounts").description("say who may sign in, and with which roles"));
  addTokenCommands(program.command("tokens").description("create and revoke tokens for the HTTP API"));
  addAuditCommands(program.command("audit").description("verify and export the record of who did what"));
  const database = program.command("database").description("keep the site in PostgreSQL");
  withJson(database, "move", "copy this home, whole, into the empty database at ONCOAGENT_DATABASE_URL").action(
    async (flags) => (await import("./database.js")).move(flags),
  );
}
