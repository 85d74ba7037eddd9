import { expect, it } from "vitest";
import { documentOf, putTexts } from "../../../test/fixtures/homes/records.js";
import { scratchHome } from "../../../test/fixtures/homes/scratch.js";
import { Roster } from "./roster.js";

it.each([
  ["id", { id: "new" }],
  ["bytes", { version: "new bytes" }],
  ["title, in another edition", { title: "Gastric cancer guideline, 2nd edition" }],
  ["address", { url: "http://www.example.org/gastric/" }],
  ["series", { series: "set" }],
])("finds a document of the same %s that was stored since it last looked, and no stranger", async (_, shared) => {
  const { library } = scratchHome();
  const roster = new Roster();
  const marks = { title: "Gastric cancer guideline", url: "https://example.org/gastric", series: "set" };
  const arrival = documentOf("new", { ...marks, version: "new bytes" });
  await putTexts(library, "stranger", ["Text."], { title: "Melanoma" });
  expect(await roster.around(library, arrival)).toEqual([]);
  const { id = "kin", ...changes } = { id: undefined, title: "Other", ...shared };
  await putTexts(library, id, ["Text."], changes);
  expect(await roster.around(library, arrival)).toMatchObject([{ id }]);
});
