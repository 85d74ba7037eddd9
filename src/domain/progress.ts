/** How far a long job has come. `done` and `total` share a unit, which only their ratio needs. */
export interface Progress {
  label: string;
  done: number;
  /** Null where the size is not known, as when a server sends no length. */
  total: number | null;
}

export type OnProgress = (progress: Progress) => void;
