import { createHash } from "node:crypto";
import { expect, it } from "vitest";
import type { Stores } from "../../src/storage/stores/stores.js";

export function originalsContract(open: () => Promise<Stores>): void {
  const bytes = Buffer.from("%PDF-1.7 \0\xff", "latin1");
  const version = createHash("sha256").update(bytes).digest("hex");

  it("keeps a file until it is forgotten", async () => {
    const { originals } = await open();
    await Promise.all([originals.keep(version, bytes), originals.keep(version, bytes)]);
    expect([await originals.read(version), await originals.read("../names.key")]).toEqual([bytes, null]);
    await originals.forget(version);
    expect(await originals.read(version)).toBeNull();
  });

  it("takes a copy that does not match its hash for none, and mends it", async () => {
    const { originals } = await open();
    await originals.keep(version, Buffer.from("damaged"));
    expect(await originals.read(version)).toBeNull();
    await originals.keep(version, bytes);
    expect(await originals.read(version)).toEqual(bytes);
  });
}
