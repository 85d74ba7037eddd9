import { Lock, Quote, ShieldCheck } from "lucide-react";
import { useEffect } from "react";
import { Redirect } from "wouter";
import { at } from "../api/client.js";
import { isUnfinished, useJobs } from "../api/jobs.js";
import { WorkspaceBar } from "../evidence/workspace.js";
import { EmergencyBanner } from "../findings/emergency-banner.js";
import { UnfinishedNotice } from "../library/unfinished-notice.js";
import { Failure } from "../ui/callout.js";
import { useMedia } from "../ui/media.js";
import { Composer, focusComposer } from "./composer.js";
import { EXAMPLES } from "./examples.js";
import { LibraryOffer } from "./library-offer.js";
import { NEW_CASE, useTyping } from "./typing.js";
import { Working } from "./working.js";

const PROMISES = [
  [ShieldCheck, "Identifiers are removed first"],
  [Quote, "Each option cites its source"],
  [Lock, "Runs on your own server"],
] as const;

const LOST = { message: "The server no longer knows of this request. If it was answered, the patient is in the list." };

function Examples() {
  const { setText } = useTyping();
  const choose = (text: string) => {
    setText(NEW_CASE, text);
    focusComposer();
  };
  return (
    <section className="space-y-2 pt-3">
      <h2 className="eyebrow">Try an invented case</h2>
      <div className="grid gap-2 sm:grid-cols-2">
        {EXAMPLES.map(({ title, text }) => (
          <button
            key={title}
            type="button"
            className="card flex flex-col gap-1 p-3 text-left hover:border-accent"
            onClick={() => choose(text)}
          >
            <span className="text-[0.8125rem] font-medium">{title}</span>
            <span className="text-xs/5 text-muted">{text}</span>
          </button>
        ))}
      </div>
    </section>
  );
}

/** The empty screen, and a first turn until it has a patient. */
export function NewCase({ jobId }: { jobId: string | undefined }) {
  const jobs = useJobs();
  const job = jobs.data?.find(({ id }) => id === jobId);
  const isWorking = job !== undefined && isUnfinished(job);
  const hasKeys = useMedia("(pointer: fine)");
  useEffect(() => {
    if (hasKeys && !isWorking) focusComposer();
  }, [hasKeys, isWorking]);

  if (job?.state === "done" && job.patient)
    return <Redirect to={at`/patients/${job.patient}`} state={{ isNew: true }} replace />;
  if (job?.state === "cancelled") return <Redirect to="/" replace />;
  return (
    <>
      <WorkspaceBar>
        <h1 className="font-semibold">New consultation</h1>
      </WorkspaceBar>
      <EmergencyBanner alerts={job?.alerts} />
      <div className="relative flex min-h-0 flex-1 flex-col overflow-y-auto p-3 sm:p-5">
        {isWorking ? (
          <div className="mx-auto w-full max-w-4xl">
            <Working job={job} />
          </div>
        ) : (
          <div className="m-auto w-full max-w-2xl space-y-4 py-4 sm:pb-16">
            <div className="space-y-2.5 pb-1">
              <h2 className="text-2xl font-semibold tracking-tight text-balance">
                What do the guidelines say for this patient?
              </h2>
              <ul className="flex flex-wrap gap-x-5 gap-y-1 text-[0.8125rem] text-muted">
                {PROMISES.map(([Icon, words]) => (
                  <li key={words} className="flex items-center gap-1.5">
                    <Icon className="size-3.5 text-accent" />
                    {words}
                  </li>
                ))}
              </ul>
            </div>
            {job && <Working job={job} />}
            <Failure error={jobId && !job && jobs.isSuccess ? LOST : null} />
            <Composer />
            <UnfinishedNotice />
            <LibraryOffer />
            <Examples />
          </div>
        )}
      </div>
    </>
  );
}
