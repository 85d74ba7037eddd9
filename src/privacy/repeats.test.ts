import { describe } from "vitest";
import { itRedacts } from "../../test/support/redactors.js";

describe("what was found once", () =>
  itRedacts([
    ["OKAFOR, CHIDI\nchidi okafor has colon cancer. Okafor is fit.", "[NAME]\n[NAME] has colon cancer. [NAME] is fit."],
    ["pt orrin thackleby 77m; orrin declines", "pt [NAME] 77m; [NAME] declines"],
    [
      "Mr. Vexley's disease is stable; Vexley's tumour shrank.",
      "Mr. [NAME]'s disease is stable; [NAME]'s tumour shrank.",
    ],
    ["Mrs. Temperance Vexley is well. Tempy walks daily.", "Mrs. [NAME] is well. [NAME] walks daily."],
    ["MRN 48-22-901. Filed under 4822901.", "MRN [ID]. Filed under [ID]."],
    ["He lives in Fenwold. Fenwold has no PET.", "He lives in [ADDRESS]. [ADDRESS] has no PET."],
  ]));

describe("a name that is also medicine", () =>
  itRedacts([
    ["Dr. Ng saw a PSA of 12 ng/mL.", "Dr. [NAME] saw a PSA of 12 ng/mL."],
    ["Ms. Kit has a KIT exon 11 variant.", "Ms. [NAME] has a KIT exon 11 variant."],
    ["Mrs. White has a low white count.", "Mrs. [NAME] has a low white count."],
    ["Mr. Lynch has Lynch syndrome.", "Mr. [NAME] has Lynch syndrome."],
    ["MRN 50000. Heparin 50000 units.", "MRN [ID]. Heparin 50000 units."],
  ]));
