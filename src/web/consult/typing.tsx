import { createContext, type ReactNode, use, useEffect, useState } from "react";
import { isUnfinished, useJobs } from "../api/jobs.js";
import type { Audience, Corrections, ReadBundle, Tier } from "../api/types.js";

export const NEW_CASE = "new";

interface Preferences {
  tier?: Tier | undefined;
  audience: Audience;
}

function useTypingState() {
  /** By patient, or `NEW_CASE`. */
  const [texts, setTexts] = useState<Record<string, string>>({});
  /** Likewise. */
  const [bundles, setBundles] = useState<Record<string, ReadBundle | undefined>>({});
  /** By job. */
  const [sent, setSent] = useState<Record<string, { place: string; text: string; bundle: ReadBundle | undefined }>>({});
  /** By consultation. Corrections stay until the job that asks again has answered. */
  const [corrected, setCorrected] = useState<Record<string, { corrections: Corrections; job?: string }>>({});
  const [preferences, setPreferences] = useState<Preferences>({ audience: "clinician" });
  const jobs = useJobs();

  // A text whose job failed, was cancelled or was lost with the server goes back where it was typed.
  useEffect(() => {
    if (jobs.isFetching) return;
    for (const [id, { place, text, bundle }] of Object.entries(sent)) {
      const job = jobs.data?.find((one) => one.id === id);
      if (job && isUnfinished(job)) continue;
      setSent(({ [id]: _, ...others }) => others);
      if (job?.state === "done") continue;
      setBundles((all) => ({ ...all, [place]: all[place] ?? bundle }));
      setTexts((all) => ({ ...all, [place]: `${text}\n${all[place] ?? ""}`.trim() }));
    }
  }, [jobs.data, jobs.isFetching, sent]);

  useEffect(() => {
    for (const [consultation, { job }] of Object.entries(corrected)) {
      if (jobs.data?.some(({ id, state }) => id === job && state === "done"))
        setCorrected(({ [consultation]: _, ...others }) => others);
    }
  }, [jobs.data, corrected]);

  const correct = (consultation: string, corrections: Corrections | null, job?: string) =>
    setCorrected(({ [consultation]: _, ...others }) =>
      corrections ? { ...others, [consultation]: { corrections, ...(job && { job }) } } : others,
    );
  const setText = (place: string, text: string) => setTexts((all) => ({ ...all, [place]: text }));
  const setBundle = (place: string, bundle?: ReadBundle) => setBundles((all) => ({ ...all, [place]: bundle }));
  const markSent = (job: string, place: string, text: string) => {
    setSent((all) => ({ ...all, [job]: { place, text, bundle: bundles[place] } }));
    setBundle(place);
    setText(place, "");
  };
  return { texts, setText, bundles, setBundle, sent, markSent, corrected, correct, preferences, setPreferences };
}

const TypingContext = createContext<ReturnType<typeof useTypingState> | null>(null);

/** What is typed outlasts a change of page. It is not yet redacted, so it is never put in the browser's storage. */
export function Typing({ children }: { children: ReactNode }) {
  return <TypingContext value={useTypingState()}>{children}</TypingContext>;
}

export function useTyping() {
  const typing = use(TypingContext);
  if (!typing) throw new Error("useTyping needs a Typing above it");
  return typing;
}
