import { expect, it } from "vitest";
import type { Stores } from "../../src/storage/stores/stores.js";
import { NOON } from "../fixtures/homes/records.js";

const EXPIRED = { expiresAt: new Date(NOON) };

function atOnce<Result>(call: (place: number) => Promise<Result>): Promise<Result[]> {
  return Promise.all([0, 1, 2, 3, 4].map(call));
}

export function valueStoreContract(open: () => Promise<Stores>): void {
  it("keeps kinds apart, and lists by key", async () => {
    const { values } = await open();
    for (const key of ["b", "C", "a\0", "gone"]) await values.put("job", key, { was: key });
    await values.put("job", "b", null);
    await values.put("card", "b", 1);
    await values.delete("job", "gone");
    expect(await values.list("job")).toEqual([
      { key: "C", value: { was: "C" } },
      { key: "a\0", value: { was: "a\0" } },
      { key: "b", value: null },
    ]);
    expect([await values.get("card", "b"), await values.get("card", "C")]).toEqual([1, undefined]);
  });

  it("lets one of several callers put, replace or take, and counts them all", async () => {
    const { values } = await open();
    const put = await atOnce((place) => values.putIfAbsent("job", "key", place));
    const replaced = await atOnce((place) => values.replace("job", "key", put.indexOf(true), `by ${place}`));
    expect([put.filter(Boolean), replaced.filter(Boolean)]).toEqual([[true], [true]]);
    expect((await atOnce(() => values.take("job", "key"))).filter(Boolean)).toEqual([`by ${replaced.indexOf(true)}`]);
    expect((await atOnce(() => values.increment("count", "key", { by: 2 }))).sort((a, b) => a - b)).toEqual([
      2, 4, 6, 8, 10,
    ]);
  });

  it("takes a value that has expired for none", async () => {
    const { values } = await open();
    const calls = [
      () => values.get("job", "key"),
      () => values.list("job"),
      () => values.take("job", "key"),
      () => values.replace("job", "key", 7, 8),
      () => values.putIfAbsent("job", "key", 8),
      () => values.increment("job", "key"),
    ];
    const results = [];
    for (const call of calls) {
      await values.put("job", "key", 7, EXPIRED);
      results.push(await call());
    }
    expect(results).toEqual([undefined, [], undefined, false, true, 1]);
  });

  it("deletes a patient's values with the thread, and takes no more", async () => {
    const { values, consultations } = await open();
    await consultations.createPatient("PT-1", "local", NOON);
    await values.put("job", "theirs", 1, { patient: "PT-1" });
    await values.put("job", "nobody's", 2);
    await consultations.deletePatient("PT-1");
    await expect(values.put("job", "late", 3, { patient: "PT-1" })).rejects.toMatchObject({ code: "unknown_patient" });
    expect(await values.list("job")).toEqual([{ key: "nobody's", value: 2 }]);
  });
}
