import { SAMPLE_WARNING } from "../../domain/consultation/answer.js";
import type { LibraryDocument } from "../../domain/library/document.js";
import type { LibraryStatus, TouchedConsultation, TouchedConsultations } from "../../domain/library/library-status.js";
import { howToFinish } from "../../domain/library/unfinished.js";
import { emptyLibrary } from "../../domain/stores/library-store.js";
import { counted } from "../../domain/text/wording.js";
import { withAgent } from "../shell/open-agent.js";
import { plain, print, printJson, styled, wrapped } from "../shell/terminal.js";

const LISTED = { consultations: 50, documents: 20 };

function summary({ documents, kinds, passages, embedder, sample, unfinished }: LibraryStatus): string[] {
  const toFinish = howToFinish(unfinished);
  if (!embedder) return [plain(toFinish ?? emptyLibrary().message)];
  const byKind = Object.entries(kinds).map(([kind, count]) => `${kind} ${count}`);
  const inUse = `${counted(documents.current, "document")}${byKind.length > 0 ? ` (${byKind.join(", ")})` : ""}`;
  return [
    plain(`In use: ${inUse}, with ${counted(passages, "passage")}, indexed with ${embedder}.\n`) +
      `Out of use: ${documents.superseded} superseded, ${documents.withdrawn} withdrawn.`,
    ...(toFinish ? [plain(toFinish)] : []),
    ...(sample ? [wrapped(SAMPLE_WARNING)] : []),
  ];
}

function sources(heading: string, documents: readonly LibraryDocument[]): string[] {
  if (documents.length === 0) return [];
  const lines = documents
    .slice(0, LISTED.documents)
    .map(({ id, date, title }) => plain(["", id, date ?? [], title].flat().join("  ")));
  const rest = documents.length - lines.length;
  return [
    [styled("bold", heading), ...lines, ...(rest > 0 ? [`  and ${rest} more, which --json lists`] : [])].join("\n"),
  ];
}

function consultationLines({ id, createdAt, patient, citations = [] }: TouchedConsultation): string[] {
  return [
    ["", id, createdAt.slice(0, 10), patient ?? []].flat().join("  "),
    ...citations.map(({ evidence, change, title, headings }) =>
      wrapped(`${change}: ${[title, ...headings].join(" > ")}`, `    [${evidence}] `),
    ),
  ];
}

function touchedText({ total, consultations }: TouchedConsultations): string {
  if (total === 0) return "No consultation cited text that has since changed.";
  const rest = total - consultations.length;
  return [
    styled("bold", `${counted(total, "consultation")} cited text that has since changed`),
    ...consultations.flatMap(consultationLines),
    ...(rest > 0 ? [`  and ${rest.toLocaleString("en")} more, which --limit or --json lists`] : []),
  ].join("\n");
}

export function status(
  document: string | undefined,
  { limit, json }: { limit?: number; json?: boolean },
): Promise<void> {
  return withAgent(async ({ library }) => {
    const state = await library.status({ document, limit: limit ?? (json ? undefined : LISTED.consultations) });
    if (json) return printJson(state);
    const ofLibrary = [
      ...summary(state),
      ...sources(`Over ${counted(state.oldAfterYears, "year")} old`, state.old),
      ...sources("Undated (to date one, run: oncoagent library set ID --date YYYY-MM-DD)", state.undated),
    ];
    print([...(document === undefined ? ofLibrary : []), touchedText(state.touched)].join("\n\n"));
  });
}
