import fc from "fast-check";
import MarkdownIt from "markdown-it";
import { expect, test } from "vitest";
import { summariesOf } from "../../../test/support/hooks.js";
import { CARD_TOPICS, type CardTopic, topicOf } from "../../domain/consultation/card-ids.js";
import { cardOn } from "./card.js";

const markdown = new MarkdownIt({ html: true, linkify: true });
const PIECES = [
  "[a](b)",
  "![a](b)",
  "<b>",
  "http://a.example",
  "a@b.example",
  "&amp;",
  "1.",
  "\n\n",
  "    ",
  "😀",
  "a",
];
const words = fc
  .array(fc.constantFrom(...PIECES, ..."*_`~|#-+=>\\ "), { maxLength: 60 })
  .map((all) => `${all.join("")}z`);

test("whatever its words, a card is valid, and its detail is one paragraph that shows them as they are", () => {
  const topics = fc.constantFrom(...(Object.keys(CARD_TOPICS) as CardTopic[]));
  fc.assert(
    fc.property(words, topics, (text, topic) => {
      const card = cardOn(topic, { summary: text, indicator: "info", paragraphs: [text] });
      expect(summariesOf([card]).join()).not.toMatch(/\p{Cs}|\n/u);
      expect(topicOf(card.uuid)).toBe(topic);
      const shown = text.replace(/\s+/g, " ").trim().replaceAll("@", "＠");
      expect(markdown.render(card.detail)).toBe(`<p>${markdown.utils.escapeHtml(shown)}</p>\n`);
    }),
    { seed: 5, numRuns: 500 },
  );
});
