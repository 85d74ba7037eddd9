import { withAdministration } from "../shell/open-agent.js";
import { print, printError, printJson, table } from "../shell/terminal.js";

export function list(flags: { json?: boolean }): Promise<void> {
  return withAdministration(async (administration) => {
    const tokens = await administration.tokens();
    if (flags.json) return printJson(tokens);
    const rows = tokens.map(({ id, account, label, createdAt, expiresAt }) => [
      id,
      account,
      createdAt.slice(0, 10),
      expiresAt?.slice(0, 10) ?? "never",
      label,
    ]);
    print(rows.length > 0 ? table([["Id", "Account", "Since", "Expires", "Label"], ...rows]) : "There are no tokens.");
  });
}

export function create(account: string, flags: { label: string; days?: number; json?: boolean }): Promise<void> {
  return withAdministration(async (administration) => {
    const token = await administration.createToken(account, flags.label, flags.days);
    if (flags.json) return printJson(token);
    print(token.secret);
    printError(`This is token ${token.id} of ${token.account}. Keep it now: it is not shown again.`);
  });
}

export function revoke(id: string): Promise<void> {
  return withAdministration(async (administration) => {
    await administration.revokeToken(id);
    print(`Revoked token ${id}.`);
  });
}
