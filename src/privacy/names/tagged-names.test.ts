import { describe, expect, it } from "vitest";
import { openRealEncoders } from "../../../test/fixtures/models/open-encoders.js";
import { redactorWithoutModel } from "../../../test/support/redactors.js";
import type { NameTagger } from "../../domain/models/encoders.js";
import { privacySchema } from "../settings.js";

describe("the standard model", () => {
  const withModel = () => redactorWithoutModel({ names: openRealEncoders().names });

  it("finds what has no cue, in any case, and leaves the medicine", async () => {
    const redactor = withModel();
    const rows = [
      ["Yesterday Ngozi Adeyemi asked about Lynch syndrome.", "Yesterday [NAME] asked about Lynch syndrome."],
      ["spoke with ngozi adeyemi about folfox", "spoke with [NAME] about folfox"],
      ["SPOKE WITH NGOZI ADEYEMI ABOUT FOLFOX", "SPOKE WITH [NAME] ABOUT FOLFOX"],
      ["She had her scan in Toledo.", "She had her scan in [ADDRESS]."],
      ["Lives with Ginger Okafor. On Viagra and ginger.", "Lives with [NAME]. On Viagra and ginger."],
      ["Ca 14.2, confused. Urate 9, Sats 91."],
      ["A Bricker conduit, Hodgkin lymphoma, a Whipple, and Zofran 8 mg."],
      ["Mayo stage II, Milan criteria met, Child-Pugh A, Barcelona B, Ann Arbor IV."],
      ["Per the Southwest Oncology Group and PERSEPHONE, in Ohio."],
    ];
    for (const [text = "", expected = text] of rows) expect.soft((await redactor.redact(text)).text).toBe(expected);
  });

  it("reads a note far longer than its window", async () => {
    const filler = "the tumour is stable and the plan is unchanged and ".repeat(150);
    const { text } = await withModel().redact(`${filler}Ngozi Adeyemi asked why ${filler}Tobias Lindqvist asked too.`);
    expect(text).toBe(`${filler}[NAME] asked why ${filler}[NAME 2] asked too.`);
  });
});

it.each([
  [["en"], "蓟云帆同意化疗"],
  [["en", "zh"], "[NAME]同意化疗"],
])("believes a model about Chinese only if it knows it: %j", async (modelLanguages, expected) => {
  const tagger: NameTagger = {
    identity: { name: "scripted", version: "1" },
    tag: async () => [0, 1, 2].map((start) => ({ kind: "person", start, end: start + 1, score: 0.9 })),
  };
  const settings = privacySchema.parse({ modelLanguages });
  const { text } = await redactorWithoutModel({ names: async () => tagger, settings }).redact("蓟云帆同意化疗");
  expect(text).toBe(expected);
});
