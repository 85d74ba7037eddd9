import { describe } from "vitest";
import { itRedacts } from "../../../test/support/redactors.js";

describe("contacts", () =>
  itRedacts([
    ["Call (614) 555-0142 or write to o.t@example.org.", "Call [PHONE] or write to [EMAIL]."],
    ["tel 600 555 013 67 years old", "tel [PHONE] 67 years old"],
    ["fax +44 1632 555014, pager 4471", "fax [PHONE], pager [PHONE]"],
    ["orrin at example dot org", "[EMAIL]"],
    ["See https://example.org/r/1, from 192.0.2.17.", "See [URL], from [IP]."],
    "CA-125 350 420 1100",
    "cell count 1 250 000",
    "ileal.NET, 11q13.3, ratio 1:2:4",
  ]));

describe("extensions", () =>
  itRedacts([
    ["desk x4-2291 or ext 4-2292", "desk x[PHONE] or ext [PHONE]"],
    "FLOT x4-6, CHOP x6-2019",
    "[PHONE]; CA 19-9 1200",
  ]));
