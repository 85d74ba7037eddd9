import { placesFrom, readSettings } from "../../app/settings/settings.js";
import { openSite } from "../../app/site/site.js";
import { OncoAgentError } from "../../domain/errors.js";
import { createLog } from "../../server/log.js";
import { Worker } from "../../server/replicas/worker.js";
import { within } from "../../server/server.js";
import { reporting } from "../shell/open-agent.js";
import { print } from "../shell/terminal.js";
import { runUntilStopped } from "./serve.js";

export async function work(): Promise<void> {
  if (!process.env.ONCOAGENT_DATABASE_URL) {
    const message =
      "A worker takes its jobs from PostgreSQL, and ONCOAGENT_DATABASE_URL is not set. Without it, `oncoagent serve` indexes by itself.";
    throw new OncoAgentError("invalid_settings", message);
  }
  const { home, settingsFile } = placesFrom(process.env);
  const { server } = readSettings(settingsFile);
  const log = createLog(server);
  const site = await openSite({ home });
  try {
    const worker = await Worker.open({ site: site.shared as NonNullable<typeof site.shared>, home, log });
    await runUntilStopped({
      prepare: () => worker.start(reporting()),
      onReady: () => print("The worker is ready."),
      async stop(hurry) {
        log.info("stopping");
        await within(server.drainSeconds * 1000, worker.drain(), hurry);
        await worker.close();
        log.info("stopped");
      },
    });
  } finally {
    await site.close();
  }
}
