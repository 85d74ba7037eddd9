import type { Logger } from "pino";
import type { Settings } from "../app/settings/settings.js";
import type { Site } from "../app/types/site.js";
import type { EventStreams } from "./event-streams.js";
import type { Identities } from "./identities.js";
import type { Jobs } from "./jobs.js";
import type { Metrics } from "./metrics.js";
import type { Provider } from "./provider.js";
import type { Workload } from "./workload.js";

/** What the routes work with. */
export interface Services {
  settings: Settings;
  /** The folder of the settings. */
  home: string;
  /** For light calls only. The others go through `workload`. */
  site: Site;
  workload: Workload;
  jobs: Jobs;
  streams: EventStreams;
  identities: Identities;
  provider: Provider | undefined;
  metrics: Metrics;
  log: Logger;
  isReady(): boolean;
}
