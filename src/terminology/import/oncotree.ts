import { z } from "zod";
import { codeIn } from "../codes.js";
import { NEOPLASM } from "../semantic-types.js";
import { type Format, Statements } from "./format.js";
import type { InputFile } from "./input-file.js";

const trimmed = z.string().trim();
const nodeSchema = z.object({
  code: trimmed.toUpperCase().min(1),
  name: trimmed.min(1),
  level: z.number().nullish(),
  parent: trimmed.toUpperCase().nullish(),
  externalReferences: z.record(z.string(), z.array(trimmed)).nullish(),
  children: z.record(z.string(), z.unknown()).nullish(),
});

const ROOT = "TISSUE";
/** A name this short, as "IgG" under a gammopathy, only qualifies its parent's. */
const LONGEST_QUALIFIER = 3;

function parsed(file: InputFile, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const position = Number(/position (\d+)/.exec(String(error))?.[1] ?? Number.NaN);
    const ended = String(error).includes("end of JSON") ? text.length : position;
    throw file.fault("it is not valid JSON", Number.isNaN(ended) ? undefined : text.slice(0, ended).split("\n").length);
  }
}

/** The tree of `/api/tumorTypes/tree`, or the list of `/api/tumorTypes`. Its codes are no names: "MEL" and "BONE" are words. */
export const oncotree: Format = {
  name: "OncoTree",
  recognises: (head) => /^\s*[[{]/.test(head) && head.includes('"mainType"') && head.includes('"code"'),
  async *read(file) {
    const statements = new Statements();
    const roots = Object.entries(parsed(file, await file.text()) ?? {});
    const pending = roots.map(([key, written]) => ({ key, written, above: undefined as string | undefined }));
    const tissues = new Set([ROOT]);
    const nodes = [];
    for (const { key, written, above } of pending) {
      const { data: node, error } = nodeSchema.safeParse(written);
      if (!node) throw file.fault(`the tumour type ${key} has no valid ${error.issues[0]?.path.join(".") || "form"}`);
      const parent = above ?? node.parent;
      if (parent === ROOT) tissues.add(node.code);
      nodes.push({ ...node, parent });
      for (const [child, value] of Object.entries(node.children ?? {}))
        pending.push({ key: child, written: value, above: node.code });
    }
    const names = new Map(nodes.map(({ code, name }) => [code, name]));
    // The first level holds organs, and a tumour is no kind of organ.
    for (const node of nodes.filter(({ code }) => !tissues.has(code))) {
      const code = codeIn("ONCOTREE", node.code);
      const crossReferences = Object.entries(node.externalReferences ?? {}).flatMap(([system, codes]) =>
        codes.map((local) => codeIn(system, local)),
      );
      const qualified = node.name.length <= LONGEST_QUALIFIER && names.get(node.parent ?? "");
      const name = qualified ? `${node.name} ${qualified}` : node.name;
      statements.define({ code, name, semanticTypes: [NEOPLASM], crossReferences });
      for (const other of crossReferences) statements.equate(code, other);
      if (node.parent && !tissues.has(node.parent)) statements.relate(code, "isA", codeIn("ONCOTREE", node.parent));
    }
    yield statements;
  },
};
