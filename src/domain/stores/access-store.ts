import type { Account, ApiToken } from "../access/access.js";

/** It has either a password or an identity at a provider. */
export interface StoredAccount extends Omit<Account, "source"> {
  passwordHash: string | null;
  /** The provider's issuer and subject, as one key. */
  identity: string | null;
}

export interface StoredSignIn {
  account: string;
  startedAt: string;
  activeAt: string;
}

/** Accounts, tokens and sign-ins. It is given only the hash of a secret. */
export interface AccessStore {
  hasAccounts(): Promise<boolean>;
  /** By name. */
  accounts(): Promise<StoredAccount[]>;
  /** In any case of its letters. */
  account(name: string): Promise<StoredAccount | undefined>;
  accountOfIdentity(identity: string): Promise<StoredAccount | undefined>;
  /** False where its name, in any case, or its identity is taken. */
  addAccount(account: StoredAccount): Promise<boolean>;
  /** Stores its roles, its password and whether it is disabled. */
  updateAccount(account: StoredAccount): Promise<void>;

  addToken(token: ApiToken, hash: string): Promise<void>;
  token(hash: string): Promise<ApiToken | undefined>;
  /** Oldest first. Without an account, everybody's. */
  tokens(account?: string): Promise<ApiToken[]>;
  removeToken(id: string): Promise<void>;

  addSignIn(hash: string, account: string, at: string): Promise<void>;
  signIn(hash: string): Promise<StoredSignIn | undefined>;
  touchSignIn(hash: string, at: string): Promise<void>;
  endSignIns(which: { hash: string } | { account: string } | { startedBefore: string }): Promise<void>;

  /** Counts one more, and gives the count. Every count that began before `forgetBefore` is dropped first. */
  countAttempt(key: string, at: string, forgetBefore: string): Promise<number>;
  uncountAttempt(key: string): Promise<void>;
  clearAttempts(key: string): Promise<void>;
}
