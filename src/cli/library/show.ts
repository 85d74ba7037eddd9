import { authorityOf } from "../../domain/library/authority.js";
import { SETTABLE } from "../../domain/library/document.js";
import type { DocumentAsRead, SectionAsRead } from "../../domain/library/library-status.js";
import { counted } from "../../domain/text/wording.js";
import { withAgent } from "../shell/open-agent.js";
import { plain, print, printJson, styled, wrapped } from "../shell/terminal.js";

function about(document: DocumentAsRead): string {
  const { id, path, url, status, supersededBy, setByOperator, passages } = document;
  const values = { ...document, authority: authorityOf(document) };
  const facts = [
    ["id", id],
    ["status", `${status}${supersededBy ? `; the next version is ${supersededBy}` : ""}`],
    ["file", path],
    ["address", url ?? "none"],
    ...SETTABLE.map((name) => [name, `${values[name] ?? "none"}${setByOperator.includes(name) ? " (set)" : ""}`]),
    ["passages", String(passages)],
  ];
  const lines = facts.map(([name = "", value]) => plain(`  ${name.padEnd(11)}${value}`).replaceAll("\n", " "));
  return [styled("bold", wrapped(document.title)), ...lines].join("\n");
}

function pagesText(pages: readonly number[]): string[] {
  const distinct = [...new Set(pages)].sort((a, b) => a - b);
  if (distinct.length === 0) return [];
  return [distinct.length === 1 ? `page ${distinct[0]}` : `pages ${distinct[0]}–${distinct.at(-1)}`];
}

/** A heading with no text of its own has no section, so each is printed where the path first takes it. */
function outline(sections: readonly SectionAsRead[]): string {
  const lines = sections.flatMap(({ headings, passages }, index) => {
    const before = sections[index - 1]?.headings ?? [];
    const own = headings.length > 0 ? headings : ["(before any heading)"];
    const firstNew = own.findIndex((heading, depth) => heading !== before[depth] || depth === own.length - 1);
    const size = [counted(passages.length, "passage"), ...pagesText(passages.flatMap(({ pages }) => pages))].join(", ");
    return own
      .map((heading, depth) =>
        plain(`${"  ".repeat(depth + 1)}${heading}${depth === own.length - 1 ? ` (${size})` : ""}`),
      )
      .slice(firstNew);
  });
  return [styled("bold", "Outline"), ...lines].join("\n");
}

function passageText(
  { text, pages, levelOfEvidence, appliesTo, origin }: SectionAsRead["passages"][number],
  number: number,
): string {
  const facts = [
    `Passage ${number}`,
    ...pagesText(pages),
    origin?.record ?? [],
    origin?.loinc ? `LOINC ${origin.loinc}` : [],
    levelOfEvidence ? `level ${levelOfEvidence}` : [],
    appliesTo.length > 0 ? `its own patients: ${appliesTo.join("; ")}` : [],
  ];
  const lines = text
    .split("\n")
    .map((line) => wrapped(line.trimStart(), " ".repeat(4 + line.length - line.trimStart().length)));
  return [styled("dim", wrapped(facts.flat().join(" · "), "  ")), ...lines].join("\n");
}

export function show(name: string, flags: { outline?: boolean; json?: boolean }): Promise<void> {
  return withAgent(async ({ library }) => {
    const document = await library.show(name);
    if (flags.json) return printJson(document);
    print(`${about(document)}\n\n${outline(document.sections)}`);
    let number = 0;
    for (const { headings, appliesTo, passages } of flags.outline ? [] : document.sections) {
      print(`\n${styled("bold", wrapped(headings.join(" > ") || "(before any heading)"))}`);
      print(wrapped(appliesTo.join("; ") || "no particular patients, by its title and headings", "  Applies to: "));
      for (const passage of passages) {
        number += 1;
        print(`\n${passageText(passage, number)}`);
      }
    }
  });
}
