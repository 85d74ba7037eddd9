import { Command, Option } from "commander";
import { packageVersion } from "../app/version.js";
import { AUDIENCES } from "../domain/consultation/audience.js";
import { addCalibrationCommands } from "./evaluation/calibration-commands.js";
import { addEvalCommands } from "./evaluation/commands.js";
import { addBackupCommands, addLibraryCommands } from "./library/commands.js";
import { addTerminologyCommands } from "./library/terminology-commands.js";
import { withJson } from "./shell/options.js";
import { addSiteCommands } from "./site/commands.js";
import { addFusionCommands } from "./tools/fusion-commands.js";
import { addToolCommands } from "./tools/tool-commands.js";
import { addTrustCommands } from "./tools/trust-commands.js";
import { addCorpusCommands } from "./training/corpus-commands.js";
import { addTrainCommands } from "./training/train-commands.js";

// Each command's module is loaded only when it runs, which keeps `--help` quick.
const serving = () => import("./serving/serve.js");
const mcp = () => import("./serving/mcp.js");
const working = () => import("./serving/worker.js");
const asking = () => import("./consulting/ask.js");
const review = () => import("./consulting/review.js");
const patients = () => import("./consulting/patients.js");
const redacting = () => import("./consulting/redact.js");
const checking = () => import("./consulting/check.js");
const doctor = () => import("./site/doctor.js");

const DEMO_HELP = `
It uses the home and the models of settings.json, as ask does, and changes no setting.
A chat model that is configured there is sent the example. With none, the answer is quoted.
The sample is loaded only where the library has no real document.`;

const audienceOption = (): Option =>
  new Option("--audience <reader>", "whom the answer is for (default: clinician)").choices(AUDIENCES);

function addReviewCommands(group: Command): void {
  withJson(group, "list", "list the drafts that wait for sign-off").action(async (flags) =>
    (await review()).list(flags),
  );
  withJson(group, "show <id>", "show a consultation with its case").action(async (id, flags) =>
    (await review()).show(id, flags),
  );
  group
    .command("export <id>")
    .description("print a released consultation as a FHIR R4 document, with its provenance")
    .action(async (id) => (await review()).exportFhir(id));
  for (const [action, description] of [
    ["approve", "release a draft"],
    ["reject", "decline a draft"],
  ] as const) {
    withJson(group, `${action} <id>`, description)
      .option("--comment <text>", "kept with the decision, after redaction")
      .action(async (id, flags) => (await review()).decide(action, id, flags));
  }
}

function addPatientCommands(group: Command): void {
  withJson(group, "list", "list the patient threads").action(async (flags) => (await patients()).list(flags));
  withJson(group, "show <id>", "show every turn of a thread").action(async (id, flags) =>
    (await patients()).show(id, flags),
  );
  group
    .command("delete <id>")
    .description("delete a thread for good, with its consultations, reviews and checkpoints")
    .action(async (id) => (await patients()).remove(id));
  group
    .command("expire")
    .description("delete the threads that have outlived the retention period")
    .action(async () => (await patients()).expire());
}

export function createProgram(): Command {
  const program = new Command("oncoagent")
    .description("Oncology decision support from your own guidelines, with a checked citation behind every claim.")
    .version(packageVersion())
    // Commander's messages repeat a mistaken argument, which may be a case. `wrongCall` words them without it.
    .configureOutput({ outputError: () => {} })
    .exitOverride();
  program
    .command("serve")
    .description("serve the web application and the HTTP API")
    .option("--port <port>", "the port, or 0 for any free one (default: 8420)")
    .option("--host <host>", "the address to listen on (default: 127.0.0.1)")
    .action(async (flags) => (await serving()).serve(flags));
  program
    .command("worker")
    .description("index the uploads and fetches of the servers that share a PostgreSQL database")
    .action(async () => (await working()).work());
  program
    .command("mcp")
    .description("serve a language model's client over standard input and output, by the Model Context Protocol")
    .action(async () => (await mcp()).serveMcp());
  withJson(program, "ask [case...]", "consult on a case, given here or on standard input")
    .option("--patient <id>", "follow up on this patient's thread")
    .addOption(new Option("--file <file>", "read the case from a text file").conflicts("batch"))
    .addOption(
      new Option("--fhir <file>", "read the patient from a FHIR R4 bundle; any words are the question").conflicts(
        "batch",
      ),
    )
    .addOption(new Option("--tier <tier>", "override the complexity router").choices(["1", "2"]))
    .addOption(audienceOption())
    .addOption(
      new Option("--batch <file>", "read JSON Lines of {ref, text, thread}, and print a line for each").conflicts(
        "patient",
      ),
    )
    .action(async (words, flags) => (await asking()).ask(words, flags));
  withJson(program, "search [text...]", "show the best passages alone").action(async (words, flags) =>
    (await asking()).search(words, flags),
  );
  withJson(program, "redact [text...]", "remove the identifiers from a text, given here or on standard input")
    .option("--file <file>", "read the text from a file")
    .addOption(
      new Option("--batch <file>", "read JSON Lines of {ref, text}, and print a line for each").conflicts("file"),
    )
    .addOption(new Option("--changes", "show what went, as a terminal does by default").conflicts(["json", "batch"]))
    .option("--no-changes", "show the redacted text alone")
    .action(async (words, flags) => (await redacting()).redact(words, flags));
  withJson(program, "check [claim...]", "say whether a passage supports a claim, given here or on standard input")
    .option("--passage <text>", "the passage that the claim cites")
    .addOption(
      new Option("--batch <file>", "read JSON Lines of {ref, claim, passage}, and print a line for each").conflicts(
        "passage",
      ),
    )
    .action(async (words, flags) => (await checking()).check(words, flags));
  withJson(program, "demo", "download the models that it needs, load a sample library, and answer an example case")
    .addOption(audienceOption())
    .addHelpText("after", DEMO_HELP)
    .action(async (flags) => (await asking()).demo(flags));
  addLibraryCommands(program.command("library").description("add guidelines, and keep them current"));
  addTerminologyCommands(program.command("terminology").description("import terminologies, and look up concepts"));
  addToolCommands(program.command("tools").description("run calculators and medicine checks, and see their health"));
  const fusion = program.command("fusion").description("learn how far to trust tools that fail");
  addFusionCommands(fusion);
  addTrustCommands(fusion);
  addEvalCommands(program.command("eval").description("measure the system on labelled cases, and compare runs"));
  addCalibrationCommands(program);
  addCorpusCommands(program.command("corpus").description("build a corpus to fine-tune a tier on"));
  addTrainCommands(program.command("train").description("tune a tier's model or the embedder, with Python"));
  addReviewCommands(program.command("review").description("sign off the answers that are held"));
  addPatientCommands(program.command("patients").description("list, show and delete patient threads"));
  addSiteCommands(program);
  addBackupCommands(program);
  const models = program.command("models").description("manage the models");
  withJson(models, "pull", "download every configured model that is missing or corrupt").action(async (flags) =>
    (await doctor()).pull(flags),
  );
  withJson(program, "doctor", "check settings, models and library, and say how to mend each fault").action(
    async (flags) => (await doctor()).doctor(flags),
  );
  return program;
}
