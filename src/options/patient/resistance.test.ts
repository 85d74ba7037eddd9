import { expect, it } from "vitest";
import { fitOf } from "../../../test/support/cases.js";
import { resistedDrugs } from "./resistance.js";

it.each([
  ["Tumors with the D842V variant are resistant to imatinib.", ["imatinib"]],
  ["Patients with D842V do not respond to imatinib or sunitinib.", ["imatinib", "sunitinib"]],
  ["Tumors with variants other than D842V are resistant to avapritinib.", []],
  ["Tumors with the D842V variant respond to avapritinib.", []],
  ["Tumors with the V654A variant are resistant to imatinib.", []],
])("for PDGFRA D842V, %j rules out %j", (text, drugs) => {
  expect(resistedDrugs([{ text }], fitOf("60M, metastatic GIST, PDGFRA D842V"))).toEqual(drugs);
});
