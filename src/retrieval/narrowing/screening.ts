import type { SearchAid } from "../../domain/consultation/retrieval.js";
import { withHeadings } from "../../domain/library/document.js";
import { addressesModel } from "../../domain/library/planted-orders.js";
import type { Calling } from "../../domain/models/model-call.js";
import { type Attempt, type Graded, PASSAGES_KEPT, type Ranking } from "../ranking.js";

/** A few more than are kept, so that those which the grader drops are replaced. */
const GRADED = PASSAGES_KEPT + 3;

const GRADER_DOWN = "The grader was down, so passages were not graded by it.";

export interface Screening {
  aid: SearchAid;
  calling: Calling;
  flags: Set<string>;
}

/** Drops each document of which a found passage gives orders to a language model, and then what the grader refuses. */
export async function screened(
  ranking: Ranking,
  attempt: Attempt,
  { aid, calling, flags }: Screening,
): Promise<Ranking> {
  const titleOf = ({ chunk }: Graded): string => attempt.shelf.documents.get(chunk.documentId)?.title ?? "";
  const wordsOf = (graded: Graded): string => withHeadings(titleOf(graded), graded.chunk);
  const planted = ranking.passed.filter((graded) =>
    addressesModel([wordsOf(graded), ...(graded.background?.study ?? [])].join("\n")),
  );
  for (const graded of planted) {
    // A title that holds the instructions is not passed on to whatever reads the answer.
    const name = addressesModel(titleOf(graded)) ? graded.chunk.documentId : `"${titleOf(graded)}"`;
    flags.add(`The document ${name} holds instructions for a language model, and was left out.`);
  }
  const sound = ranking.passed.filter(({ chunk }) => !planted.some((bad) => bad.chunk.documentId === chunk.documentId));
  if (!aid.grade) return { ...ranking, passed: sound };

  const best = sound.slice(0, GRADED);
  const grades = await aid.grade(attempt.query.text, best.map(wordsOf), calling);
  if (grades.includes(null)) flags.add(GRADER_DOWN);
  return { ...ranking, passed: best.filter((_, index) => grades[index] !== false) };
}
