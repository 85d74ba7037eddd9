// What the HTTP API adds to the types of `app/site/view-types.ts`. The web application reads both.

import type { Step } from "../agent/steps.js";
import type { Actor } from "../domain/access/access.js";
import type { Alert } from "../domain/case/alerts.js";
import type { AddedFile } from "../domain/library/added-file.js";
import type { Progress } from "../domain/progress.js";
import type { FetchReport } from "../library/fetch/report.js";

/** The body of every fault. */
export interface Fault {
  error: { code: string; message: string };
}

export interface Session {
  /** Null where nobody is signed in. */
  actor: Actor | null;
  /** Both are false while the server has no accounts, and serves one user. */
  signIn: { password: boolean; oidc: boolean };
  idleMinutes: number;
  version: string;
}

/** Work that goes on in the server, whether or not its page stays open. */
export interface Job {
  id: string;
  kind: "consultation" | "document" | "fetch";
  state: "queued" | "running" | "done" | "failed" | "cancelled";
  createdAt: string;
  /** The thread that a consultation follows up on, or once it is done, the one that it started. */
  patient: string | null;
  /** Those begun so far. The first two are the server's own: waiting, and removing identifiers. */
  steps: { name: Step["name"] | "queued" | "redact"; label: string }[];
  /** A consultation's emergencies, from the moment that they are found. `words` is empty, and `text` may quote the redacted case. */
  alerts: Alert[];
  /** The id of the consultation, once it is done. */
  consultation: string | null;
  /** These three are a document's. A fetch has `progress` too. */
  fileName: string | null;
  progress: Progress | null;
  added: AddedFile | null;
  fetched: FetchReport | null;
  error: Fault["error"] | null;
}
