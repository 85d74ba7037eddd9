import { setImmediate as nextTurn } from "node:timers/promises";
import type { AuditEntry, AuditVerdict } from "../access/audit.js";
import { sha256 } from "../sha256.js";
import type { AuditEvent, AuditStore } from "./audit-store.js";

const NO_HASH = "0".repeat(64);
const PAGE = 500;

/** docs/reference/formats.md states this form, by which other programs check an export. It can never change. */
function hashOf(entry: Omit<AuditEntry, "hash">): string {
  const { sequence, at, actor, via, action, patient, subject, detail, previousHash } = entry;
  const pairs = Object.entries(detail).sort(([one], [other]) => (one < other ? -1 : 1));
  const fields = [sequence, at, actor, via, action, patient, subject, pairs, previousHash];
  return sha256(JSON.stringify(fields));
}

export function linked(event: AuditEvent, last: AuditEntry | undefined): AuditEntry {
  const entry = {
    sequence: (last?.sequence ?? 0) + 1,
    at: new Date().toISOString(),
    ...event,
    previousHash: last?.hash ?? NO_HASH,
  };
  return { ...entry, hash: hashOf(entry) };
}

/** Oldest first, with a turn for the event loop after each page. */
export async function* entriesAfter(store: AuditStore, sequence?: number): AsyncGenerator<AuditEntry> {
  let page = await store.after(sequence, PAGE);
  yield* page;
  while (page.length === PAGE) {
    await nextTurn();
    page = await store.after(page.at(-1)?.sequence, PAGE);
    yield* page;
  }
}

function faultIn(entry: AuditEntry, last: AuditEntry | undefined): string | null {
  const expected = (last?.sequence ?? 0) + 1;
  if (entry.sequence !== expected) return `Entry ${expected} is missing: entry ${entry.sequence} stands in its place.`;
  if (entry.hash !== hashOf(entry)) return `Entry ${expected} was changed or moved: it does not match its hash.`;
  return entry.previousHash === (last?.hash ?? NO_HASH)
    ? null
    : `Entry ${expected} does not follow from the one before.`;
}

/** A chain that was cut short, or written anew from some entry on, shows only against a head that was kept elsewhere. */
export async function verifyChain(store: AuditStore, keptHead?: string): Promise<AuditVerdict> {
  let last: AuditEntry | undefined;
  let fault: string | null = null;
  let entries = 0;
  let holdsHead = keptHead === undefined;
  for await (const entry of entriesAfter(store)) {
    fault ??= faultIn(entry, last);
    holdsHead ||= entry.hash === keptHead;
    entries += 1;
    last = entry;
  }
  if (!holdsHead) fault ??= "No entry has the head that was kept: the record was cut short or written anew.";
  return { isWhole: fault === null, entries, head: last?.hash ?? null, fault };
}
