import { expect, it } from "vitest";
import { parseSiteFile } from "./site-file.js";

it.each(["[", "{a: ", "- ", "[a, "])("refuses %j, nested many times over", (opening) => {
  expect(() => parseSiteFile(opening.repeat(200_000), "terminology.yaml")).toThrow(/nested too deeply/);
});

it("takes a long list for no nesting", () => {
  const names = Array.from({ length: 100 }, (_, index) => `  C${index}:\n    - name ${index}\n`);
  expect(parseSiteFile(`synonyms:\n${names.join("")}`, "terminology.yaml").synonyms).toHaveLength(100);
});
