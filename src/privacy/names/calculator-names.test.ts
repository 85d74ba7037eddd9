import { expect, it } from "vitest";
import { openRealEncoders } from "../../../test/fixtures/models/open-encoders.js";
import { redactorWithoutModel } from "../../../test/support/redactors.js";

it("leaves the name of a calculator, and takes it from a doctor", async () => {
  const redactor = redactorWithoutModel({ names: openRealEncoders().names });
  const asked = "VTE prophylaxis? Khorana? Fridericia or Bazett? Calvert? Child-Turcotte-Pugh? Cairo-Bishop?";
  expect((await redactor.redact(asked)).text).toBe(asked);
  expect((await redactor.redact("Seen by Dr Khorana.")).text).toBe("Seen by Dr [NAME].");
});
