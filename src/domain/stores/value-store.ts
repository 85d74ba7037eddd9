export interface ValueOptions {
  /** From this time on, the value counts as absent. */
  expiresAt?: Date;
  /** The value goes when this thread is deleted. A write fails with `unknown_patient` if it is gone already. */
  patient?: string;
}

/** Small JSON values that every process of a site must see alike. Each call is atomic. Nothing checks a value's type. */
export interface ValueStore {
  get<Value>(kind: string, key: string): Promise<Value | undefined>;
  /** In the order of their keys. */
  list<Value>(kind: string): Promise<{ key: string; value: Value }[]>;
  /** Replaces the value and its options. */
  put(kind: string, key: string, value: unknown, options?: ValueOptions): Promise<void>;
  /** False where there is a value already, which then stays. */
  putIfAbsent(kind: string, key: string, value: unknown, options?: ValueOptions): Promise<boolean>;
  /** As `put`, but only while the value is the expected one, with its keys in the same order. False where it is not. */
  replace(kind: string, key: string, expected: unknown, value: unknown, options?: ValueOptions): Promise<boolean>;
  /** Gets and deletes, so that of two callers one gets the value. */
  take<Value>(kind: string, key: string): Promise<Value | undefined>;
  /** Adds a whole number to a count, and gives the sum. The options are those of the call that began the count. */
  increment(kind: string, key: string, options?: ValueOptions & { by?: number }): Promise<number>;
  delete(kind: string, key: string): Promise<void>;
}
