import { describe } from "vitest";
import { itRedacts } from "../../../test/support/redactors.js";

describe("postal addresses", () =>
  itRedacts([
    ["Home: 12 Quill Creek Lane, Fenwold, VA 23434", "Home: [ADDRESS], [ADDRESS]"],
    ["lives at 12 elm street apt 4", "lives at [ADDRESS]"],
    ["Write to PO Box 114, zip code 94103", "Write to [ADDRESS], zip code [ADDRESS]"],
    ["Postcode HP20 9ZZ", "Postcode [ADDRESS]"],
    ["Address: 88 N. Quill View, Unit 3B. Stage IV NSCLC", "Address: [ADDRESS]. Stage IV NSCLC"],
    "Last CA 12500",
    "Cycle 2 Then St John's wort",
    "uses 2 other street drugs",
  ]));
