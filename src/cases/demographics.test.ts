import { expect, it } from "vitest";
import { loadVocabulary } from "../terminology/core-vocabulary.js";
import { readDemographics } from "./demographics.js";
import { Note } from "./note/note.js";

const vocabulary = loadVocabulary();

it.each([
  ["A fifty-year-old man", 50, "male"],
  ["A Seventy Two year old woman", 72, "female"],
  ["A seventeen-year-old girl", 17, "female"],
  ["A woman aged sixty-six", 66, "female"],
  ["A one hundred and two-year-old man", null, "male"],
  ["She came with her five-year-old son", null, "female"],
  ["My five-year-old son has leukaemia", 5, null],
  ["A 21-year-old primigravida. A male baby was delivered.", 21, "female"],
  ["A 30-year-old, seen after the birth of a male baby", 30, null],
  ["She delivered a baby boy", null, "female"],
  ["A 2-month-old male infant", 0, "male"],
  ["A female infant with retinoblastoma", null, "female"],
])("reads %j as aged %s and %s", (text, age, sex) => {
  expect(readDemographics(new Note(text, vocabulary))).toMatchObject({ age, sex });
});
