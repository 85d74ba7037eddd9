import { describe } from "vitest";
import { itRedacts } from "../../../test/support/redactors.js";

describe("Chinese", () =>
  itRedacts([
    ["姓名：林墨竹，林墨竹已行手术，赵主任会诊。", "姓名：[NAME]，[NAME]已行手术，[NAME 2]主任会诊。"],
    ["张墨竹，男，48岁，住院号661204", "[NAME]，男，48岁，住院号[ID]"],
    ["家住青杉路88号，转至澄江市第三人民医院", "家住[ADDRESS]，转至[FACILITY]"],
    "患者高血压，白细胞正常，当地医院已行化疗，疼痛评分3/10",
    "患者高热，患者黄疸，相关医生已会诊",
  ]));

describe("traditional characters and familiar names", () =>
  itRedacts([
    ["卵巢癌 林墨竹醫師 青杉醫院 58歲", "卵巢癌 [NAME]醫師 [FACILITY] 58歲"],
    ["民國113年3月5日手術，2024年3月15日出院", "[DATE]手術，[DATE + 10 days]出院"],
    ["老陈昨天来复查", "老[NAME]昨天来复查"],
    "老年患者，小细胞肺癌，小叶癌，建議轉至其他醫院",
  ]));
