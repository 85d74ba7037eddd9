import { type Diagnosis, diagnose, pullModels } from "../../app/doctor.js";
import { reporting } from "../shell/open-agent.js";
import { print, printJson, table } from "../shell/terminal.js";

function report(diagnoses: readonly Diagnosis[], flags: { json?: boolean }): void {
  if (flags.json) printJson(diagnoses);
  else
    print(
      table([
        ["Check", "Status", "Detail"],
        ...diagnoses.map(({ subject, status, detail }) => [subject, status, detail]),
      ]),
    );
  if (diagnoses.some(({ status }) => status === "fault")) process.exitCode = 1;
}

export async function doctor(flags: { json?: boolean }): Promise<void> {
  report(await diagnose(reporting()), flags);
}

export async function pull(flags: { json?: boolean }): Promise<void> {
  report(await pullModels(reporting()), flags);
}
