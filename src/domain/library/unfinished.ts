import { counted } from "../text/wording.js";

/** What an addition to the library has still to do, whether it is running or was cut short. */
export interface Unfinished {
  /** For each addition that has not read all its files, the paths that it was given. */
  reading: string[][];
  /** How many passages have no vector yet. */
  missingVectors: number;
}

export function isUnfinished({ reading, missingVectors }: Unfinished): boolean {
  return reading.flat().length > 0 || missingVectors > 0;
}

const OPENING = "The library is still being";

export const BEING_ADDED = `${OPENING} added, so only a part of it was searched.`;

/** What every answer and search says meanwhile. It names no path, since any user may read it. */
export function unfinishedFlags({ reading, missingVectors }: Unfinished): string[] {
  const vectors = `${OPENING} indexed, with ${counted(missingVectors, "passage")} left, so the search went by words and concepts alone. If this lasts, tell your administrator.`;
  return [...(reading.length > 0 ? [BEING_ADDED] : []), ...(missingVectors > 0 ? [vectors] : [])];
}

export const isUnfinishedFlag = (flag: string): boolean => flag.startsWith(OPENING);

/** What the operator is told, or null where nothing is left to do. */
export function howToFinish({ reading, missingVectors }: Unfinished): string | null {
  const [first, ...others] = reading.flat();
  const missing = missingVectors > 0 ? [`${counted(missingVectors, "vector")} missing`] : [];
  const lacks = [...(first ? ["files unread"] : []), ...missing].join(" and ");
  if (!lacks) return null;
  const more = others.length > 0 ? ` and ${counted(others.length, "other path")}` : "";
  const mend = first
    ? `repeat the command that was adding ${first}${more}. To do without the unread files, run: oncoagent library reindex`
    : "run: oncoagent library reindex";
  return `An addition is unfinished, with ${lacks}, and answers are held for review meanwhile. If it is no longer running, ${mend}`;
}
