import type * as R4 from "fhir/r4.js";
import type { Actor } from "../../domain/access/access.js";
import type { FhirDocument } from "../../domain/case/patient-record.js";
import type { Consultation } from "../../domain/consultation/consultation.js";
import type { Evidence } from "../../domain/library/evidence.js";
import { sha256 } from "../../domain/sha256.js";
import type { Records } from "../../domain/stores/records.js";
import { record } from "../auditing.js";
import { Labels } from "./labels.js";
import { releasedReport } from "./report.js";
import { type Heading, type Released, referencesIn, reportSections } from "./report-text.js";

const CONSULT_NOTE = { system: "http://loinc.org", code: "11488-4", display: "Consult note" };
const PARTICIPANT = "http://terminology.hl7.org/CodeSystem/provenance-participant-type";
const ESCAPES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
/** What XML 1.0 has no character for. */
const NOT_XML = /[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu;

function narrative(lines: readonly string[]): R4.Narrative {
  const escaped = lines.map((line) =>
    line.replace(NOT_XML, " ").replace(/[&<>"]/g, (character) => ESCAPES[character] ?? ""),
  );
  const paragraphs = escaped.map((line) => `<p>${line}</p>`).join("");
  return { status: "generated", div: `<div xmlns="http://www.w3.org/1999/xhtml">${paragraphs}</div>` };
}

/** A UUID of version 8 (RFC 9562), so that a second export names each resource as the first did. */
function addressOf(consultation: string, part: string): string {
  const hex = sha256(`${consultation} ${part}`);
  return `urn:uuid:${hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, "$1-$2-8$3-8$4-$5")}`;
}

function sourceOf({ title, source, documentVersion, text }: Evidence, citation: string): R4.DocumentReference {
  const url = /^https?:\/\//.test(source) && URL.canParse(source) ? new URL(source).href : undefined;
  return {
    resourceType: "DocumentReference",
    text: narrative([citation]),
    identifier: [{ system: "urn:oncoagent:document-version", value: documentVersion }],
    status: "current",
    description: citation,
    content: [
      {
        attachment: {
          contentType: "text/plain; charset=utf-8",
          data: Buffer.from(text).toString("base64"),
          title: "The cited passage",
        },
      },
      ...(url ? [{ attachment: { url, title: title || url } }] : []),
    ],
  };
}

function softwareOf({ versions }: Released): R4.Device {
  const { oncoagent, specialist, redactor, vocabulary, embedder, reranker } = versions;
  const parts = {
    oncoagent,
    specialist,
    redactor,
    vocabulary,
    embedder: `${embedder.name} ${embedder.version}`,
    reranker: `${reranker.name} ${reranker.version}`,
  };
  return {
    resourceType: "Device",
    text: narrative([`OncoAgent ${oncoagent}`]),
    deviceName: [{ name: "OncoAgent", type: "model-name" }],
    version: Object.entries(parts).flatMap(([text, value]) => (value ? { type: { text }, value } : [])),
  };
}

/** A released consultation as a FHIR R4 document: a Composition, and the Provenance of its software, people and sources. */
function fhirDocument(released: Released, report: Heading): FhirDocument {
  const { id, patient, owner, createdAt, evidence, notice, review } = released;
  const decision = review?.decision;
  const date = decision?.decidedAt ?? createdAt;
  const resources = new Map<string, R4.FhirResource>();
  const include = (part: string, resource: R4.FhirResource, display: string): R4.Reference => {
    resources.set(addressOf(id, part), resource);
    return { reference: addressOf(id, part), display };
  };
  const named = (resourceType: "Patient" | "Practitioner", kind: string, value: string) =>
    include(
      `${kind} ${value}`,
      { resourceType, text: narrative([value]), identifier: [{ system: `urn:oncoagent:${kind}`, value }] },
      value,
    );

  const subject = named("Patient", "patient", patient);
  const software = include("software", softwareOf(released), "OncoAgent");
  const reviewer = decision && named("Practitioner", "account", decision.reviewer);
  const sources = referencesIn(released).flatMap((reference) => {
    const passage = evidence.find((each) => each.id === reference.id);
    return passage ? include(passage.id, sourceOf(passage, `[${passage.id}] ${reference.text}`), passage.id) : [];
  });
  const agent = (code: string, who: R4.Reference) => ({ type: { coding: [{ system: PARTICIPANT, code }] }, who });
  const provenance: R4.Provenance = {
    resourceType: "Provenance",
    target: [{ reference: `urn:uuid:${id}` }],
    occurredDateTime: createdAt,
    recorded: date,
    agent: [
      agent("author", software),
      agent("enterer", named("Practitioner", "account", owner)),
      ...(reviewer ? [agent("verifier", reviewer)] : []),
    ],
    ...(sources.length > 0 && { entity: sources.map((what) => ({ role: "source" as const, what })) }),
  };
  include("provenance", provenance, "Provenance");
  const composition: R4.Composition = {
    resourceType: "Composition",
    text: narrative([`${report.title}: ${patient}, ${report.label}`, notice]),
    identifier: { system: "urn:ietf:rfc:3986", value: `urn:uuid:${id}` },
    status: "final",
    type: { coding: [CONSULT_NOTE] },
    subject,
    date,
    author: [software],
    title: report.title,
    ...(reviewer && { attester: [{ mode: "professional", time: date, party: reviewer }] }),
    section: reportSections(released, report).map(({ title, lines }) => ({
      title,
      text: narrative(lines),
      ...(title === "REFERENCES" && { entry: sources }),
    })),
  };
  const document = {
    resourceType: "Bundle" as const,
    type: "document" as const,
    identifier: { system: "urn:ietf:rfc:3986", value: addressOf(id, "document") },
    timestamp: new Date().toISOString(),
    entry: [[`urn:uuid:${id}`, composition] as const, ...resources].map(([fullUrl, resource]) => ({
      fullUrl,
      resource,
    })),
  };
  const { entry } = document satisfies R4.Bundle;
  return { ...document, entry: entry.map(({ fullUrl, resource }) => ({ fullUrl, resource: { ...resource } })) };
}

export async function exportFhir(
  records: Records,
  actor: Actor,
  stored: Consultation,
  labels = new Labels(),
): Promise<FhirDocument> {
  const report = await releasedReport(records, actor, "export", stored, labels);
  await record(records, actor, "consultation.exported", { patient: stored.patient, subject: stored.id });
  return fhirDocument(report.consultation, report);
}
