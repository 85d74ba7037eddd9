export interface AddedFile {
  path: string;
  /** `skipped` is a copy of a document that is in already, or a file of another format met in a folder. */
  outcome: "added" | "updated" | "unchanged" | "skipped" | "failed";
  /** Why it was skipped or failed, or what to know about a file that went in. */
  note: string | null;
  /** Why a file that went in will not be used. */
  warning?: string;
  /** The ids of the versions whose place it took. */
  supersedes?: string[];
}
