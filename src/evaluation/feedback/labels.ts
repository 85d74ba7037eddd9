import type { Vocabulary } from "../../domain/library/vocabulary.js";
import { advisesAgainst, isTherapy } from "../../options/therapies/therapy-phrases.js";
import { wrongOptions } from "../runs/labelled-cases.js";

/** A right answer is looked for among so many options. */
const OPTIONS_READ = 5;

/** A group for each therapy in the name, as written and as preferred, so that another wording of the option is right too. */
function groupsOf(name: string, vocabulary: Vocabulary): string[][] {
  const therapies = vocabulary.find(name).filter(({ concept }) => isTherapy(concept, vocabulary));
  if (therapies.length === 0 || advisesAgainst(name)) return [[name.toLowerCase()]];
  return therapies.map(({ concept, start, end }) => [
    ...new Set([name.slice(start, end).toLowerCase(), concept.name.toLowerCase()]),
  ]);
}

/** What an edit says, by the names of the options before and after it. The reviewer's own version always meets it. */
export function labelsOfEdit(drafted: readonly string[], released: readonly string[], vocabulary: Vocabulary) {
  const groups = released.slice(0, OPTIONS_READ).flatMap((name) => groupsOf(name, vocabulary));
  const therapiesOf = (name: string): string =>
    groupsOf(name, vocabulary)
      .map((group) => group.at(-1))
      .sort()
      .join();
  const offered = released.map((name) => ({ name, text: "" }));
  const stays = (name: string): boolean =>
    wrongOptions({ mustNot: [name] }, offered).length > 0 ||
    released.some((other) => therapiesOf(other) === therapiesOf(name));
  // By its whole name, since removing a combination says nothing against each of its drugs.
  const removed = drafted.filter((name) => !stays(name) && !advisesAgainst(name));
  return {
    must: [...new Map(groups.map((group) => [group.at(-1), group])).values()],
    mustNot: [...new Set(removed.map((name) => name.toLowerCase()))],
  };
}
