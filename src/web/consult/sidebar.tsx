import { BookOpen, LoaderCircle, Plus } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import { useActor } from "../api/actor.js";
import { at } from "../api/client.js";
import { isUnfinished, useJobs } from "../api/jobs.js";
import { useRead } from "../api/queries.js";
import type { Figures, PatientSummary } from "../api/types.js";
import { SEVERITY_LOOKS } from "../findings/findings.js";
import { Badge } from "../ui/badge.js";
import { counted, joined, seconds, shortMoment } from "../ui/format.js";
import { ListLink } from "../ui/list-link.js";
import { Loaded } from "../ui/loaded.js";

const FILTER_FROM = 8;
const MOST_LISTED = 200;

function Patients({ patients }: { patients: PatientSummary[] }) {
  const [filter, setFilter] = useState("");
  const { name } = useActor();
  const starting =
    useJobs().data?.filter((job) => job.kind === "consultation" && !job.patient && (isUnfinished(job) || job.error)) ??
    [];
  const found = patients.filter(({ id, label }) =>
    `${id} ${label}`.toLowerCase().includes(filter.trim().toLowerCase()),
  );
  return (
    <>
      {(patients.length >= FILTER_FROM || filter) && (
        <input
          type="search"
          aria-label="Find a patient"
          placeholder="Find a patient"
          autoComplete="off"
          className="field my-1"
          value={filter}
          onChange={({ target }) => setFilter(target.value)}
        />
      )}
      <ul className="space-y-0.5">
        {starting.map(({ id, error }) => (
          <ListLink key={id} href={at`/jobs/${id}`}>
            <span className="flex items-center justify-between font-medium">
              New case
              {error ? (
                <Badge tone="bad">Failed</Badge>
              ) : (
                <LoaderCircle className="text-accent motion-safe:animate-spin" />
              )}
            </span>
          </ListLink>
        ))}
        {found.slice(0, MOST_LISTED).map(({ id, label, held, hasEmergency, owner, turns, updatedAt }) => (
          <ListLink key={id} href={at`/patients/${id}`}>
            <span className="line-clamp-2 font-medium">
              <span className="text-muted">{id} ·</span> {label}
            </span>
            <span className="flex h-5 items-center justify-between gap-2 text-xs text-muted">
              <span className="truncate">
                {joined(shortMoment(updatedAt), counted(turns, "turn"), owner !== name && `from ${owner}`)}
              </span>
              <span className="flex shrink-0 gap-1">
                {hasEmergency && <Badge {...SEVERITY_LOOKS.emergency}>Emergency</Badge>}
                {held > 0 && <Badge tone="warn">Held</Badge>}
              </span>
            </span>
          </ListLink>
        ))}
      </ul>
      {found.length + starting.length === 0 && (
        <p className="px-2.5 py-1 text-[0.8125rem] text-muted">{filter ? "None matches." : "None yet."}</p>
      )}
      {found.length > MOST_LISTED && <p className="p-2.5 text-xs text-muted">Search to reach the older ones.</p>}
    </>
  );
}

function KeyFigures({ figures }: { figures: Figures }) {
  const { consultations, held, declined, medianSeconds, documents, passages, isSample } = figures;
  const shown = {
    Consultations: consultations,
    "Held for review": held,
    Declined: declined,
    "Median time": medianSeconds === null ? "–" : seconds(medianSeconds),
  };
  return (
    <div className="shrink-0 border-t">
      <dl className="grid grid-cols-2 gap-x-3 gap-y-2.5 px-4.5 py-3">
        {Object.entries(shown).map(([name, value]) => (
          <div key={name}>
            <dt className="text-xs text-muted">{name}</dt>
            <dd className="text-base font-semibold tabular-nums">{value}</dd>
          </div>
        ))}
      </dl>
      <Link
        href="/library"
        className="flex items-center gap-2.5 border-t px-4.5 py-3 -outline-offset-2 hover:bg-sunken"
      >
        <BookOpen className="text-muted" />
        <span className="flex-1 text-xs text-muted">
          <span className="block text-[0.8125rem] font-medium text-ink">Sources</span>
          {joined(counted(documents, "document"), !isSample && counted(passages, "passage"))}
        </span>
        {isSample && <Badge tone="warn">Sample</Badge>}
      </Link>
    </div>
  );
}

export function Sidebar() {
  const patients = useRead<PatientSummary[]>("/patients");
  const figures = useRead<Figures>("/figures").data;
  return (
    <>
      <div className="px-3 pt-3">
        <Link href="/" className="button w-full">
          <Plus />
          New consultation
        </Link>
      </div>
      <div className="relative min-h-0 flex-1 overflow-y-auto p-2">
        <h2 className="eyebrow px-2.5 pt-2 pb-1.5">Patients</h2>
        <Loaded query={patients}>{(list) => <Patients patients={list} />}</Loaded>
      </div>
      {figures && <KeyFigures figures={figures} />}
    </>
  );
}
