import { SaxesParser } from "saxes";
import type { RelationKind } from "../../domain/library/terminology.js";
import type { ConceptKind } from "../../domain/library/vocabulary.js";
import { codeIn } from "../codes.js";
import { type Format, Statements } from "./format.js";
import type { InputFile } from "./input-file.js";

/** "Kinase Inhibitor [EPC]". Of its types, only these two are classes of drugs. */
const TYPE_TAG = / \[([A-Za-z]+)\]$/;
const CLASS_TYPES = new Set(["EPC", "TC"]);

const ASSOCIATIONS = new Map<string, [RelationKind, inverse: boolean]>([
  ["Parent Of", ["isA", true]],
  ["has_TC", ["isA", false]],
  ["may_treat", ["mayTreat", false]],
  ["may_diagnose", ["diagnoses", false]],
]);

/** The texts of an element's descendants, by path, such as "synonym/name". */
interface Element {
  name: string;
  line: number;
  texts: Map<string, string[]>;
}

function readElements(file: InputFile, xml: string, onElement: (element: Element) => void): void {
  const parser = new SaxesParser();
  const path: string[] = [];
  let element: Element | undefined;
  let text = "";
  const append = (piece: string) => {
    text += piece;
  };
  parser.on("error", ({ message }) => {
    throw file.fault(`it is not valid XML (${message.replace(/^\d+:\d+: |\.$/g, "")})`, parser.line);
  });
  parser.on("opentag", ({ name }) => {
    if (path.push(name) === 2) element = { name, line: parser.line, texts: new Map() };
    text = "";
  });
  parser.on("text", append);
  parser.on("cdata", append);
  parser.on("closetag", () => {
    const key = path.slice(2).join("/");
    if (path.length > 2) element?.texts.set(key, [...(element.texts.get(key) ?? []), text.trim()]);
    if (path.length === 2 && element) onElement(element);
    path.pop();
  });
  parser.write(xml).close();
}

/** The XML release of the Medication Reference Terminology. Drugs and diseases appear only as ends of associations. */
export const medrt: Format = {
  name: "MED-RT",
  recognises: (head) => /^\s*</.test(head) && /<terminology[\s>]/.test(head),
  async *read(file) {
    const statements = new Statements();
    const define = (code: string, written: string, kind: ConceptKind, synonyms?: string[]) => {
      const isClass = CLASS_TYPES.has(TYPE_TAG.exec(written)?.[1] ?? "");
      statements.define({ code, name: written.replace(TYPE_TAG, ""), kind: isClass ? "drugClass" : kind }, synonyms);
    };
    readElements(file, await file.text(), ({ name: tag, line, texts }) => {
      const field = (name: string): string => {
        const value = texts.get(name)?.[0];
        if (!value) throw file.fault(`the ${tag} has no ${name}`, line);
        return value;
      };
      // Concepts of the type HC only sort the drugs by their first letters.
      if (tag === "concept" && texts.get("status")?.[0] !== "R" && !texts.get("property/value")?.includes("HC")) {
        const synonyms = texts.get("synonym/to_name")?.map((name) => name.replace(TYPE_TAG, ""));
        define(codeIn(field("namespace"), field("code")), field("name"), "other", synonyms);
      }
      const [relation, inverse] = (tag === "association" && ASSOCIATIONS.get(field("name"))) || [];
      // SNOMED CT needs a licence of its own.
      if (!relation || [field("from_namespace"), field("to_namespace")].includes("SNOMED CT")) return;
      const end = (side: "from" | "to"): string => {
        const system = field(`${side}_namespace`);
        const code = codeIn(system, field(`${side}_code`));
        const isDisease = side === "to" && relation !== "isA";
        const kind = system === "RxNorm" ? "drug" : isDisease ? "finding" : "other";
        if (system !== "MED-RT") define(code, field(`${side}_name`), kind);
        return code;
      };
      const [from, to] = [end("from"), end("to")];
      statements.relate(inverse ? to : from, relation, inverse ? from : to);
    });
    yield statements;
  },
};
