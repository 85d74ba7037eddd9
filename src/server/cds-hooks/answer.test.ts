import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { serve } from "../../../test/fixtures/models/loopback-server.js";
import { Home } from "../../../test/support/home.js";
import {
  allergy,
  bundleOf,
  COLON_CANCER,
  hookRequest,
  observation,
  order,
  PATIENT,
  PATIENT_ID,
  summariesOf,
  taking,
} from "../../../test/support/hooks.js";
import { IDENTIFIER } from "../../../test/support/invented-patients.js";
import { bytesOf, deskOf, fails, pass, withoutModels } from "../../../test/support/site.js";
import { openSite } from "../../app/site/site.js";
import type { Desk } from "../../app/types/desk.js";
import type { Site } from "../../app/types/site.js";
import { cardsFor } from "./answer.js";
import { requestSchema } from "./requests.js";
import { HOOK_SERVICES } from "./services.js";

const GAP = "warning: Part of the record was not checked, so a finding may be missing";
const WARFARIN = "critical: Major: Capecitabine and warfarin";
const CONSULT = "info: Ask OncoAgent what the guidelines say for this patient";
const dpyd = (text: string) => observation("79719-1", { valueCodeableConcept: { text } });
const DPYD = dpyd("Normal metabolizer");
const failure = { resourceType: "OperationOutcome", issue: [{ severity: "error", code: "timeout" }] };
const neutropenicFever = (daysAgo: number) => [
  observation("8310-5", { valueQuantity: { value: 39.1, unit: "Cel" } }, daysAgo),
  observation("751-8", { valueQuantity: { value: 0.3, unit: "10*9/L" } }, daysAgo),
];

const home = new Home(mkdtempSync(join(tmpdir(), "oncoagent-cards-")));
let site: Site;
let desk: Desk;
beforeAll(async () => {
  // Any use of a model would fail.
  vi.stubEnv("ONCOAGENT_OFFLINE", "1").stubEnv("ONCOAGENT_CACHE", join(home.folder, "no-models"));
  site = await openSite({ home: home.folder });
  desk = await deskOf(site, "ana", "clinician");
});
afterAll(async () => {
  await site.close();
  rmSync(home.folder, { recursive: true });
});

function cards(request: { hook: string }, fhirServers: string[] = []) {
  const service = HOOK_SERVICES.find(({ hook }) => hook === request.hook) ?? expect.unreachable();
  const client = { name: "ehr", issuer: "ehr", fhirServers };
  return cardsFor(requestSchema(service).parse(request), { service, client, desk, base: "https://onco.example" });
}

const said = async (...call: Parameters<typeof cards>) => summariesOf(await cards(...call));
const signing = (record: object[], ...orders: object[]) =>
  hookRequest("order-sign", record, { draftOrders: bundleOf(...orders) });

describe("orders", () => {
  const medication = { resourceType: "Medication", id: "m", code: { text: "Xeloda 500 MG Oral Tablet" } };
  const referring = order("", {
    medicationCodeableConcept: undefined,
    medicationReference: { reference: "Medication/m" },
  });

  test.each<[string, object[], object[], (string | RegExp)[]]>([
    ["an interaction", [taking("Coumadin"), DPYD], [order("capecitabine")], [WARFARIN]],
    ["two drafts", [DPYD], [order("warfarin"), order("capecitabine")], [WARFARIN]],
    ["a renewal", [taking("warfarin"), taking("capecitabine"), DPYD], [order("capecitabine")], [WARFARIN]],
    ["a referred drug", [taking("warfarin"), DPYD], [referring, medication], [WARFARIN]],
    ["DSTU2", [taking("warfarin"), DPYD], [order("capecitabine", { resourceType: "MedicationOrder" })], [WARFARIN]],
    [
      "two cancer drugs",
      [taking("tamoxifen")],
      [order("ribociclib")],
      [/(ribociclib|tamoxifen) and (ribociclib|tamoxifen)/i],
    ],
    ["an allergy", [allergy("Penicillin")], [order("amoxicillin")], [/^critical: .*reaction to penicillin/]],
    ["a gene", [dpyd("Poor metabolizer")], [order("fluorouracil")], [/^critical: .*Fluorouracil and DPYD/]],
    ["no gene result", [], [order("fluorouracil")], [/^warning: .*No DPYD result .* for fluorouracil$/]],
    ["no gene result for one of two", [], [order("metformin"), order("capecitabine")], [/DPYD .* for capecitabine$/]],
    [
      "a medicine without a name",
      [{ ...taking(""), medicationCodeableConcept: { coding: [{ system: "urn:local", code: "77" }] } }],
      [order("metformin")],
      [/unknown code was not checked/],
    ],
    ["an unknown drug alone", [], [order("Zorblax 5 mg")], ["warning: Zorblax was not checked"]],
    ["an unknown drug that is taken", [taking("Zorblax")], [order("metformin")], [/Zorblax was not checked/]],
    ["an unreadable order", [], [order("", { medicationCodeableConcept: 7 })], [/unknown code was not checked/]],
    ["an unreadable medicine", [{ ...taking("warfarin"), status: 7 }], [order("metformin")], [GAP]],
    ["a finding on other drugs", [taking("warfarin"), taking("capecitabine")], [order("metformin")], []],
    ["a stopped medicine", [order("warfarin", { status: "stopped" }), DPYD], [order("capecitabine")], []],
    ["a cancelled order", [taking("warfarin")], [order("capecitabine", { status: "cancelled" })], []],
    ["no medicine", [taking("Zorblax")], [{ resourceType: "ServiceRequest", id: "1" }], []],
  ])("%s", async (_, record, orders, expected) => {
    const matchers = expected.map((each) => (typeof each === "string" ? each : expect.stringMatching(each)));
    expect(await said(signing(record, ...orders))).toEqual(matchers);
  });

  test("order-select speaks only of the selections, checks them against the other drafts, and offers to remove them", async () => {
    const draftOrders = bundleOf(order("warfarin"), order("capecitabine"), order("metformin"));
    const selecting = (id: string) =>
      hookRequest("order-select", [], { draftOrders, selections: [`MedicationRequest/${id}`] });
    expect(await said(selecting("metformin"))).toEqual([]);
    expect(await said(selecting("absent"))).toEqual([GAP]);
    expect(await cards(selecting("warfarin"))).toMatchObject([
      { suggestions: [{ actions: [{ type: "delete", resourceId: "MedicationRequest/warfarin" }] }] },
    ]);
  });

  test("a check that fails gives a card", async () => {
    const many = Array.from({ length: 160 }, (_, at) =>
      taking(`Zor${at.toString(13).replace(/\d/g, (digit) => "nopqrstuvw"[Number(digit)] ?? "")}blax`),
    );
    expect(await said(signing(many, order("warfarin")))).toContain(
      "warning: Unknown risk: Not checked: Drug interactions",
    );
  });

  test("another patient's resource or order is refused", async () => {
    const subject = { reference: "Patient/other" };
    const request = signing([], order("warfarin"));
    for (const mixed of [
      signing([], order("warfarin", { subject })),
      signing([{ ...taking("aspirin"), subject }], order("warfarin")),
      { ...request, prefetch: { patient: { ...PATIENT, id: "other" } } },
      { ...request, prefetch: { conditions: bundleOf({ ...COLON_CANCER, subject }) } },
    ])
      await fails(cards(mixed), "invalid_bundle");
  });
});

describe("patient-view", () => {
  const viewing = (...record: object[]) => hookRequest("patient-view", record);

  test("shows a present emergency first, and a past one not at all", async () => {
    const record = [COLON_CANCER, taking("warfarin"), taking("capecitabine")];
    const emergency = expect.stringMatching(/^critical: EMERGENCY: .*neutropeni/i);
    expect(await said(viewing(...record, ...neutropenicFever(0)))).toEqual([emergency, WARFARIN, CONSULT]);
    expect(await said(viewing(...record, ...neutropenicFever(30)))).toEqual([WARFARIN, CONSULT]);
    expect(await said(viewing(taking("metformin")))).toEqual([]);
    expect(await said(hookRequest("patient-view", [COLON_CANCER], { userId: `Patient/${PATIENT_ID}` }))).toEqual([]);
  });

  test("its link holds the record for an hour, with no identifier, and nothing is stored before it is followed", async () => {
    const [card] = (await cards(viewing(COLON_CANCER, taking("Quillfeather tea"), taking("warfarin")))).slice(-1);
    const [address, link = ""] = card?.links?.[0]?.url.split("#") ?? [];
    expect(address).toBe("https://onco.example/record");
    expect(bytesOf(home)).not.toMatch(/colon|warfarin/i);
    const opened = await desk.openRecordLink(link);
    expect(opened.readings[0]?.text).toMatch(/colon cancer[\s\S]+warfarin/);
    expect(JSON.stringify(opened) + bytesOf(home)).not.toMatch(IDENTIFIER);
    await fails(desk.openRecordLink(link.slice(0, -5)), "invalid_argument");
    await fails((await withoutModels(new Home())).as(site.soleUser).openRecordLink(link), "invalid_argument");
    pass(61);
    await fails(desk.openRecordLink(link), "invalid_argument");
  });
});

describe("prefetch", () => {
  function lacking(fhirServer: string, medicationRequests?: unknown) {
    const request = signing([DPYD], order("capecitabine"));
    const fhirAuthorization = { access_token: "secret" };
    return { ...request, fhirServer, fhirAuthorization, prefetch: { ...request.prefetch, medicationRequests } };
  }
  const paged = (url: string) => ({ ...bundleOf(), link: [{ relation: "next", url }] });

  test("an absent key is read from a listed server, page by page, with the request's token", async () => {
    const fhir = await serve(({ path }, response) =>
      response.end(JSON.stringify(path.includes("page") ? bundleOf(taking("warfarin")) : paged(`${base}?page=2`))),
    );
    const base: string = `${fhir.address}/r4`;
    expect(await said(lacking(base), [`${base}/`])).toEqual([WARFARIN]);
    expect(fhir.requests.map(({ path, headers }) => `${path} ${headers.authorization}`)).toEqual([
      `/r4/MedicationRequest?patient=${PATIENT_ID} Bearer secret`,
      "/r4?page=2 Bearer secret",
    ]);
  });

  test("what cannot be had gives a card, null gives none, and nothing unlisted is asked", async () => {
    const fhir = await serve((_, response) => response.writeHead(403).end());
    const base = `${fhir.address}/r4`;
    expect(await said(lacking(base, null), [base])).toEqual([]);
    for (const value of [failure, bundleOf(failure), "123", paged(`${base}4/page`), paged(`${base}/../page`)])
      expect(await said(lacking(base, value), [base])).toEqual([GAP]);
    expect(await said(lacking(base), [])).toEqual([GAP]);
    expect(await said(lacking(`${base}/other`), [base])).toEqual([GAP]);
    expect(fhir.requests).toEqual([]);
    expect((await cards(lacking(base), [base]))[0]?.detail).toContain("or not all: prescriptions.");
  });

  test("patient-view fails where no part of the record can be had", async () => {
    const request = { ...hookRequest("patient-view", []), prefetch: { patient: failure } };
    await expect(cards(request)).rejects.toMatchObject({ code: "record_unavailable" });
  });
});
