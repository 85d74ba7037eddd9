import { onTestFinished, vi } from "vitest";
import type { Drafting } from "../../src/agent/nodes.js";
import type { Turn } from "../../src/agent/state.js";
import { readChart } from "../../src/cases/chart/read-chart.js";
import type { Answer } from "../../src/domain/consultation/answer.js";
import type { Decision } from "../../src/domain/consultation/consultation.js";
import type { Retrieval } from "../../src/domain/consultation/retrieval.js";
import type { Critic, Specialist } from "../../src/domain/consultation/specialist.js";
import type { Toolbox } from "../../src/domain/consultation/toolbox.js";
import { openSqliteHome } from "../../src/storage/sqlite/open.js";
import type { Stores } from "../../src/storage/stores/stores.js";
import { terminology } from "./cases.js";
import { redactorWithoutModel } from "./redactors.js";

const redactor = redactorWithoutModel();

const PASSAGE = "Examplinib is an option.";

export const FOUND: Retrieval = {
  queries: ["a scripted query"],
  evidence: [
    {
      id: "E1",
      source: "invented.md",
      title: "An invented guideline",
      publisher: null,
      headings: ["Treatment"],
      text: PASSAGE,
      background: { study: [], sections: [] },
      date: null,
      levelOfEvidence: null,
      sample: false,
      documentId: "invented",
      documentVersion: "1",
    },
  ],
  notApplicable: [],
  missing: [],
  ruledOut: [],
  confidence: 0.9,
  flags: [],
  declined: null,
};

export const DRAFT: Answer = {
  findings: [],
  validation: [],
  staging: [],
  recommendations: [
    {
      name: "Examplinib",
      text: PASSAGE,
      context: null,
      citations: ["E1"],
      quotes: [{ role: "claim", evidence: "E1", start: 0, end: PASSAGE.length }],
      levelOfEvidence: null,
      condition: null,
    },
  ],
  conclusion: null,
  notApplicable: [],
  missing: [],
  warnings: [],
};

export const APPROVAL: Decision = {
  verdict: "approved",
  reviewer: "reviewer",
  comment: null,
  decidedAt: "2030-01-01T00:00:00.000Z",
};

/** Parts that find one passage, draft one option and pass it, until a test scripts them otherwise. */
export function scriptedParts(retrieval: Partial<Retrieval> = {}) {
  return {
    terminology,
    retriever: { retrieve: vi.fn<Drafting["retriever"]["retrieve"]>(async () => ({ ...FOUND, ...retrieval })) },
    specialist: { name: "scripted", draft: vi.fn<Specialist["draft"]>(async () => DRAFT) },
    toolbox: {
      emergencies: vi.fn<Toolbox["emergencies"]>(async () => []),
      forCase: vi.fn<Toolbox["forCase"]>(async () => []),
      forOptions: vi.fn<Toolbox["forOptions"]>(async () => []),
    },
    critic: { check: vi.fn<Critic["check"]>(async () => ({ objections: [] })) },
  } satisfies Drafting;
}

export async function turnOf(text: string, rest: Partial<Turn> = {}): Promise<Turn> {
  const redacted = (await redactor.redact(text)).text;
  const chart = readChart([{ text: redacted, turn: 1 }], terminology.core);
  return { text: redacted, earlier: null, tier: null, charts: { whole: chart, acute: chart }, ...rest };
}

/** A connection of its own to a home, as another process would have. It lasts for one test. */
export function openStores(home: string): Stores {
  const stores = openSqliteHome(home);
  onTestFinished(() => stores.close());
  return stores;
}
