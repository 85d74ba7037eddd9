import { describe } from "vitest";
import { itRedacts } from "../../../test/support/redactors.js";

describe("facilities", () =>
  itRedacts([
    ["Seen at Fenwold Valley Cancer Center today", "Seen at [FACILITY] today"],
    ["Resected at St Odile's in 2019", "Resected at [FACILITY]'s in 2019"],
    ["Transferred from Marrowby General.", "Transferred from [FACILITY]."],
    ["sent from fenwold hospital", "sent from [FACILITY]"],
    "Seen in Lymphoma Clinic; Barcelona Clinic Liver Cancer stage B; the Mayo Clinic regimen",
    "Relapse at Porta Hepatis, diagnosed at EBUS",
    "Hospital Course: per the National Cancer Institute",
  ]));
