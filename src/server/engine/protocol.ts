import type { Step } from "../../agent/steps.js";
import type { Desk, TrustDesk } from "../../app/types/desk.js";
import type { Actor } from "../../domain/access/access.js";
import type { Alert } from "../../domain/case/alerts.js";
import type { Progress } from "../../domain/progress.js";
import type { ServerFault } from "../faults.js";

/** The calls that may load a model or the terminology, or read a whole table, without their callbacks. */
export interface HeavyCalls
  extends Pick<
    Desk,
    | "keepTurn"
    | "search"
    | "mentions"
    | "changedSources"
    | "report"
    | "readBundle"
    | "exportFhir"
    | "concepts"
    | "approve"
    | "reject"
    | "edit"
    | "giveFeedback"
    | "giveCardFeedback"
    | "pageCount"
    | "page"
    | "touched"
    | "removeDocument"
    | "setDocument"
    | "withdrawDocument"
    | "restoreDocument"
    | "verifyAudit"
    | "runTool"
    | "checkClaim"
    | Exclude<keyof TrustDesk, "monitor">
  > {
  ask(asking: Parameters<Desk["ask"]>[0]): ReturnType<Desk["ask"]>;
  answerTurn(job: string): ReturnType<Desk["answerTurn"]>;
  addDocument(name: string, bytes: Uint8Array): ReturnType<Desk["addDocument"]>;
  fetchLibrary(): ReturnType<Desk["fetchLibrary"]>;
}

/** These embed documents or train a policy, which may take minutes, and no consultation must wait for them. */
export const isIndexing = (method: keyof HeavyCalls): boolean =>
  method === "addDocument" || method === "fetchLibrary" || method === "trainCandidate";

export type Order =
  | { kind: "prepare" }
  | { kind: "prepareIndexing" }
  | { kind: "applyRetention" }
  | { kind: "call"; actor: Actor; method: keyof HeavyCalls; parameters: unknown[] };

export type ToEngine = (Order & { id: number }) | { kind: "cancel"; id: number } | { kind: "close" };

export type News =
  | { kind: "step"; step: Step }
  | { kind: "alerts"; alerts: Alert[] }
  | { kind: "progress"; progress: Progress }
  | { kind: "notice"; line: string }
  | { kind: "result"; result: unknown }
  | ({ kind: "fault" } & Pick<ServerFault, "code" | "message" | "more">);

export type FromEngine = News & { id: number };
