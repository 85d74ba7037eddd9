import type { Home } from "../../app/home.js";
import type { Administration } from "../../app/site/administration.js";
import type { OncoAgent, OpenOptions } from "../../app/types/public.js";
import { progressPrinter } from "./progress.js";
import { printError } from "./terminal.js";

export function reporting(): OpenOptions {
  return { onProgress: progressPrinter(), onNotice: printError };
}

export async function withAgent(work: (agent: OncoAgent) => Promise<void>): Promise<void> {
  const { openOncoAgent } = await import("../../app/oncoagent.js");
  const agent = await openOncoAgent(reporting());
  try {
    await work(agent);
  } finally {
    await agent.close();
  }
}

export async function withOpenHome<Result>(work: (home: Home) => Promise<Result>): Promise<Result> {
  const home = await (await import("../../app/home.js")).Home.open(reporting());
  try {
    return await work(home);
  } finally {
    await home.close();
  }
}

export async function withAdministration(work: (administration: Administration) => Promise<void>): Promise<void> {
  const { openAdministration } = await import("../../app/site/administration.js");
  const administration = await openAdministration();
  try {
    await work(administration);
  } finally {
    await administration.close();
  }
}
