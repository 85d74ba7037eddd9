import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { openOncoAgent } from "../../src/app/oncoagent.js";
import type { Desk } from "../../src/app/types/desk.js";
import type { Site } from "../../src/app/types/site.js";
import type { ConsultationView, Edit } from "../../src/app/types/views.js";
import { ORIGINALS_FOLDER } from "../../src/storage/home-parts.js";
import { colonPdf } from "../support/documents.js";
import { firstOptions, type Home } from "../support/home.js";
import { COLON, IDENTIFIED, IDENTIFIER, LUNG, OFF_TOPIC, PANCREAS } from "../support/invented-patients.js";
import { bytesOf, deskOf, fails, openHome, pass, withoutModels } from "../support/site.js";

// One site serves every test, so that the models load once.
let opened: Awaited<ReturnType<typeof openHome>>;
let home: Home;
let site: Site;
let ana: Desk;
let bo: Desk;
let rey: Desk;
let admin: Desk;

beforeAll(async () => {
  opened = await openHome({ review: { secondPerson: true }, retention: { days: 30 } });
  ({ home, site } = opened);
  await site.prepare();
  ana = await deskOf(site, "ana", "clinician", "reviewer");
  bo = await deskOf(site, "bo", "clinician");
  rey = await deskOf(site, "rey", "reviewer");
  admin = await deskOf(site, "ida", "admin");
});
afterAll(() => opened.close());

async function historyOf(patient: string): Promise<string[]> {
  const entries = (await admin.audit({ limit: 1000 })).filter((entry) => entry.patient === patient);
  return entries.reverse().map(({ actor, action }) => `${actor} ${action}`);
}

describe("a thread", () => {
  it("is as unknown to others as one that never was, until it is shared", async () => {
    const { id, patient } = await ana.ask({ text: LUNG });
    const isClosedTo = async (desk: Desk): Promise<void> => {
      await fails(desk.thread(patient), "unknown_patient");
      const feedback = () => desk.giveFeedback(id, { rating: "wrong", comment: null });
      for (const read of [desk.consultation, desk.mentions, desk.changedSources, desk.report, feedback])
        await fails(read(id), "unknown_review");
    };
    await isClosedTo(bo);
    await isClosedTo(rey);
    await fails(bo.ask({ text: "And second line?", patient }), "unknown_patient");
    await fails(bo.ask({ consultation: id, corrections: { age: 50 } }), "unknown_review");
    await fails(bo.share(patient, "bo"), "unknown_patient");
    await fails(bo.deletePatient(patient), "unknown_patient");
    await fails(rey.approve(id), "unknown_review");

    const { cursor } = await bo.changes();
    await fails(ana.share(patient, "ida"), "invalid_argument");
    await ana.share(patient, "BO");
    expect(await bo.changes(cursor)).toMatchObject({ patients: [patient], reviews: false });
    expect(await rey.changes(cursor)).toMatchObject({ patients: [] });
    expect(await bo.patients()).toMatchObject([{ id: patient, label: "67F, NSCLC IV", owner: "ana", turns: 1 }]);
    expect((await bo.thread(patient)).may).toEqual({ ask: true, share: false, delete: false });
    await fails(bo.deletePatient(patient), "forbidden");
    await ana.unshare(patient, "bo");
    await isClosedTo(bo);
    expect(await bo.patients()).toEqual([]);
    expect((await historyOf(patient)).filter((line) => !line.endsWith("refused"))).toEqual([
      "ana consultation.asked",
      "ana thread.shared",
      "bo thread.seen",
      "ana thread.unshared",
    ]);
  });

  it("is read, decided and reported by a process that has no model", async () => {
    const light = await withoutModels(home);
    const [asker, reviewer] = [await deskOf(light, "cy", "clinician"), await deskOf(light, "rey", "reviewer")];
    const { cursor } = await reviewer.changes();
    const cy = await deskOf(site, "cy", "clinician");
    const { id, patient } = await cy.ask({ text: PANCREAS });
    const declined = await cy.ask({ text: OFF_TOPIC });
    await fails(asker.ask({ text: COLON }), "model_missing");
    await asker.checkAsking({ text: COLON, patient });
    await fails(asker.checkAsking({ text: " " }), "empty_case");

    expect(await reviewer.changes(cursor)).toMatchObject({ patients: [patient], reviews: true });
    expect(await reviewer.held()).toMatchObject([{ id, label: "61M, pancreatic cancer IV", owner: "cy", tier: 2 }]);
    expect(await asker.figures()).toMatchObject({ consultations: 2, held: 1, declined: 1, isSample: true });
    expect((await asker.consultation(id)).may).toEqual({ approve: false, reject: false });
    expect(Object.values(await reviewer.mentions(id)).flat()).not.toEqual([]);
    for (const unreleased of [id, declined.id]) await fails(asker.report(unreleased), "not_released");

    const { answer } = await reviewer.approve(id);
    const { text } = await asker.report(id);
    expect(text).toContain(`1. ${answer?.recommendations[0]?.name}`);
    expect(text).toMatch(/REFERENCES\n {2}\[E\d+\] .*SIGN-OFF\n {2}Asked by cy .*Approved by rey/s);
    expect((await reviewer.thread(patient)).may.ask).toBe(false);
    await fails(ana.thread(patient), "unknown_patient");
  });

  it("keeps each reader's feedback, redacted", async () => {
    const { id, redactions } = await bo.ask({ text: `${IDENTIFIED} ${COLON}` });
    expect(redactions?.map(({ type }) => type)).toContain("name");
    const feedback = await bo.giveFeedback(id, { rating: "helpful", comment: "Quillfeather agreed to it." });
    expect(feedback.comment).toMatch(/^\[NAME.* agreed to it/);
    expect((await bo.consultation(id)).feedback).toEqual(feedback);
    expect(await admin.feedback({ limit: 1, offset: 0 })).toEqual([
      { ...feedback, account: "bo", consultation: id, createdAt: expect.any(String) },
    ]);
    expect(bytesOf(home)).not.toMatch(IDENTIFIER);
  });

  it("is recorded as seen once while it is unchanged, and as reported only when its user asks", async () => {
    const { id, patient } = await bo.ask({ text: COLON });
    for (const _ of [1, 2, 3]) await bo.thread(patient);
    await bo.report(id);
    for (const _ of [1, 2]) await bo.report(id, { isRefresh: true });
    await bo.ask({ text: "For how long?", patient });
    await bo.thread(patient);
    pass(16);
    await bo.thread(patient);
    expect((await historyOf(patient)).map((line) => line.replace("bo ", ""))).toEqual([
      ...["consultation.asked", "thread.seen", "consultation.reported", "consultation.seen"],
      ...["consultation.asked", "thread.seen", "thread.seen"],
    ]);
  });

  it("is asked again with corrected facts, which its follow-ups keep", async () => {
    const first = await bo.ask({ text: LUNG });
    expect(firstOptions(first)).toMatch(/osimertinib/i);
    const biomarkers = [
      { name: "EGFR", status: "negative" as const },
      { name: "ALK", status: "positive" as const },
    ];
    const again = await bo.ask({ consultation: first.id, corrections: { biomarkers, age: 93 } });
    expect(again).toMatchObject({ patient: first.patient, corrections: { biomarkers, age: 90 } });
    expect(firstOptions(again)).toMatch(/alectinib|lorlatinib/i);
    expect(firstOptions(again)).not.toMatch(/osimertinib/i);
    const next = await bo.ask({ text: "And second line?", patient: first.patient });
    expect(next.case.biomarkers).toMatchObject(biomarkers);
    expect((await bo.thread(first.patient)).label).toBe("90+F, NSCLC IV");

    for (const corrections of [{ cancer: "Quillfeather" }, { stage: "II", metastatic: true }, {}]) {
      const fault = await bo.ask({ consultation: first.id, corrections }).catch((error) => error);
      expect(fault).toMatchObject({ code: "invalid_argument", message: expect.not.stringMatching(IDENTIFIER) });
    }
  });
});

describe("a held case", () => {
  const asEdit = ({ answer }: ConsultationView): Edit["recommendations"] =>
    (answer?.recommendations ?? []).map(({ name, text, citations }, from) => ({ from, name, text, citations }));

  it("is not released by its asker, and is rejected only with a reason", async () => {
    const held = await ana.ask({ text: PANCREAS });
    expect(held.may).toEqual({ approve: false, reject: true });
    await fails(ana.approve(held.id), "second_reviewer_required");
    await fails(ana.edit(held.id, { recommendations: asEdit(held), conclusion: null }), "second_reviewer_required");
    await fails(rey.reject(held.id, " "), "invalid_argument");
    expect(await rey.reject(held.id, "Too frail.")).toMatchObject({ status: "declined", answer: null });
    await fails(rey.approve(held.id), "already_decided");
    await fails(ana.report(held.id), "not_released");
  });

  it("whose facts were since corrected is released only on confirming the latest turn, and its report says so", async () => {
    const held = await bo.ask({ text: `History of interstitial lung disease. ${LUNG}`, tier: 2 });
    const { id, patient } = held;
    await bo.ask({ consultation: id, corrections: { biomarkers: [{ name: "EGFR", status: "negative" }] } });
    expect((await rey.consultation(id)).changedSince?.facts).toContainEqual({
      name: "EGFR",
      was: "positive (exon 19 deletion)",
      now: "negative",
    });
    await fails(rey.approve(id), "facts_changed");
    await fails(rey.edit(id, { recommendations: asEdit(held), conclusion: null }), "facts_changed");
    await bo.ask({ text: `Now ECOG 3. ${"She walks her dog. ".repeat(80)}First line?`, patient });
    await fails(rey.approve(id, "", 2), "facts_changed");
    await rey.approve(id, "", 3);

    const { asked, cautions, text } = await bo.report(id);
    expect(asked).toEqual([held.case.text]);
    expect(cautions).toEqual([expect.stringMatching(/^Later turns changed the facts.*now negative.*ECOG: .*now 3/)]);
    for (const words of [...asked, ...cautions, "No alert does not mean"]) expect(text).toContain(words);
  });

  it("takes a reviewer's edit that passes the checks, as theirs, and no other", async () => {
    const held = await bo.ask({ text: `${IDENTIFIED} ${PANCREAS}` });
    const option = asEdit(held).find(({ name }) => name.startsWith("FOLFIRINOX")) as Edit["recommendations"][number];
    const edit = (change: object, comment?: string) =>
      rey.edit(held.id, { recommendations: [{ ...option, ...change }], conclusion: null }, comment);
    const unsound = [
      { text: "FOLFIRINOX improved median overall survival to 31 months." },
      { name: "Osimertinib" },
      { text: `Tell Zenobia Quillfeather to take osimertinib 80 mg daily.` },
      { citations: ["E99"] },
    ];
    for (const change of unsound) {
      const result = await edit(change);
      expect(result.released, JSON.stringify(change)).toBe(false);
      expect(JSON.stringify(result)).not.toMatch(IDENTIFIER);
    }
    expect(await bo.consultation(held.id)).toEqual(held);

    const text = "FOLFIRINOX is a standard option for metastatic pancreatic cancer.";
    expect(await edit({ text }, "Discussed with Zenobia.")).toMatchObject({ released: true });
    const released = await bo.consultation(held.id);
    expect(released).toMatchObject({
      status: "answered",
      answer: { author: { kind: "reviewer", name: "rey" }, recommendations: [{ text, wording: "reviewer" }] },
      review: { decision: { verdict: "approved", reviewer: "rey" } },
    });
    expect((await bo.report(held.id)).text).toContain(`${text} (reviewer's words)`);
    expect(await historyOf(held.patient)).toContain("rey review.edited");
    expect(bytesOf(home)).not.toMatch(IDENTIFIER);
  });
});

it("a sent document is kept in the home under a plain name, and a bad one of that name loses nothing", async () => {
  const guideline = "# Invented thymoma guideline\n\n## Stage I\n\nComplete surgical resection is the standard.\n";
  const { cursor } = await bo.changes();
  const added = await admin.addDocument("../../thymoma.md", Buffer.from(guideline));
  expect(added).toMatchObject({ path: "thymoma.md", outcome: "added" });
  expect((await admin.addDocument("thymoma.md", Uint8Array.of(0, 1, 2))).outcome).toBe("failed");
  const kept = join(home.folder, "documents", "thymoma.md");
  expect(readFileSync(kept, "utf8")).toBe(guideline);
  expect((await bo.changes(cursor)).library).toBe(true);

  const id = (await bo.documents()).find(({ path }) => path === "thymoma.md")?.id ?? "";
  expect((await bo.document(id)).sections).toMatchObject([{ passages: [expect.stringContaining("resection")] }]);
  expect(await bo.search("stage I thymoma treatment")).toMatchObject([{ source: "thymoma.md" }]);
  expect(await bo.concepts("thymoma")).toMatchObject([{ kind: "cancer" }]);
  await admin.removeDocument(id);
  await fails(bo.document(id), "unknown_document");
  expect(existsSync(kept)).toBe(false);
});

it("a cited PDF opens as it was cited, through a new version, a withdrawal and its removal", async () => {
  await admin.addDocument("colon.pdf", colonPdf());
  const { id, patient, evidence } = await bo.ask({ text: COLON });
  const { id: cited = "", documentId = "", documentVersion } = evidence.find(({ text }) => /FOLFOX/.test(text)) ?? {};
  const picture = await bo.page(id, cited, 3, 300);
  expect(Buffer.from(picture).toString("latin1", 1, 4)).toBe("PNG");
  expect(await bo.pageCount(id, cited)).toBe(4);
  for (const page of [0, 5, 1.5, Number.NaN]) await fails(bo.page(id, cited, page), "unknown_page");
  await fails(bo.page(id, "E99", 1), "unknown_page");
  await fails(ana.page(id, cited, 3), "unknown_review");
  expect(await historyOf(patient)).toEqual(["bo consultation.asked", "bo consultation.seen", "ana access.refused"]);

  await admin.addDocument("colon.pdf", colonPdf("CAPOX"));
  const [latest, earlier] = (await rey.document(documentId)).versions;
  expect([latest, earlier]).toMatchObject([{ id: documentId }, { status: "superseded", path: "colon.pdf" }]);
  const [own] = (await bo.touched({ document: documentId })).consultations;
  expect(own).toMatchObject({ id, patient, citations: [{ change: "changed" }] });
  for (const other of [ana, admin, admin])
    expect((await other.touched({ document: documentId })).consultations).toEqual([{ id, createdAt: own?.createdAt }]);
  const listings = (await admin.audit({ limit: 5 })).filter(({ action }) => action === "consultation.listed");
  expect(listings.map(({ actor }) => actor)).toEqual(["ida", "ana", "bo"]);

  await fails(admin.setDocument(documentId, { date: "2024-13" }), "invalid_argument");
  await fails(admin.setDocument(documentId, { supersedes: "Melanoma" }), "unknown_document");
  await admin.removeDocument(earlier?.id ?? "");
  expect(existsSync(join(home.folder, "documents", "colon.pdf"))).toBe(true);
  expect((await admin.withdrawDocument(documentId)).document).toMatchObject({ status: "withdrawn", path: "colon.pdf" });
  expect((await bo.documents()).filter(({ status }) => status === "current").map(({ sample }) => sample)).toContain(
    true,
  );
  await admin.removeDocument(documentId);
  expect(await bo.page(id, cited, 3, 300)).toEqual(picture);
  writeFileSync(join(home.folder, ORIGINALS_FOLDER, `${documentVersion}.pdf`), colonPdf("CAPOX"));
  await fails(bo.page(id, cited, 3), "page_unavailable");
});

it("a site whose every document is withdrawn still starts, and an admin can restore one", async () => {
  const other = await openHome({});
  onTestFinished(other.close);
  const desk = other.site.as(other.site.soleUser);
  await desk.addDocument("colon.pdf", colonPdf());
  const id = (await desk.documents())[0]?.id ?? "";
  await desk.withdrawDocument(id);
  await other.site.prepare();
  expect(await desk.figures()).toMatchObject({ documents: 0, isSample: false });
  expect((await desk.restoreDocument(id)).document.status).toBe("current");
});

describe("deleting", () => {
  it("leaves no word of a thread in any file, while the site has them open, and the chain whole", async () => {
    const words = ["beekeeping", "accordion", "kayaking"];
    const { id, patient } = await bo.ask({ text: `He enjoys beekeeping. ${PANCREAS}` });
    await rey.approve(id, "He can still play the accordion.");
    await bo.giveFeedback(id, { rating: "helpful", comment: "He went kayaking." });
    const wordsOnDisk = (): string[] => {
      const bytes = bytesOf(home);
      return words.filter((word) => bytes.includes(word));
    };
    expect(wordsOnDisk()).toEqual(words);
    const [{ head }, { cursor }] = [await admin.verifyAudit(), await bo.changes()];

    await home.succeed(["patients", "delete", patient]);
    expect(wordsOnDisk()).toEqual([]);
    expect(existsSync(join(home.folder, "oncoagent.db-wal"))).toBe(true);
    await fails(bo.thread(patient), "unknown_patient");
    expect((await bo.changes(cursor)).patients).toEqual([patient]);
    expect((await admin.verifyAudit(head ?? "")).isWhole).toBe(true);
    expect((await admin.audit({ limit: 1 }))[0]).toMatchObject({ via: "command", action: "thread.deleted", patient });
  });

  it("leaves nothing of a turn that was running, and nor does cancelling a first turn", async () => {
    const { patient } = await bo.ask({ text: COLON });
    const elsewhere = await deskOf(await withoutModels(home), "bo", "clinician");
    let deletion: Promise<void> | undefined;
    const onStep = (): void => {
      deletion ??= elsewhere.deletePatient(patient);
    };
    await fails(
      bo.ask({ text: "He enjoys falconry. Now with liver metastases. First line?", patient }, { onStep }),
      "unknown_patient",
    );
    await deletion;
    const cancel = new AbortController();
    const manner = { signal: cancel.signal, onStep: () => cancel.abort() };
    await fails(bo.ask({ text: `He enjoys falconry. ${COLON}` }, manner), "cancelled");
    expect(bytesOf(home).includes("falconry")).toBe(false);
  });

  it("takes the threads and the feedback on cards that outlived the retention period, and no other", async () => {
    const old = await bo.ask({ text: `He enjoys woodturning. ${COLON}` });
    const followed = await bo.ask({ text: COLON });
    const onCard = { card: "card", service: "order-sign", outcome: "overridden", reason: null, at: "" } as const;
    await bo.giveCardFeedback([{ ...onCard, comment: "She is away beekeeping." }]);
    pass(20 * 24 * 60);
    expect(await site.applyRetention()).toBe(0);
    expect(bytesOf(home).includes("beekeeping")).toBe(true);
    await bo.ask({ text: "Now with liver metastases. First line?", patient: followed.patient });
    pass(11 * 24 * 60);
    expect(await site.applyRetention()).toBeGreaterThan(0);
    expect(await bo.patients()).toMatchObject([{ id: followed.patient, turns: 2 }]);
    expect(["woodturning", "beekeeping"].filter((word) => bytesOf(home).includes(word))).toEqual([]);
    expect(await historyOf(old.patient)).toEqual(["bo consultation.asked", "operator thread.deleted"]);
  });
});

it("the TypeScript entry point is audited too, and the record holds no word of any case", async () => {
  const { id, patient } = await bo.ask({ text: PANCREAS });
  const agent = await openOncoAgent({ home: home.folder, user: "fellow" });
  await agent.reviews.get(id);
  await agent.reviews.approve(id);
  await agent.patients.thread(patient);
  await agent.close();
  expect((await historyOf(patient)).slice(1)).toEqual([
    "fellow consultation.seen",
    "fellow review.approved",
    "fellow thread.seen",
  ]);
  expect(JSON.stringify(await admin.audit({ limit: 1000 }))).not.toMatch(/cancer|pancrea|FOLF|EGFR|frail|thymoma/i);
});
