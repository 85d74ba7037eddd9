import { describe } from "vitest";
import { itRedacts } from "../../../test/support/redactors.js";

describe("intervals", () =>
  itRedacts([
    ["Platinum ended 14 Jan 2025, relapse 14 May 2025.", "Platinum ended [DATE], relapse [DATE + 3.9 months]."],
    ["Relapse May 2025, platinum until November 2023.", "Relapse [DATE], platinum until [DATE - 18 months]."],
    ["CT 2024-12-30, biopsy 2025-01-06, CT 2024-12-30.", "CT [DATE], biopsy [DATE + 7 days], CT [DATE]."],
    ["CT 25/03/2025, PET 03/04/2025.", "CT [DATE], PET [DATE + 9 days]."],
    ["CT 03/04/2025, PET 03/05/2025.", "CT [DATE], PET [DATE + 1 day or + 30 days]."],
    ["Resected 9 June 2020, seen again in January.", "Resected [DATE], seen again in [DATE 2]."],
  ]));

describe("a date of birth, on 15 June 2025", () =>
  itRedacts([
    ["DOB 04/17/1961, seen March 4, 2025", "DOB [age 64], seen [DATE]"],
    ["DOB 06/16/1961", "DOB [age 63]"],
    ["62F, DOB 04/17/1961", "62F, DOB [age 62]"],
    ["DOB 04/17/1931", "DOB [age 90 or older]"],
    ["born 2 January 2025", "born [5 months old]"],
    ["birthday on April 17", "birthday on [DATE OF BIRTH]"],
  ]));
