import { expect, it } from "vitest";
import { EMBEDDER, OTHER_EMBEDDER, vectorAt } from "../../../test/fixtures/homes/records.js";
import { scratchHome } from "../../../test/fixtures/homes/scratch.js";
import { shelve, statuses } from "../../../test/fixtures/library/shelved.js";
import { setDocument, withdrawDocument } from "../versions/revising.js";
import { takeIn } from "./taking-in.js";

const LUNG = { title: "Lung cancer guideline" };

function twoHomes() {
  const [site, source] = [scratchHome().library, scratchHome().library];
  return { site, source, update: (replace = false) => takeIn(site, source, { embedder: EMBEDDER, replace }) };
}

it("follows the source's additions, versions, withdrawals and removals, and keeps the site's own", async () => {
  const { site, source, update } = twoHomes();
  await shelve(site, "own", "Ours.", { title: "Ward handbook" });
  await shelve(source, "a", "One.");
  await shelve(source, "b", "Lung.", LUNG);
  await shelve(source, "c", "Skin.", { title: "Melanoma guideline" });
  expect(await update()).toMatchObject({ added: 3, kept: 1 });
  await shelve(source, "a", "Two.\nMore.");
  await withdrawDocument(source, "b");
  await source.remove(["c"]);
  await update();
  expect(await statuses(site)).toEqual({ own: "current", a: "current", "a@One.": "superseded", b: "withdrawn" });
  const nearest = await site.searchVectors(vectorAt(1), { sample: false }, 1);
  expect(await site.chunks(nearest.map(({ id }) => id))).toMatchObject([{ text: "More." }]);
  expect(await update(true)).toMatchObject({ added: 0, updated: 0, unchanged: 3, removed: [{ id: "own" }] });
});

it("keeps the site's withdrawals and settings, and its own document in another's place", async () => {
  const { site, source, update } = twoHomes();
  await shelve(source, "a", "One.");
  await shelve(source, "b", "Lung.", LUNG);
  await update();
  await shelve(site, "own", "Ours.", { title: "Ward handbook" });
  await withdrawDocument(site, "a");
  await setDocument(site, "own", { supersedes: "b" });
  await setDocument(site, "b", { authority: 0.1, licence: "The site's" });
  await setDocument(source, "b", { licence: "The source's" });
  await shelve(source, "a", "Two.");
  expect((await update()).notes).toEqual([expect.stringContaining("stays withdrawn")]);
  expect(await statuses(site)).toEqual({ own: "current", a: "withdrawn", "a@One.": "withdrawn", b: "superseded" });
  expect(await site.document("b")).toMatchObject({ authority: 0.1, licence: "The source's" });
});

it.each([
  ["an older edition", "Old.", { date: "2014" }, { own: "superseded", a: "current" }],
  ["a newer edition", "Newer.", { date: "2025" }, { own: "current", a: "superseded" }],
  ["an undated one", "Other.", {}, { own: "current", a: "current" }],
  ["an undated one in a file of that name", "Other.", { path: "/ours/a.md" }, { own: "superseded", a: "current" }],
  ["the same file", "One.", {}, { a: "current" }],
  ["other text at the same path", "Other.", { id: "a" }, { a: "current", "a@Other.": "superseded" }],
])("meets %s of the site's own", async (_name, text, about, expected) => {
  const { site, source, update } = twoHomes();
  await shelve(site, "own", text, about);
  await shelve(source, "a", "One.", { date: "2021" });
  await update();
  await update();
  expect(await statuses(site)).toEqual(expected);
});

it("changes nothing where the site's own documents have another embedder's vectors", async () => {
  const { site, source } = twoHomes();
  await shelve(site, "own", "Ours.", LUNG);
  await shelve(source, "a", "One.");
  await expect(takeIn(site, source, { embedder: OTHER_EMBEDDER, replace: false })).rejects.toMatchObject({
    code: "embedder_changed",
  });
  expect(await statuses(site)).toEqual({ own: "current" });
  await takeIn(site, source, { embedder: OTHER_EMBEDDER, replace: true });
  expect(await site.index()).toMatchObject({ embedder: OTHER_EMBEDDER });
});
