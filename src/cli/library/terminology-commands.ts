import type { Command } from "commander";
import { commaList, withJson } from "../shell/options.js";

const terminology = () => import("./terminology.js");

export function addTerminologyCommands(group: Command): void {
  const add = (usage: string, description: string) => withJson(group, usage, description);
  add("import <paths...>", "import UMLS, OBO, OncoTree, NCIt, SSSOM, MED-RT or Semantic Network files, or folders")
    .option("--sources <list>", "keep only these vocabularies of UMLS, such as NCI,MSH,RXNORM", commaList)
    .option("--languages <list>", "keep only these languages of UMLS, such as ENG,SPA", commaList)
    .option("--semantic-types <list>", "keep only these types or groups of UMLS, such as T191,T121", commaList)
    .action(async (paths, flags) => (await terminology()).importFiles(paths, flags));
  add("fetch [sources...]", "download and import doid, oncotree, ncit, mondo, medrt and semantic-network, or some")
    .option("--mirror <address>", "download the files from this folder on a web server instead")
    .action(async (sources, flags) => (await terminology()).fetchOpen(sources, flags));
  add("list", "list the imported files").action(async (flags) => (await terminology()).list(flags));
  group
    .command("remove <names...>")
    .description("remove imported files, by name")
    .action(async (names) => (await terminology()).remove(names));
  add("lookup <term...>", "show a concept and its neighbours, by name, id or code").action(async (words, flags) =>
    (await terminology()).lookUp(words, flags),
  );
  add("link [text...]", "show the concepts that a text names, given here or on standard input").action(
    async (words, flags) => (await terminology()).link(words, flags),
  );
}
