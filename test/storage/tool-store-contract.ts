import { expect, it } from "vitest";
import type { Stores } from "../../src/storage/stores/stores.js";
import { NOON } from "../fixtures/homes/records.js";

export function toolCallStoreContract(open: () => Promise<Stores>): void {
  const callOf = (tool: string, milliseconds: number) => ({
    tool,
    at: NOON,
    milliseconds,
    fault: null,
    confidence: 0.1,
  });

  it("keeps each tool's newest 2,000 calls, oldest first", async () => {
    const { toolCalls } = await open();
    await toolCalls.add([callOf("rare", 0.25), ...Array.from({ length: 2002 }, (_, place) => callOf("busy", place))]);
    expect(await toolCalls.latest("rare", 5)).toEqual([callOf("rare", 0.25)]);
    expect(await toolCalls.latest("busy", 2)).toEqual([callOf("busy", 2000), callOf("busy", 2001)]);
    expect(await toolCalls.latest("busy", 3000)).toHaveLength(2000);
  });
}

export function interactionStoreContract(open: () => Promise<Stores>): void {
  const pairOf = (first: string, second: string) => ({ first, second, severity: "major" as const, note: null });

  it("finds the pairs among some names, and takes those as text", async () => {
    const { interactions } = await open();
    await interactions.put({ name: "site", updated: "2025-01-01" }, [pairOf("a", 'b,"}'), pairOf("a", "c")]);
    expect(await interactions.among(['b,"}', "NULL", "a", "\\"])).toEqual({
      pairs: [{ ...pairOf("a", 'b,"}'), table: "site" }],
      known: ['b,"}', "a"],
    });
    expect(await interactions.among([])).toEqual({ pairs: [], known: [] });
  });

  it("replaces a table of any length, and removes it with its pairs", async () => {
    const { interactions } = await open();
    const pairs = Array.from({ length: 2001 }, (_, place) => pairOf("b", `drug ${place}`));
    await interactions.put({ name: "site", updated: "2025-01-01" }, [pairOf("a", "b")]);
    await interactions.put({ name: "site", updated: "2025-02-01" }, pairs);
    expect(await interactions.tables()).toEqual([{ name: "site", updated: "2025-02-01", pairs: 2001 }]);
    expect((await interactions.among(["a", "drug 2000"])).known).toEqual(["drug 2000"]);
    expect([await interactions.remove("site"), await interactions.remove("site")]).toEqual([true, false]);
    expect((await interactions.among(["b"])).known).toEqual([]);
  });
}
