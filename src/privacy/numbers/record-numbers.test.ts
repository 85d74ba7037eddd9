import { describe } from "vitest";
import { itRedacts } from "../../../test/support/redactors.js";

describe("numbers", () =>
  itRedacts([
    ["MRN: 48-22-0001, acct 88-204-001", "MRN: [ID], acct [ID]"],
    ["MRN 5512001 67 year old", "MRN [ID] 67 year old"],
    ["SSN 900-41-7726, policy UHX 7741 0932", "SSN [ID], policy [ID]"],
    ["licence no. D4471902, plate ABC 1234, pump serial 77-1209X4", "licence no. [ID], plate [ID], pump serial [ID]"],
    ["prior core S25-11209", "prior core [ID]"],
    ["paid with 4111 1111 1111 1111", "paid with [ID]"],
    ["username: tvexley", "username: [ID]"],
    ["Moved to bed 12B", "Moved to bed [BED]"],
    "Enrolled on NCT03778229, study ID NCT01234567, then Alliance A021501 and LY3009120",
    "DPYD rs3918290, EGFR c.2573T>G, NM_005228.5, t(9;22)(q34;q11.2)",
    "Platelets 1250000, HBV DNA 2513400 IU/mL",
    "Boost to the tumour bed 10 Gy, BED 100, in bed 18 hours a day",
  ]));
