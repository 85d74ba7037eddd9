export const ROLES = ["clinician", "reviewer", "admin"] as const;

/** No role implies another: an admin keeps the library and the accounts, and reads no patient's thread. */
export type Role = (typeof ROLES)[number];

/** Who is acting. The name is what owns threads and signs reviews. */
export interface Actor {
  name: string;
  roles: Role[];
  via: "command" | "loopback" | "password" | "token" | "oidc";
}

export interface Account {
  name: string;
  roles: Role[];
  source: "local" | "oidc";
  disabled: boolean;
  createdAt: string;
}

/** The secret is shown once, and only its hash is stored. */
export interface ApiToken {
  id: string;
  account: string;
  label: string;
  createdAt: string;
  expiresAt: string | null;
}
