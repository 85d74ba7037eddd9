const P_VALUE = /\bP\s?([=<>≤])\s?(0?\.\d+)/;
const RATIO_INTERVAL =
  /\b(?:HR|RR|hazard ratio)[^;]{0,45}; ?[\d.]+% (?:CI|confidence interval(?: \[CI\])?),? (\d\.\d+)(?:–|-| to )(\d+\.\d+)/;

/** By the first P value or interval that the sentence gives. Null where it gives neither. */
export function isSignificant(sentence: string): boolean | null {
  const [, relation, p] = P_VALUE.exec(sentence) ?? [];
  if (p) return relation !== ">" && Number(p) <= 0.05;
  const [, low, high] = RATIO_INTERVAL.exec(sentence) ?? [];
  return low && high ? Number(low) > 1 || Number(high) <= 1 : null;
}
