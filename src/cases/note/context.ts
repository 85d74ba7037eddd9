import { type Cue, loadCues, type Mark } from "./cues.js";
import { cover, findAll, overlapping, type Span } from "./wording.js";

/** How many characters a cue can govern. The caps also keep the work linear in the length of the text. */
const FARTHEST: Record<Cue["reach"], number> = {
  adjacent: 2,
  phrase: 70,
  list: 110,
  clause: 160,
  sentence: 400,
  section: 600,
};

const PHRASE_BREAK = /[,;()]| - /;
const BREAKS: Record<Cue["reach"], RegExp | null> = {
  adjacent: /[,;.]/,
  phrase: PHRASE_BREAK,
  list: PHRASE_BREAK,
  clause: /;/,
  sentence: null,
  section: null,
};

/** "ascites, nodes or" in "no ascites, nodes or metastases": short items, and then the word that closes a list. */
const OPEN_LIST =
  /^(?: ?[^\s,、;()]{1,20}(?: [^\s,、;()]{1,20}){0,3}[,、]){1,6}(?: [^\s,、;()]{1,20}){0,2} (?:or|nor|ni) /;

/** The bulleted or numbered lines under a heading, or the one plain line that follows it. */
const LINES_UNDER_HEADING = /^[ :]{0,4}\n(?:(?: {0,8}(?:[-*•]|\d{1,2}[.)]) [^\n]*\n?)+|[^\n:]*(?:\n|$))/;

/**
 * Which cues govern each part of a text, after ConText (Harkema et al., J Biomed Inform 2009): a cue has a
 * direction, and its scope runs to a terminating word or to the end of its reach.
 */
export class Context {
  /** For each mark and character, one more than the distance to the nearest cue that governs it; 0 for none. */
  private readonly distances = new Map<Mark, Uint16Array>();
  /** Each cue, by the offset of its character that faces its scope. */
  private readonly triggers = new Map<Mark, Map<number, Span>>();

  constructor(
    private readonly folded: string,
    private readonly sentences: readonly Span[],
  ) {}

  has(span: Span, ...marks: Mark[]): boolean {
    return this.nearest(span, ...marks) !== null;
  }

  /** Of the marks that hold, the one whose cue is closest. A tie goes to the first. */
  nearest<Among extends Mark>(span: Span, ...marks: Among[]): Among | null {
    let best: { mark: Among; distance: number } | null = null;
    for (const mark of marks) {
      const distances = this.distancesOf(mark);
      for (const distance of [distances[span.start], distances[span.end - 1]]) {
        if (distance && (!best || distance < best.distance)) best = { mark, distance };
      }
    }
    return best?.mark ?? null;
  }

  /** A span with the nearest cue that gives it a mark: "progressed on FOLFOX". */
  withCue(span: Span, mark: Mark): Span {
    const distances = this.distancesOf(mark);
    const [first = 0, last = 0] = [distances[span.start], distances[span.end - 1]];
    const edges = this.triggers.get(mark);
    const near = (first && edges?.get(span.start - first)) || (last && edges?.get(span.end + last - 1));
    return near ? cover(near, span) : span;
  }

  private distancesOf(mark: Mark): Uint16Array {
    const known = this.distances.get(mark);
    if (known) return known;
    const distances = new Uint16Array(this.folded.length);
    const triggers = new Map<number, Span>();
    for (const cue of loadCues().filter((candidate) => candidate.mark === mark)) {
      for (const trigger of findAll(cue.trigger, this.folded)) {
        if (trigger.groups.exception !== undefined) continue;
        this.paint(distances, cue, trigger);
        triggers.set(cue.direction === "forward" ? trigger.end - 1 : trigger.start, trigger);
      }
    }
    this.distances.set(mark, distances);
    this.triggers.set(mark, triggers);
    return distances;
  }

  private paint(distances: Uint16Array, cue: Cue, trigger: Span): void {
    const isForward = cue.direction === "forward";
    const length = isForward ? this.lengthAfter(cue, trigger) : this.lengthBefore(cue, trigger);
    for (let distance = 1; distance <= length; distance++) {
      const offset = isForward ? trigger.end + distance - 1 : trigger.start - distance;
      const known = distances[offset];
      if (!known || distance < known) distances[offset] = distance;
    }
  }

  private lengthAfter(cue: Cue, trigger: Span): number {
    const ahead = this.folded.slice(trigger.end, trigger.end + FARTHEST[cue.reach]);
    const lines = cue.reach === "section" ? LINES_UNDER_HEADING.exec(ahead)?.[0] : undefined;
    const sentenceEnd = overlapping(this.sentences, trigger).at(-1)?.end ?? trigger.end;
    const scope = lines ?? ahead.slice(0, sentenceEnd - trigger.end);
    const listed = cue.reach === "list" ? (OPEN_LIST.exec(scope)?.[0].length ?? 0) : 0;
    const broken = BREAKS[cue.reach]?.exec(scope.slice(listed));
    const terminated = cue.terminator?.exec(scope);
    return Math.min(broken ? listed + broken.index : scope.length, terminated?.index ?? scope.length);
  }

  private lengthBefore(cue: Cue, trigger: Span): number {
    const sentenceStart = overlapping(this.sentences, trigger)[0]?.start ?? 0;
    const scope = this.folded.slice(Math.max(sentenceStart, trigger.start - FARTHEST[cue.reach]), trigger.start);
    const stops = [BREAKS[cue.reach], cue.terminator].map((stop) => (stop && findAll(stop, scope).at(-1)?.end) ?? 0);
    return scope.length - Math.max(...stops);
  }
}
