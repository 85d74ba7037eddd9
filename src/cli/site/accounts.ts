import type { Desk } from "../../app/types/desk.js";
import type { Account, Role } from "../../domain/access/access.js";
import { withAdministration } from "../shell/open-agent.js";
import { print, printError, printJson, table } from "../shell/terminal.js";
import { newPassword } from "./password.js";

interface Flags {
  json?: boolean;
}

function show(account: Account, flags: Flags): void {
  if (flags.json) printJson(account);
  else print(`${account.name}: ${account.roles.join(", ")}${account.disabled ? " (disabled)" : ""}`);
}

export function list(flags: Flags): Promise<void> {
  return withAdministration(async (administration) => {
    const accounts = await administration.accounts();
    if (flags.json) return printJson(accounts);
    const rows = accounts.map(({ name, roles, source, createdAt, disabled }) => [
      name,
      roles.join(", "),
      source,
      createdAt.slice(0, 10),
      disabled ? "disabled" : "active",
    ]);
    print(rows.length > 0 ? table([["Name", "Roles", "Source", "Since", "State"], ...rows]) : "There are no accounts.");
  });
}

export function add(name: string, flags: Flags & { roles?: Role[] }): Promise<void> {
  return withAdministration(async (administration) => {
    show(await administration.addAccount(name, flags.roles ?? ["clinician"], await newPassword()), flags);
    const accounts = await administration.accounts();
    if (accounts.length === 1) printError("From now on, the server asks everyone to sign in.");
    if (!accounts.some(({ roles }) => roles.includes("admin")))
      printError(
        "No account is an admin, so the pages can keep neither accounts nor the library. Add one with --roles admin.",
      );
  });
}

export function change(name: string, wanted: Parameters<Desk["changeAccount"]>[1], flags: Flags): Promise<void> {
  return withAdministration(async (administration) => show(await administration.changeAccount(name, wanted), flags));
}

export async function setPassword(name: string, flags: Flags): Promise<void> {
  return change(name, { password: await newPassword() }, flags);
}

/** The desk refuses a word that is no role. */
export function setRoles(name: string, roles: string[], flags: Flags): Promise<void> {
  return change(name, { roles: roles as Role[] }, flags);
}
