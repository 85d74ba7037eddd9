import { statementsOf } from "../../domain/consultation/answer.js";
import type { Consultation } from "../../domain/consultation/consultation.js";
import type { ChangedCitation } from "../../domain/library/library-status.js";
import type { LibraryStore } from "../../domain/stores/library-store.js";
import { changedPassages } from "../../library/versions/changed-citations.js";

/** The passages that an answer cites, and that no document in use holds any more. */
export async function changedSources(
  store: LibraryStore,
  { answer, evidence }: Consultation,
): Promise<ChangedCitation[]> {
  if (!answer) return [];
  const cited = [...answer.recommendations, ...statementsOf(answer)].flatMap((said) =>
    "citations" in said ? said.citations : [],
  );
  const current = (await store.documents()).filter(({ status }) => status === "current");
  const outOfUse = evidence.filter(
    ({ id, documentVersion }) => cited.includes(id) && !current.some(({ version }) => version === documentVersion),
  );
  if (outOfUse.length === 0) return [];
  const changed = await changedPassages(
    store,
    outOfUse.map((passage, id) => ({ ...passage, id })),
  );
  return outOfUse.flatMap(({ id }, index) => {
    const passage = changed.get(index);
    return passage ? { evidence: id, ...passage } : [];
  });
}
