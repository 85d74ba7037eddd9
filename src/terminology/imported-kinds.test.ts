import { expect, it } from "vitest";
import type { TermOutline } from "../domain/stores/concept-store.js";
import { kindOf } from "./imported-kinds.js";

const NEOPLASM = { semanticTypes: ["T191"] };
const DISEASE = { kind: "finding" } as const;

it.each<[string, Omit<TermOutline, "code">, string]>([
  ["Carcinoma of quill", NEOPLASM, "cancer"],
  ["Leukemia, Quillar", NEOPLASM, "cancer"],
  ["malignant quill tumor", DISEASE, "cancer"],
  ["quill sarcoma", {}, "cancer"],
  ["Quill Adenoma", NEOPLASM, "finding"],
  ["Quill Adenoma", { ...NEOPLASM, malignant: true }, "cancer"],
  ["Chondroblastoma", NEOPLASM, "finding"],
  ["malignant hyperthermia", DISEASE, "finding"],
  ["cancer pain", DISEASE, "finding"],
  ["susceptibility to quill cancer", DISEASE, "finding"],
  ["Fear of quill cancer", { semanticTypes: ["T033"] }, "other"],
  ["Recurrent Malignant Neoplasm", NEOPLASM, "other"],
  ["Grade 3", DISEASE, "other"],
  ["Grade 3 Quill Sarcoma", DISEASE, "cancer"],
  ["Drug therapy", { semanticTypes: ["T061"] }, "other"],
  ["Quill Blocker", { kind: "drugClass", semanticTypes: ["T121"] }, "drugClass"],
  ["quill", {}, "other"],
])("%s with %j is %s", (name, term, kind) => {
  expect(kindOf({ id: "A:1", codes: ["A:1"], terms: [{ code: "A:1", ...term }] }, name)).toBe(kind);
});
