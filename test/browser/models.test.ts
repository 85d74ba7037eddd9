import { expect, it } from "vitest";
import { hasChromium, printedPages, visits } from "../support/browser.js";
import { serveChat } from "../support/chat-server.js";
import { BLADDER, bladderHomes, bladderReply, SOUND_TEXT } from "../support/model-tiers.js";
import { startServer } from "../support/server.js";

const visit = visits();
const open = hasChromium ? bladderHomes() : expect.unreachable;

// The model is scripted so that the test decides how long a consultation runs.
it("serves one user a model's answers, which can be cancelled, outlast a reload, and suit their audience", async () => {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  const chat = await serveChat((request) => released.then(() => bladderReply(request)));
  const { home, agent } = await open({ tier1: { endpoint: chat.url, model: "small" }, judge: false });
  await agent.close();
  const user = await visit(await startServer(home));
  const { page } = user;
  const steps = page.getByRole("list", { name: "Progress" });
  const modelIsAsked = (times: number) => expect.poll(() => chat.requests.length, { timeout: 90_000 }).toBe(times);

  await user.ask(BLADDER);
  await user.sees("Searching the guidelines", steps);
  await modelIsAsked(1);
  await user.expectAccessible();
  const animations = () => page.evaluate<number>("document.getAnimations().length");
  expect(await animations()).toBeGreaterThan(0);
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await animations()).toBe(0);
  await user.press("Cancel");
  await chat.requests[0]?.closed;
  await expect.poll(() => user.composer.inputValue(), { timeout: 90_000 }).toBe(BLADDER);
  await user.sees("None yet.");

  await user.press("Ask");
  await modelIsAsked(2);
  await page.reload();
  await user.sees("Searching the guidelines", steps);
  release();
  // The contraindication of its first option holds each of these answers.
  const approved = async (turn: number) => {
    await user.press("Approve and release", await user.card("Draft, not released", turn));
    return user.card("Signed off", turn);
  };
  const written = await approved(1);
  await user.sees("Written by small", written);
  await user.sees(`Model’s words${SOUND_TEXT}`, written);
  await user.sees(/75 mg\/m2/, written.getByRole("blockquote"));
  await user.sees(/Contraindication:.*hearing loss/, written);
  await user.expectAccessible();

  await page.getByLabel("Audience").selectOption("patient");
  await user.ask("Neoadjuvant therapy?");
  const plain = await approved(2);
  expect(await plain.textContent()).toMatch(/For a patient.*What the words mean.*When to seek care.*38 °C/);
  expect(await plain.textContent()).not.toContain("mg/m2");
  await user.expectAccessible();
  await plain.getByRole("link", { name: "Report" }).click();
  await user.sees("Information for the patient");
  await user.sees("When to seek care");
  expect(await printedPages(page)).toEqual([1, 1]);
  await user.follow("Back");

  await chat.close();
  await page.getByLabel("Audience").selectOption("researcher");
  await user.ask("Which treatment?");
  await user.sees(/HR, 0\.71 \(95% CI, 0\.55–0\.92\)/, page.getByRole("article").nth(2));

  await user.press("Use the dark theme");
  await page.reload();
  await page.getByRole("button", { name: "Use the light theme" }).waitFor();
  expect(await page.evaluate("getComputedStyle(document.body).backgroundColor")).toBe("rgb(15, 23, 42)");
  expect(await page.evaluate("({ ...localStorage, ...sessionStorage })")).toEqual({ theme: "dark" });
});
