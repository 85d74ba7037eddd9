import { type Command, Option } from "commander";
import { commaList, withJson } from "../shell/options.js";

const training = () => import("./train.js");

function withPython(command: Command): Command {
  return command
    .requiredOption("--out <folder>", "a new folder for the result")
    .option("--python <program>", "the interpreter (default: ONCOAGENT_PYTHON, or python3)");
}

function withTuning(command: Command): Command {
  return withPython(command)
    .option("--epochs <count>", "passes over the examples (default: 1)")
    .option("--seed <number>", "for the order of the examples and the first weights (default: 1)")
    .addOption(new Option("--device <kind>", "where to train (default: a GPU, if any)").choices(["cpu", "gpu"]));
}

export function addTrainCommands(group: Command): void {
  withTuning(withJson(group, "adapter <corpus>", "tune a tier's model on a corpus by QLoRA, or resume doing so"))
    .addOption(new Option("--preset <tier>", "the model and its settings (default: tier1)").choices(["tier1", "tier2"]))
    .option("--model <name>", "another base model: a folder, or owner/name[@revision] on the hub")
    .option("--batch <count>", "sequences at a time (default: the preset's)")
    .option("--accumulation <count>", "batches to a step (default: the preset's)")
    .option("--learning-rate <rate>", "the highest rate (default: the preset's)")
    .option("--rank <number>", "the adapter's rank (default: the preset's)")
    .option("--alpha <number>", "the adapter's scale (default: twice the rank)")
    .option("--dropout <share>", "in the adapter (default: 0)")
    .option("--targets <layers>", "the layers to adapt (default: q, k, v, o, gate, up and down_proj)", commaList)
    .option("--length <tokens>", "of a sequence; longer examples are left out (default: 2048)")
    .option("--no-packing", "put one example in each sequence")
    .option("--steps <count>", "train for so many steps, in place of --epochs")
    .option("--check-every <steps>", "validate and save after so many (default: 100)")
    .option("--patience <checks>", "stop after so many without a better loss (default: 3)")
    .option("--validation-examples <count>", "the most to validate on (default: 200)")
    .option("--no-unsloth", "do without Unsloth, even where it is installed")
    .action(async (corpus, flags) => (await training()).adapter(corpus, flags));
  withJson(group, "verify <adapter>", "check an adapter's files against its manifest, and say how to serve it").action(
    async (folder, flags) => (await training()).verify(folder, flags),
  );
  withPython(withJson(group, "merge <adapter>", "merge an adapter into its base model, for Ollama"))
    .option("--model <name>", "where the base model is now, if it has moved")
    .action(async (folder, flags) => (await training()).merge(folder, flags));
  withTuning(withJson(group, "embedder", "tune the embedder on this home's library and feedback"))
    .option("--pairs <count>", "the most pairs to train on (default: 20000)")
    .option("--batch <count>", "pairs at a time, each a negative for the others (default: 32)")
    .option("--learning-rate <rate>", "the highest rate (default: 2e-5)")
    .option("--length <tokens>", "where a text is cut in training (default: 256)")
    .action(async (flags) => (await training()).embedder(flags));
}
