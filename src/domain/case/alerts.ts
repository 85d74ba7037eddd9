/** Gravest first. `unknown` is what could not be checked or has no rating, and is never to be read as safe. */
export const SEVERITIES = ["emergency", "major", "moderate", "unknown", "minor"] as const;

export type Severity = (typeof SEVERITIES)[number];

/** An emergency, or a finding of a medicine check. Code writes all of it. */
export interface Alert {
  kind: "emergency" | "interaction" | "allergy" | "gene" | "organ" | "unchecked" | "check_failed";
  severity: Severity;
  /** Such as `Capecitabine and warfarin`. */
  title: string;
  /** What was found, and why it matters. It names no treatment. */
  text: string;
  /** The generic names of the drugs concerned, in lower case. */
  drugs: string[];
  /** The names of the answer's options that it bears on. */
  options: string[];
  /** The case's words that it rests on. */
  words: string[];
  source: string;
}

export function gravestFirst<Rated extends Pick<Alert, "severity">>(rated: readonly Rated[]): Rated[] {
  return rated.toSorted((first, second) => SEVERITIES.indexOf(first.severity) - SEVERITIES.indexOf(second.severity));
}

/** How an alert's text quotes the case, after what was found. */
export function quotation(words: readonly string[]): string {
  return `: ${words.map((each) => `“${each}”`).join(", ")}`;
}

/** For where an alert is kept apart from its thread, and so outlasts the thread's deletion. */
export function withoutCaseWords(alert: Alert): Alert {
  if (alert.words.length === 0) return alert;
  return { ...alert, text: alert.text.replace(quotation(alert.words), ""), words: [] };
}
