import { expect, it } from "vitest";
import { readPatternRules } from "../../domain/rules.js";
import { termsIn } from "./wording.js";

it.each(readPatternRules("claim-wording.yaml"))("$id matches its examples and none of its near misses", (rule) => {
  expect(rule.examples.filter((example) => !rule.pattern.test(example))).toEqual([]);
  expect(rule.nearMisses.filter((nearMiss) => rule.pattern.test(nearMiss))).toEqual([]);
});

it.each(readPatternRules("claim-terms.yaml"))("$id wins its examples and none of its near misses", (rule) => {
  const wins = (text: string) => termsIn(text).some(({ group, sense }) => `${group}/${sense}` === rule.id);
  expect(rule.examples.filter((example) => !wins(example))).toEqual([]);
  expect(rule.nearMisses.filter(wins)).toEqual([]);
});
