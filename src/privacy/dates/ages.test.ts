import { describe } from "vitest";
import { itRedacts } from "../../../test/support/redactors.js";

describe("an age over 89", () =>
  itRedacts([
    ["a 93-year-old; her sister is 89 years old", "a [age 90 or older]; her sister is 89 years old"],
    ["91F, Tmax 101F", "[age 90 or older] female, Tmax 101F"],
    ["aged ninety-four", "aged 90 or older"],
    ["Orrin Thackleby, 94, has CLL", "[NAME], [age 90 or older], has CLL"],
    ["born in 1931", "born in [age 90 or older]"],
    ["Varón de 95 años", "Varón de [age 90 or older]"],
    ["男，九十二岁", "男，[age 90 or older]"],
    "born in 1961",
    "Karnofsky is 90, ER 95%, weight 92 kg, Tc-99m scan",
  ]));
