import { describe } from "vitest";
import { itRedacts, redactorWithoutModel } from "../../test/support/redactors.js";

const redactor = redactorWithoutModel();

describe("the name of a file", () =>
  itRedacts(
    [
      ["/home/vexley/Thackleby_pathReport_4471902.txt", "[REMOVED] path Report [REMOVED].txt"],
      ["C:\\Vexley\\rose baker 14-March-1961 colon.TXT", "[REMOVED] colon.TXT"],
      ["note.thackleby", "note [REMOVED]"],
      ["林墨竹.txt", "[REMOVED].txt"],
      "lung biopsy.md",
    ],
    (path) => redactor.redactFileName(path),
  ));
