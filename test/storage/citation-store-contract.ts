import { expect, it } from "vitest";
import type { Consultation } from "../../src/domain/consultation/consultation.js";
import type { Stores } from "../../src/storage/stores/stores.js";
import { heldConsultation, NOON, putTexts } from "../fixtures/homes/records.js";

const SOURCE = { documentId: "colon", documentVersion: "1", title: "Guideline", source: "colon.md", headings: ["A"] };

/** It was served two passages, and cites one. */
function citing(id: string, patient: string, citation: string): Consultation {
  const evidence = [
    { ...SOURCE, id: "E1", text: "FOLFOX." },
    { ...SOURCE, id: "E10", text: "CAPOX." },
  ];
  const answer = { recommendations: [{ citations: [citation] }] };
  return { ...heldConsultation(id, patient), evidence, answer } as Consultation;
}

export function citationStoreContract(open: () => Promise<Stores>): void {
  async function withCitations(): Promise<Stores> {
    const stores = await open();
    await stores.consultations.createPatient("PT-1", "one", NOON);
    await stores.consultations.createPatient("PT-2", "other", NOON);
    await stores.consultations.add(citing("a", "PT-1", "E10"));
    await stores.consultations.add(citing("b", "PT-2", "E10"));
    return stores;
  }

  it("lists a cited passage once, while its version is not current", async () => {
    const { citations, library } = await withCitations();
    expect(await citations.passagesOutOfUse()).toEqual([{ ...SOURCE, id: expect.any(Number), text: "CAPOX." }]);
    await putTexts(library, "colon", ["CAPOX."]);
    expect(await citations.passagesOutOfUse()).toEqual([]);
  });

  it("tells a reader whose a consultation is only where it is open to them", async () => {
    const { citations, threads } = await withCitations();
    const ids = (await citations.passagesOutOfUse()).map(({ id }) => id);
    const own = { id: "a", createdAt: NOON, patient: "PT-1", cites: [{ evidence: "E10", passageId: ids[0] }] };
    const closed = { id: "b", createdAt: NOON, patient: null, cites: [] };
    expect(await citations.citing(ids, { reader: "one" })).toEqual({ total: 2, consultations: [closed, own] });
    expect(await citations.citing(ids, { reader: null, limit: 1 })).toEqual({ total: 2, consultations: [closed] });
    await threads.share("PT-1", "guest");
    expect((await citations.citing(ids, { reader: "guest", offset: 1 })).consultations).toEqual([own]);
    expect(await citations.citing([], { reader: "one" })).toEqual({ total: 0, consultations: [] });
  });

  it("follows a review's outcome, and forgets a passage with its last consultation", async () => {
    const { citations, consultations } = await withCitations();
    await consultations.settle({ ...citing("a", "PT-1", "E1"), status: "answered" });
    await consultations.deletePatient("PT-2");
    expect(await citations.passagesOutOfUse()).toMatchObject([{ text: "FOLFOX." }]);
    expect([await citations.hasServed("1"), await citations.hasServed("2")]).toEqual([true, false]);
    await consultations.deletePatient("PT-1");
    expect(await citations.hasServed("1")).toBe(false);
  });
}
