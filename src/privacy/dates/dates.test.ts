import { describe } from "vitest";
import { itRedacts } from "../../../test/support/redactors.js";

describe("dates", () =>
  itRedacts([
    ["Resected on 2/12, with 2/12 nodes involved.", "Resected on [DATE], with 2/12 nodes involved."],
    ["Seen March 4, 2025.", "Seen [DATE]."],
    ["Scanned 17-Feb-2023 and clear", "Scanned [DATE] and clear"],
    ["Last seen in March.", "Last seen in [DATE]."],
    ["Operada el 3 de marzo de 2024.", "Operada el [DATE]."],
    ["2025年3月12日手术", "[DATE]手术"],
    "Diagnosed in 2019, relapsed 4 months after platinum",
    "Paclitaxel on days 1/8/15, HPV 16/18/31, codons 12/13/61",
    "Pain fell from 8/10 to 3/10, BP 128/76, power 4/5",
    "Stage 3 may recur; hemoglobin dec 20%",
    "From 3/12 to 5/12 lesions; f/u 6/12",
  ]));

describe("dates of a laboratory system", () =>
  itRedacts([
    ["CT 15Jan25, PET 25JAN25", "CT [DATE], PET [DATE + 10 days]"],
    ["DOB/Age/Sex: 3/19/1951", "DOB/Age/Sex: [age 74]"],
  ]));
