import type { HookClient } from "../../app/settings/hooks.js";
import type { DraftOrder, HookDesk, HookRecord } from "../../app/types/hooks.js";
import { addressOf } from "../../cases/fhir/entries.js";
import { ServerFault } from "../faults.js";
import type { Card } from "./card.js";
import { consultationCards, findingCards } from "./cards.js";
import { fhirReader } from "./fhir-server.js";
import { gather } from "./prefetch.js";
import type { HookRequest } from "./requests.js";
import { type HookService, RECORD_PARTS } from "./services.js";

interface Calling {
  service: HookService;
  client: HookClient;
  desk: HookDesk;
  /** The server's own address, for links. */
  base: string;
}

function isNamedBy(selection: string, { fullUrl, resource }: Omit<DraftOrder, "isChosen">): boolean {
  const { type, id } = addressOf(selection);
  return selection === fullUrl || (id === resource.id && (type ?? resource.resourceType) === resource.resourceType);
}

async function viewCards(request: HookRequest, record: HookRecord, gaps: string[], calling: Calling): Promise<Card[]> {
  if (record.resources.length === 0 && record.lacking.length === calling.service.parts.length) {
    const message =
      "No part of the record could be had. Prefetch it, or send a listed fhirServer with fhirAuthorization.";
    throw new ServerFault("record_unavailable", message);
  }
  const findings = await calling.desk.checkRecord(record);
  const isPortalUser = /^(?:Patient|RelatedPerson)\//.test(request.context.userId ?? "");
  return [...findingCards(findings, gaps), ...(isPortalUser ? [] : consultationCards(findings, calling.base))];
}

/** Orders can be checked against each other, so no part of the record is required. A clinician would not see a 412. */
async function orderCards({ hook, context }: HookRequest, record: HookRecord, gaps: string[], { desk }: Calling) {
  const entries = context.draftOrders?.entry ?? [];
  const selections = hook === "order-select" ? context.selections : undefined;
  const drafts = entries.map((entry) => ({
    ...entry,
    isChosen: selections?.some((selection) => isNamedBy(selection, entry)) ?? true,
  }));
  const findings = await desk.checkOrders(record, drafts);
  if (selections?.some((selection) => !entries.some((entry) => isNamedBy(selection, entry))))
    return findingCards(findings, ["A selected order is not among the draft orders that were sent.", ...gaps]);
  return findings.orders.length === 0 ? [] : findingCards(findings, gaps);
}

export async function cardsFor(request: HookRequest, calling: Calling): Promise<Card[]> {
  const { service, client } = calling;
  const { resources, lacking: parts } = await gather(request, service.parts, fhirReader(request, client));
  const lacking = parts.map((part) => RECORD_PARTS[part].name);
  const record = { patient: { id: request.context.patientId, server: request.fhirServer || null }, resources, lacking };
  const gaps = lacking.length > 0 ? [`The record system did not give these, or not all: ${lacking.join("; ")}.`] : [];
  return (service.hook === "patient-view" ? viewCards : orderCards)(request, record, gaps, calling);
}
