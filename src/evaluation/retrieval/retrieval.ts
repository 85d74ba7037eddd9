import type { Home } from "../../app/home.js";
import type { OpenOptions } from "../../app/types/public.js";
import { OncoAgentError } from "../../domain/errors.js";
import { withHeadings } from "../../domain/library/document.js";
import { masking, PASSAGES_READ, shownEvidence } from "../answers/score-answer.js";
import type { CaseSet } from "../runs/case-file.js";
import { readThread } from "../runs/dry-run.js";
import type { LabelledCase } from "../runs/labelled-cases.js";
import { type Passage, Places, type PlaceTest } from "../runs/places.js";
import { rehearse, searchSetup } from "../runs/rehearsal.js";
import { scoreResumably } from "../runs/resumable.js";
import { type Measured, Scorecard, type ScoredCase } from "../runs/run.js";
import { ndcg, reciprocalRank, scoreConcepts } from "./ranking-figures.js";

/** The labels are places, not passages. So a place gains once, at its first passage, and the ideal finds each in turn. */
export function scorePassages(card: Scorecard, passages: readonly Passage[], places: readonly PlaceTest[]): void {
  const firsts = places.map((lies) => passages.findIndex(lies));
  const onPoint = passages.map((passage) => places.some((lies) => lies(passage)));
  // Places may overlap, and one passage that is the first of two leaves one fewer to find.
  const reached = new Set(firsts.filter((rank) => rank >= 0));
  const missed = firsts.filter((rank) => rank < 0).length;
  const gains = passages.map((_, rank) => Number(reached.has(rank)));
  card.add("ndcgAt5", ndcg(gains, Array(reached.size + missed).fill(1), PASSAGES_READ));
  card.add("recallAt5", 1 - missed / places.length);
  card.add("precisionAt5", onPoint.filter(Boolean).length / PASSAGES_READ);
  card.add("mrrAt5", reciprocalRank(onPoint));
  card.add("evidenceAt5", onPoint.includes(true), "no passage is from a labelled place");
}

async function scoreSearch(
  { parts }: Home,
  labelled: LabelledCase & { id: string },
  places: Places,
): Promise<ScoredCase> {
  const { text, facts } = await readThread(labelled.turns, parts);
  const passages = (await (await parts.drafting()).retriever.search(text, facts)).slice(0, PASSAGES_READ);
  const card = new Scorecard();
  const tests = places.testsFor(labelled.evidence);
  if (tests.length > 0) scorePassages(card, passages, tests);
  const texts = passages.map((passage) => withHeadings(passage.title, passage));
  scoreConcepts(card, facts, texts, parts.reading().vocabulary);
  const evidence = shownEvidence(passages);
  const answer = evidence.map(({ title }) => title).join("\n");
  return { id: labelled.id, scores: card.scores, misses: card.misses, turns: [masking(labelled)(text)], answer };
}

/** Searches the home's library as `search` does, for the cases that have an answer. */
export function measureRetrieval(labelled: CaseSet<LabelledCase>, options: OpenOptions): Promise<Measured> {
  const answerable = labelled.cases.filter(({ expect }) => expect === "answer");
  if (answerable.length === 0)
    throw new OncoAgentError("invalid_argument", "Every case is one to decline, so there is nothing to retrieve.");
  return rehearse(options, async (home) => {
    const run = { kind: "retrieval", set: labelled.set, setup: await searchSetup(home) };
    const places = await Places.of(answerable, home.stores.library);
    const resuming = { ...options, home: home.places.home };
    const cases = await scoreResumably(run, answerable, (each) => scoreSearch(home, each, places), resuming);
    return { ...run, notes: places.notes(), cases };
  });
}
