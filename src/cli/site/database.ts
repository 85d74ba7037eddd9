import { moveHome } from "../../app/backup/database-move.js";
import { counted } from "../../domain/text/wording.js";
import { reporting } from "../shell/open-agent.js";
import { showStatus } from "../shell/progress.js";
import { plain, print, printJson } from "../shell/terminal.js";

export async function move({ json }: { json?: boolean }): Promise<void> {
  const moved = await moveHome(reporting());
  showStatus("");
  if (json) return printJson(moved);
  const contents = [
    counted(moved.documents, "document"),
    counted(moved.files, "file"),
    counted(moved.patients, "patient"),
    counted(moved.consultations, "consultation"),
    counted(moved.accounts, "account"),
  ];
  print(plain(`Moved ${moved.home} into ${moved.place}: ${contents.join(", ")}, and the audit record.`));
  print("Give each replica the home's settings.json and terminology.yaml, if it has them.");
  print(
    "The home still holds its copy of the patients, which no deletion reaches now. Remove it when you are content.",
  );
}
