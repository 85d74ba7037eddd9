import type { Command } from "commander";

export function withJson(parent: Command, usage: string, description: string): Command {
  return parent.command(usage).description(description).option("--json", "print JSON");
}

/** "NCI,MSH", or the option given twice. A name of a type that holds a comma must be given by its id. */
export function commaList(written: string, earlier: string[] = []): string[] {
  return [...earlier, ...written.split(",").flatMap((item) => item.trim() || [])];
}
