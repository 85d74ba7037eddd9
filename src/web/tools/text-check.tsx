import type { ToolListing, ToolRun } from "../api/types.js";
import { gravestFirst } from "../api/wording.js";
import { EmergencyBanner } from "../findings/emergency-banner.js";
import { Findings } from "../findings/findings.js";
import { Checks, NotChecked } from "../findings/results.js";
import { useAnnounce } from "../ui/announcer.js";
import { Form, TextArea, textOf } from "../ui/form.js";
import { counted } from "../ui/format.js";
import { runTool, useOutcome } from "./running.js";

const GROUPS = ["emergencies", "medicines"];

interface Outcome {
  runs: ToolRun[];
  isComplete: boolean;
}

/** An emergency waits for no slow service, and a check that could not be run hides nothing that the others found. */
async function runAll(checks: readonly ToolListing[], text: string, showEarly: (outcome: Outcome) => void) {
  const errors: Error[] = [];
  const attempt = async ({ name, title, group }: ToolListing): Promise<ToolRun> => {
    try {
      const run = await runTool(name, { text });
      if (group === "emergencies") showEarly({ runs: [run], isComplete: false });
      return run;
    } catch (error) {
      if (!(error instanceof Error)) throw error;
      errors.push(error);
      return { tool: name, title, status: "failed", summary: error.message, alerts: [] };
    }
  };
  const runs = await Promise.all(checks.map(attempt));
  if (errors.length === checks.length) throw errors[0];
  return runs;
}

export function TextCheck({ tools }: { tools: readonly ToolListing[] }) {
  const { outcome, show, forget } = useOutcome<Outcome>();
  const announce = useAnnounce();
  const checks = tools.filter(({ group, fields }) => GROUPS.includes(group) && !fields);
  const alerts = gravestFirst((outcome?.runs ?? []).flatMap((run) => run.alerts));

  const check = (form: FormData) =>
    show(async (showEarly) => {
      const runs = await runAll(checks, textOf(form, "text"), showEarly);
      const failed = runs.filter(({ status }) => status === "failed").length;
      const found = counted(runs.flatMap((run) => run.alerts).length, "alert");
      announce(`${found}.${failed > 0 ? ` ${counted(failed, "check")} failed.` : ""}`, { isShown: false });
      return { runs, isComplete: true };
    });
  return (
    <>
      <div className="sticky top-0 z-10 overflow-hidden rounded-xl empty:hidden">
        <EmergencyBanner alerts={alerts} />
      </div>
      <div className="card p-4">
        <Form action="Check" onSubmit={check}>
          <TextArea
            label="A note, or a list of medicines"
            name="text"
            required
            placeholder="Takes Coumadin and omeprazole. Allergic to penicillin. Can I give capecitabine?"
            hint="It is redacted, and is not stored. No reviewer sees it."
            onChange={forget}
          />
        </Form>
      </div>
      {outcome?.isComplete === false && <p className="px-4 text-muted">The medicines are still being checked…</p>}
      {outcome?.isComplete && (
        <section className="card space-y-5 p-4">
          <h2 className="sr-only">What was found</h2>
          <Findings alerts={alerts} />
          <Checks results={outcome.runs} />
          <NotChecked />
        </section>
      )}
    </>
  );
}
