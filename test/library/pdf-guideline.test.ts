import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { firstOptions, Home } from "../support/home.js";

const data = process.env.ONCOAGENT_TEST_DATA ?? "";
const edition = (year: number): string => join(data, "library", "pdf", `jgca-gastric-${year}.pdf`);

describe.skipIf(data === "")("on the Japanese gastric cancer guidelines (set ONCOAGENT_TEST_DATA)", () => {
  it("answers from the 2021 edition, by page, though the 2014 one was added after it", async () => {
    const home = new Home();
    await home.succeed(["library", "add", edition(2021)]);
    await home.succeed(["library", "add", edition(2014)]);

    const adjuvant = await home.ask("62M, stage III gastric cancer, resected with D2 gastrectomy. Adjuvant therapy?");
    expect(firstOptions(adjuvant)).toMatch(/\(S-1\) and docetaxel/);
    expect(firstOptions(adjuvant)).not.toMatch(/cisplatin/);
    expect(adjuvant.evidence[0]?.regions?.[0]?.page).toBe(16);

    const dissection = await home.ask("When is a D2 lymph node dissection indicated in gastric cancer?");
    expect(dissection.evidence[0]?.regions?.[0]?.page).toBe(6);

    const unnamed = await home.ask("How can the gut be reconstructed after a total gastrectomy?");
    expect(unnamed.evidence.map(({ text }) => text).join()).toContain("Roux-en-Y");

    const titles = new Set([...adjuvant.evidence, ...dissection.evidence].map(({ title }) => title));
    expect([...titles]).toEqual([expect.stringContaining("2021")]);
  });
});
