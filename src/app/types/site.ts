import type { Actor, Role } from "../../domain/access/access.js";
import type { Consultation } from "../../domain/consultation/consultation.js";
import type { SharedFiles } from "../../domain/library/shared-files.js";
import type { ValueStore } from "../../domain/stores/value-store.js";
import type { Desk } from "./desk.js";

/** A browser's sign-in. It outlives a restart, and only the secret's hash is stored. */
export interface SignIn {
  secret: string;
  actor: Actor;
}

export interface SignIns {
  hasAccounts(): Promise<boolean>;
  /** Fails with `not_signed_in`, the same for every cause, or with `too_many_attempts`. */
  withPassword(name: string, password: string, address: string): Promise<SignIn>;
  /** For an identity that the provider has vouched for. It never takes over another's name. */
  withProvider(identity: { issuer: string; subject: string; name: string; roles: Role[] }): Promise<SignIn>;
  /** Null once it is idle, ended or disabled. Only what the user does keeps it alive. */
  actorOf(secret: string, options: { isActivity: boolean }): Promise<Actor | null>;
  actorOfToken(secret: string): Promise<Actor | null>;
  signOut(secret: string): Promise<void>;
}

/** What the replicas and workers on one PostgreSQL database work together by. */
export interface SharedSite {
  values: ValueStore;
  files: SharedFiles;
  /** For the queue, which writes its own SQL. */
  query(text: string, values?: unknown[]): Promise<{ rows: unknown[] }>;
  /** In one transaction, while no other such work runs. */
  exclusively<Result>(work: (values: ValueStore) => Promise<Result>): Promise<Result>;
  /** Ends a kept turn, and gives its consultation if it has one. If not, it is recorded as failed, and leaves nothing. */
  closeTurn(actor: Actor, job: string, faultCode: string): Promise<Consultation | undefined>;
}

/** One home, for many users. Several processes may each open it. Models load when they are first needed. */
export interface Site {
  as(actor: Actor): Desk;
  /** Null on SQLite. */
  shared: SharedSite | null;
  signIns: SignIns;
  /** For what the replicas of a server must share. */
  values: ValueStore;
  /** The operating-system user with every role: who is served while there are no accounts. */
  soleUser: Actor;
  /** Loads the models, and the sample library if there is no other, so that the first case is answered at once. */
  prepare(): Promise<void>;
  /** Loads the embedder alone. */
  prepareIndexing(): Promise<void>;
  /** Deletes the threads that have outlived the retention period, and says how many. */
  applyRetention(): Promise<number>;
  close(): Promise<void>;
}
