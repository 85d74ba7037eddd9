import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { BrowserContextOptions } from "playwright-core";
import { afterAll, beforeAll, expect, it } from "vitest";
import { hasChromium, hasFocus, PHONE, printedPages, type Visitor, visits } from "../support/browser.js";
import { Home } from "../support/home.js";
import { Server } from "../support/server.js";
import { Client, PASSWORD } from "../support/server-client.js";

const LUNG =
  "67F, lung adenocarcinoma with bone mets, EGFR exon 19 deletion, ALK negative, ECOG 1, untreated. First line?";
const COLON = "58M, stage III colon cancer, resected. Adjuvant therapy?";
const MARKUP = `<img src=x onerror="document.title='run'"><b>bold</b>`;
const DRAFT = "Draft, not released";

const visit = visits();
let server: Server;

beforeAll(async () => {
  if (!hasChromium) return;
  server = await new Server(new Home(mkdtempSync(join(tmpdir(), "oncoagent-browser-")))).start();
  const admin = await (await Client.of(server)).addAccount("ada", "admin");
  await admin.addAccount("cleo", "clinician");
  await admin.addAccount("rafi", "reviewer");
  await admin.addAccount("bo", "clinician", "reviewer");
});
afterAll(async () => {
  if (!server) return;
  await server.stop("SIGKILL");
  rmSync(server.home.folder, { recursive: true, force: true });
});

async function signedIn(name: string, options?: BrowserContextOptions): Promise<Visitor> {
  const visitor = await visit(server, options);
  await visitor.signIn(name);
  await visitor.page.getByRole("navigation", { name: "Pages" }).waitFor();
  return visitor;
}

async function hold(asker: Visitor, text: string) {
  await asker.page.getByLabel("Tier").selectOption("2");
  await asker.ask(text);
  return asker.card(DRAFT);
}

it("answers a case, opens its source, follows up, corrects a fact, reports on one page, shares and deletes", async () => {
  const cleo = await visit(server);
  const { page } = cleo;
  await cleo.signIn("cleo", "not the right passphrase");
  await page.getByRole("alert").waitFor();
  await cleo.expectAccessible();
  await cleo.signIn("cleo");
  await cleo.sees("Try an invented case");
  await cleo.expectAccessible();

  await cleo.ask(`Mrs Odalys Wrenfield, MRN 4471923. ${LUNG}`);
  const first = await cleo.card("Answered");
  await cleo.sees(/Removed .*name.*record number/);
  expect(await page.content()).not.toMatch(/Wrenfield|4471923/);
  await page.getByRole("link", { name: /^PT-\w+ · 67F, .*IV/ }).waitFor();
  expect(await first.textContent()).toMatch(/Confidence 0\.\d\d.*\d sources?.*Routed to Tier 1.*Passed: well formed/);

  const option = first
    .getByRole("listitem")
    .filter({ has: page.getByRole("heading", { name: /osimertinib/i }) })
    .first();
  await option
    .getByRole("button", { name: /^Open source/ })
    .first()
    .click();
  const evidence = page.getByRole("complementary", { name: "Evidence" });
  const concept = evidence.getByRole("button", { name: /^osimertinib$/i }).first();
  await concept.click();
  await cleo.sees(/Tagrisso/i, page.getByRole("region", { name: "Concept" }));
  const highlighted = await evidence.locator("mark").allTextContents();
  expect(highlighted.join("").length).toBeGreaterThan(30);
  for (const words of highlighted) expect(await option.textContent()).toContain(words.trim());
  await cleo.expectAccessible();
  await cleo.press("Close", evidence);

  await cleo.press("Not helpful");
  await page.getByLabel("What was missing?").fill("The dose.");
  await cleo.press("Save feedback");
  await page.getByRole("button", { name: "Not helpful", pressed: true }).waitFor();

  await cleo.follow("Report");
  await cleo.sees("Tumour board report");
  expect(await page.getByRole("article").textContent()).toMatch(
    /As asked.*ECOG 1, untreated.*osimertinib.*Checks.*No alert does not mean.*References.*\[E\d.*Sign-off/is,
  );
  expect(await printedPages(page)).toEqual([1, 1]);
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await cleo.press("Copy for the chart");
  await cleo.sees("Copied.");
  expect(await page.evaluate("navigator.clipboard.readText()")).toMatch(/osimertinib.*References/is);
  await cleo.expectAccessible();
  await cleo.follow("Back");

  await cleo.ask("She now has brain metastases. First line?");
  const facts = page.getByRole("list", { name: "Facts that were read" });
  await page.getByRole("article").nth(1).waitFor();
  expect(await facts.textContent()).toMatch(/EGFR positive.*brain/i);

  await cleo.press(/^EGFR positive/);
  await page.getByLabel("Biomarker").fill("ALK");
  await page.getByLabel("Variant or level").fill("");
  await cleo.expectAccessible();
  await cleo.press("Change");
  await cleo.press("ALK negative");
  await cleo.press("Remove");
  await cleo.ask("And second line?");
  await cleo.sees("Not sent: you changed a fact");
  await cleo.press("Ask again");
  await cleo.sees("Asked again, with corrected facts");
  expect(await cleo.composer.inputValue()).toBe("And second line?");
  await cleo.sees(/ALK: was negative, now positive/, first);
  const options = await page.getByRole("article").nth(2).getByRole("heading", { level: 4 }).allTextContents();
  expect(options.join()).toMatch(/alectinib|lorlatinib/i);
  expect(options.join()).not.toMatch(/osimertinib/i);

  await cleo.press("Share this thread");
  await page.getByLabel("Colleague’s account").fill("bo");
  await cleo.press("Share");
  await cleo.sees("Stop sharing");
  await cleo.press("Close");
  const bo = await signedIn("bo");
  await bo.follow(/from cleo/);
  await bo.sees("Asked again, with corrected facts");

  await cleo.press("Delete this thread");
  await cleo.press(/^Delete PT-/);
  await cleo.sees("None yet.");
  await bo.page.getByRole("article").first().waitFor({ state: "detached" });
  await cleo.press("Sign out");
  await cleo.sees("Sign in to OncoAgent");
});

it("holds a draft through a restart, and shows the asker a second user's approval as it arrives", async () => {
  const cleo = await signedIn("cleo");
  const draft = await hold(cleo, COLON);
  await cleo.sees("Not for use until a reviewer signs it off.", draft);
  expect(await draft.getByRole("link", { name: "Report" }).count()).toBe(0);
  expect(await draft.getByRole("button", { name: /Approve/ }).count()).toBe(0);
  await cleo.expectAccessible();
  await cleo.page.emulateMedia({ media: "print" });
  expect(await draft.innerText()).toMatch(/is not printed\.$/);
  await cleo.page.emulateMedia({ media: null });

  await server.stop();
  await cleo.sees("Reconnecting…");
  await server.start();

  const rafi = await signedIn("rafi");
  await rafi.card(DRAFT);
  await rafi.page.getByRole("complementary", { name: "Evidence" }).locator("mark").first().waitFor();
  await rafi.expectAccessible();
  await rafi.press("Approve and release");
  const released = await cleo.card("Signed off");
  await cleo.sees(/Approved by rafi/, released);
  await cleo.follow("Report");
  await cleo.sees(/Approved by rafi/, cleo.page.getByRole("article"));
  await rafi.follow("Review");
  await rafi.sees("Nothing waits for sign-off");
});

it("shows what a later turn corrected, asks for a confirmation, and says so on the report", async () => {
  const bo = await signedIn("bo");
  const { page } = bo;
  const draft = await hold(bo, LUNG);
  await page.getByLabel("Tier").selectOption("1");
  await bo.press(/^EGFR positive/);
  await page.getByLabel("Status").selectOption("negative");
  await bo.press("Change");
  await bo.press("Ask again");
  const change = "EGFR: was positive (exon 19 deletion), now negative";
  await bo.sees(change, draft);
  await bo.press("Approve…", draft);
  const dialog = page.getByRole("dialog");
  await bo.press("Approve and release", dialog);
  await bo.expectAccessible();
  await bo.card(DRAFT);
  await dialog.getByLabel("I have read what changed").check();
  await bo.press("Approve and release", dialog);
  await (await bo.card("Signed off")).getByRole("link", { name: "Report" }).click();
  await bo.sees("Tumour board report");
  await bo.sees(change, page.getByRole("article"));
  expect(await printedPages(page)).toEqual([1, 1]);
});

it("checks a reviewer's edit, and releases it redacted and marked as theirs", async () => {
  const bo = await signedIn("bo");
  await hold(bo, COLON);
  await bo.follow("Edit");
  const text = bo.page.getByRole("group", { name: "Option 1" }).getByLabel("Text");
  await text.fill("Give imatinib at 400 mg a day, which cures 99% of patients.");
  await bo.press("Check and release");
  await bo.sees("The checks refused this edit");
  await bo.expectAccessible();

  await text.fill("Adjuvant FOLFOX is an option for resected stage III colon cancer.");
  await bo.follow("Read in the library");
  await bo.sees("All documents");
  await bo.page.goBack();
  expect(await text.inputValue()).toMatch(/^Adjuvant FOLFOX is an option/);
  const concept = bo.page.getByRole("region", { name: "Concept" });
  await bo.page
    .getByRole("region", { name: /^Source E/ })
    .getByRole("button")
    .first()
    .click();
  await concept.waitFor();
  await bo.page.keyboard.press("Escape");
  await concept.waitFor({ state: "detached" });
  await bo.page.getByLabel("Comment for the asker").fill("Agreed with Dr Ottoline Marchbanks.");
  await bo.press("Check and release");
  const released = await bo.card("Signed off");
  expect(await released.textContent()).toMatch(/Edited by the reviewer, bo.*Agreed with .*\[NAME.*Reviewer’s words/);
  expect(await released.textContent()).not.toContain("Marchbanks");
});

it("can be used by keyboard alone, from signing in to rejecting a draft", async () => {
  const bo = await visit(server);
  const { page } = bo;
  const button = (name: string | RegExp) => page.getByRole("button", { name }).first();
  await page.getByLabel("Name").waitFor();
  await page.keyboard.type("bo");
  await page.keyboard.press("Tab");
  await page.keyboard.type(`${PASSWORD}\n`);
  await bo.enterByKeyboard(button(/held for sign-off/));
  await page.keyboard.press("Enter");
  const draft = await bo.card(DRAFT);
  const drafted = await draft.getByRole("heading", { level: 4 }).first().textContent();

  await bo.enterByKeyboard(button(/^Open source/));
  const evidence = page.getByRole("complementary", { name: "Evidence" });
  await expect.poll(() => hasFocus(evidence), { timeout: 20_000 }).toBe(true);
  await page.keyboard.press("Escape");
  await evidence.waitFor({ state: "detached" });
  expect(await hasFocus(button(/^Open source/))).toBe(true);

  await bo.enterByKeyboard(button("Reject"));
  await page.keyboard.type("She is too frail for this.");
  await bo.enterByKeyboard(button("Reject the draft"));
  const rejected = await bo.card("Rejected");
  await bo.sees("She is too frail for this.", rejected);
  expect(await rejected.textContent()).not.toContain(drafted);
  await bo.sees(/Rejected by bo/, page.getByRole("status"));
});

it("works on a phone, where a signer releases a draft in the conversation, and a refusal says why", async () => {
  const bo = await signedIn("bo", PHONE);
  await hold(bo, COLON);
  await bo.expectAccessible();
  await bo.press("Approve and release");
  await (await bo.card("Signed off"))
    .getByRole("button", { name: /^Open source/ })
    .first()
    .tap();
  await bo.page.getByRole("dialog", { name: "Evidence" }).locator("mark").first().waitFor();
  await bo.expectAccessible();
  await bo.press("Close");
  await bo.press("Patients");
  await bo.follow("New consultation");
  await bo.page.getByLabel("Tier").selectOption("");
  await bo.ask(`How do I bake sourdough bread?${"\nWith rye.".repeat(8)}`);
  await bo.press("Show the whole text");
  await bo.sees("This is outside what OncoAgent answers", await bo.card("Declined"));
  await bo.expectAccessible();
});

it("lets an admin keep accounts and tokens, and verify the audit record", async () => {
  const ada = await signedIn("ada");
  const { page } = ada;
  await ada.follow("Settings");
  await ada.press("New account");
  await page.getByLabel("Name").fill("nuno");
  await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await ada.press("Add");
  const nuno = await signedIn("nuno");
  await ada.press("Change nuno");
  await page.getByLabel("Disabled").check();
  await ada.press("Save");
  await nuno.sees("Your sign-in has ended");

  await ada.press("New token");
  await page.getByLabel("What it is for").fill("metrics");
  await ada.press("Create");
  const secret = await page.getByRole("textbox", { name: "Your token" }).inputValue();
  const program = (await Client.of(server)).with({ authorization: `Bearer ${secret}` });
  expect(await program.outcome("GET /metrics")).toBe("200");
  await ada.press("Close");
  await ada.press("Show the latest");
  await ada.sees("None yet.");
  await ada.press("Verify the chain");
  await ada.sees("The chain is whole");
  await ada.expectAccessible();
  await ada.press("Revoke metrics");
  await ada.press("Revoke");
  await page.getByRole("region", { name: "Your tokens" }).waitFor({ state: "detached" });
  expect(await program.outcome("GET /metrics")).toMatch(/^401/);
  await ada.go("/review");
  await ada.sees("No such page");
  await ada.expectAccessible();
});

// It comes last, since a real document takes the sample library's place.
it("adds a dropped document, searches and removes it, and shows markup in it and in a case as text", async () => {
  const ada = await signedIn("ada");
  const { page } = ada;
  const sentence = `Cisplatin plus gemcitabine is the standard of care for stage II bladder cancer ${MARKUP}.`;
  const text = `Bladder Cancer Treatment\n\n${sentence}\n`;
  await ada.drop({ "bladder.txt": text, "scan.png": new Uint8Array(64) });
  const uploads = page.getByRole("region", { name: "Add documents" });
  await ada.sees(/^Added$/, uploads.getByRole("listitem").filter({ hasText: "bladder.txt" }));
  await ada.sees(/scan\.png/, uploads);
  await ada.sees(/sample documents no longer answer/);
  await page.getByRole("searchbox").fill("cisplatin for bladder cancer");
  await ada.press("Search");
  const found = page.getByRole("region", { name: "Passages" });
  await ada.sees(MARKUP, found);
  await ada.expectAccessible();
  await found.getByRole("link").first().click();
  await page.getByRole("heading", { level: 1, name: /bladder/i }).waitFor();
  await ada.sees(MARKUP);
  await ada.expectAccessible();

  const cleo = await signedIn("cleo");
  await cleo.ask(`66M, stage II bladder cancer, untreated. ${MARKUP} Which treatment?`);
  await cleo.page
    .getByRole("article")
    .getByRole("button", { name: /^Open source/ })
    .first()
    .click();
  await cleo.sees("<b>bold</b> Which treatment?");
  await cleo.sees(MARKUP, cleo.page.getByRole("complementary", { name: "Evidence" }));
  for (const { page: shown } of [ada, cleo]) expect(await shown.locator("b, img[src=x]").count()).toBe(0);

  await ada.follow("All documents");
  await ada.press("Remove bladder");
  await ada.press("Remove");
  await page.getByRole("link", { name: "bladder", exact: true }).waitFor({ state: "detached" });
});
