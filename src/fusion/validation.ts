import { indexOfLargest, sum } from "./numbers.js";

const FOLDS = 5;

interface Split<Item> {
  training: Item[];
  held: Item[];
}

/** The folds of a five-fold cross-validation of shuffled items, but no more than hold out `enough` between them. */
export function splitsOf<Item>(items: readonly Item[], enough: number): Split<Item>[] {
  const count = Math.min(FOLDS, Math.ceil((enough * FOLDS) / items.length));
  return Array.from({ length: count }, (_, fold) => ({
    training: items.filter((_item, index) => index % FOLDS !== fold),
    held: items.filter((_item, index) => index % FOLDS === fold),
  }));
}

/** The candidate with the least loss on cases that it was not fitted to. */
export function bestByValidation<Item, Candidate>(
  splits: readonly Split<Item>[],
  candidates: readonly Candidate[],
  heldLoss: (candidate: Candidate, split: Split<Item>) => number,
): Candidate {
  const losses = candidates.map((candidate) => sum(splits.map((split) => heldLoss(candidate, split))));
  return candidates[indexOfLargest(losses.map((loss) => -loss))] as Candidate;
}
