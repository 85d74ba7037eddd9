import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Locator, Page } from "playwright-core";
import { expect, it, vi } from "vitest";
import type { AuditEntry } from "../../src/domain/access/audit.js";
import { PAGE, pdf, text } from "../fixtures/library/pdf.js";
import { temporaryFolder } from "../fixtures/models/folders.js";
import { hasFocus, PHONE, type Visitor, visits } from "../support/browser.js";
import { colonPdf } from "../support/documents.js";
import { useEndpoint } from "../support/embedding-endpoint.js";
import { Home } from "../support/home.js";
import { COLON } from "../support/invented-patients.js";
import { ANAL_PATH, civicTable, inventedPages, label, startMirror } from "../support/mirror.js";
import { startServer } from "../support/server.js";
import { Client } from "../support/server-client.js";

const DISSENT = `---
date: 2024-06-01
---

# Southern colon cancer pathway

## Stage III colon cancer

Adjuvant CAPOX is not recommended for patients with resected stage III colon cancer.
`;

const visit = visits();

async function openCitation(visitor: Visitor): Promise<void> {
  const option = (await visitor.card("Answered")).getByRole("listitem").filter({ hasText: "FOLFOX" }).first();
  await option
    .getByRole("button", { name: /^Open source/ })
    .first()
    .click();
}

/** The third page is drawn, with only the advice highlighted, where the file has it and where the user can see it. */
async function expectAdviceHighlighted(page: Page, evidence: Locator): Promise<void> {
  const picture = evidence.getByRole("img", { name: /^Page 3 of Colon.*Highlighted: Adjuvant FOLFOX is the standard/ });
  await picture.waitFor();
  expect(await picture.getAttribute("alt")).not.toContain("Tuesdays");
  const { y: top = 0, height = 0 } = (await picture.boundingBox()) ?? {};
  const { y = 0, x = -1 } = (await evidence.locator("mark").first().boundingBox()) ?? {};
  expect(((y - top) / height) * PAGE.height).toSatisfy((points) => points > 485 && points < 500);
  const panel = await evidence.getByRole("region", { name: /^Page of source/ }).boundingBox();
  expect(x).toBeGreaterThanOrEqual(panel?.x ?? Infinity);
  expect(y).toSatisfy((at) => at > (panel?.y ?? Infinity) && at < (page.viewportSize()?.height ?? 0));
}

it("takes a dropped PDF, opens its citation on the right page, and still does once it is replaced and withdrawn", async () => {
  const server = await startServer(new Home());
  const user = await visit(server);
  const { page } = user;
  await user.follow("Library");
  await user.drop({
    "colon.pdf": colonPdf(),
    "locked.pdf": pdf([[text(60, 90, "Sealed")]], { locked: true }),
    "velotinib.xml": label("velotinib"),
    "evidence.tsv": civicTable("evidence", 1),
    "slides.pptx": "slides",
  });
  const uploads = page.getByRole("region", { name: "Add documents" });
  const row = (name: string) => uploads.getByRole("listitem").filter({ hasText: name });
  await user.sees(/slides\.pptx: only PDF, Word/, uploads.getByRole("alert"));
  await user.sees(/^Page 4 has no text/, row("colon.pdf"));
  await user.sees(/password|encrypted/i, row("locked.pdf"));
  for (const name of ["velotinib.xml", "evidence.tsv"]) await user.sees(/^Added$/, row(name));
  await user.expectAccessible();

  await user.follow("Consult");
  await user.ask(COLON);
  const answer = await user.card("Answered");
  await user.sees(/^category 2A$/, answer);
  await user.sees(/^Page 3$/, answer);
  const thread = new URL(page.url()).pathname;
  await openCitation(user);
  const evidence = page.getByRole("complementary", { name: "Evidence" });
  await expectAdviceHighlighted(page, evidence);
  await user.sees("Page 3 of 4", evidence);
  await user.expectAccessible();
  const next = evidence.getByRole("button", { name: "Next page" });
  await user.enterByKeyboard(next);
  await evidence.getByRole("img", { name: /^Page 4 of/ }).waitFor();
  await page.keyboard.press("Enter");
  await user.sees("Page 4 of 4", evidence);
  expect([await hasFocus(next), await evidence.locator("mark").count()]).toEqual([true, 0]);
  await user.enterByKeyboard(evidence.getByRole("button", { name: "Back to the cited lines" }));
  await expectAdviceHighlighted(page, evidence);
  await user.press("Text");
  // The highlight is cut into pieces when the passage's concepts arrive.
  const highlighted = async () => (await evidence.locator("mark").allTextContents()).join("");
  await expect.poll(highlighted, { timeout: 30_000 }).toMatch(/^Adjuvant FOLFOX is the standard/);

  await user.follow("Library");
  await user.drop({ "colon.pdf": colonPdf("CAPOX") });
  await user.sees(/^Updated$/, uploads);
  await user.sees("1 past consultation cited text that has since changed");
  await user.follow(/^Colon Cancer Treatment at/);
  await user.sees("Superseded", page.getByRole("region", { name: "Versions" }));
  await user.press("Edit details");
  await page.getByLabel("Licence note").fill("For <b>this</b> hospital");
  await page.getByLabel("Authority").fill("0.95");
  await page.getByLabel("Date").fill("last May");
  await user.press("Save");
  await user.sees("The date must be a real one");
  await user.expectAccessible();
  await page.getByLabel("Date").fill("2012-05");
  await user.press("Save");
  await user.sees("Over 5 years old");
  expect(await page.locator("dl").textContent()).toMatch(
    /Example HospitalDate2012-05Set here.*0\.95Set here.*<b>this<\/b>/,
  );
  await user.press("Withdraw…");
  await user.press("Withdraw");
  await user.sees("No new answer draws on this version.");
  await user.expectAccessible();

  const phone = await visit(server, PHONE);
  await phone.go(thread);
  await openCitation(phone);
  const sheet = phone.page.getByRole("dialog", { name: "Evidence" });
  await expectAdviceHighlighted(phone.page, sheet);
  await phone.sees(/since\. Shown as it was cited/, sheet);
  await phone.expectAccessible();
  await phone.go("/library");
  await phone.sees("Withdrawn", phone.page.getByRole("table", { name: "Documents out of use" }));
  await phone.expectAccessible();

  await user.press("Restore…");
  await user.press("Restore");
  await user.sees("In use", page.getByRole("region", { name: "Versions" }));
  await user.follow("All documents");
  await user.drop({ "pathway.md": DISSENT });
  await user.sees(/^Added$/, row("pathway.md"));
  await user.follow("Consult");
  await user.ask(COLON);
  const draft = await user.card("Draft, not released");
  await user.sees(/is over 5 years old/, draft);
  await user.sees(/^Two sources disagree/, draft);
  const side = (words: string) => draft.getByRole("listitem").filter({ hasText: words });
  await user.sees(/Example Hospital · 2012-05 · page 3$/, side("is the standard treatment"));
  await user.sees("Southern colon cancer pathway · 2024-06-01", side("is not recommended"));
});

it("fetches NCI's summaries from the operator's mirror, through a reload, a cancellation and a failed page", async () => {
  const pages = inventedPages();
  const anal = pages.get(ANAL_PATH) ?? "";
  const mirror = await startMirror(pages.set(ANAL_PATH, () => "never answered"));
  const server = await startServer(new Home(), { env: { ONCOAGENT_FETCH_BASE_URL: mirror.address } });
  const admin = await (await Client.of(server)).addAccount("ada", "admin", "clinician");
  const colleague = await admin.addAccount("ida", "admin");
  expect(await admin.outcome("POST /api/v1/library/fetch", { baseUrl: mirror.address })).toBe("400 invalid_argument");
  const ada = await visit(server);
  const { page } = ada;
  await ada.signIn("ada");
  await ada.follow("Get the real library");
  await ada.sees(`downloads them from ${mirror.address}`);
  expect(mirror.requests).toEqual([]);

  await ada.press("Fetch the NCI library");
  await expect.poll(() => mirror.requests.map(({ path }) => path), { timeout: 90_000 }).toContain(ANAL_PATH);
  expect(await colleague.outcome("POST /api/v1/library/fetch")).toBe("409 already_fetching");
  await page.reload();
  await page.getByRole("progressbar", { name: "Fetching NCI’s summaries" }).waitFor();
  await ada.sees(/^\d+%$/);
  await ada.expectAccessible();
  await ada.press("Cancel the fetch");
  await ada.sees("The fetch was cancelled");

  pages.delete(ANAL_PATH);
  await ada.press("Fetch the NCI library");
  await ada.sees("The fetch is incomplete");
  await ada.sees(/anal-treatment-pdq \(failed\).*404/);
  await ada.sees(/^Colon Cancer Treatment/, page.getByRole("table", { name: "Documents in use" }));
  await ada.expectAccessible();
  pages.set(ANAL_PATH, anal);
  await ada.press("Check NCI for updates");
  await ada.sees(/The fetch is complete.*1 added, 2 unchanged/);

  const entries = await admin.succeed<AuditEntry[]>("GET /api/v1/audit");
  expect(entries.filter(({ action }) => action === "fetch.ended").reverse()).toMatchObject([
    { actor: "ada", detail: { code: "cancelled" } },
    { detail: { complete: false, added: 2, failed: 1 } },
    { detail: { complete: true } },
  ]);
});

it("says that an addition was cut short, until it is finished", async () => {
  const home = new Home();
  let stalling = true;
  const endpoint = await useEndpoint(home, (body) => stalling && body.includes("CAPOX"));
  const folder = temporaryFolder();
  writeFileSync(join(folder, "southern.md"), DISSENT);
  writeFileSync(join(folder, "colon.pdf"), colonPdf());
  const adding = home.startInBackground(["library", "add", folder]);
  await vi.waitFor(() => expect(JSON.stringify(endpoint.requests)).toContain("CAPOX"), 120_000);
  adding.child.kill("SIGKILL");
  await adding.finished;
  stalling = false;

  const user = await visit(await startServer(home));
  const notice = user.page.getByText("An addition to the library is unfinished");
  await notice.waitFor();
  await user.follow("Library");
  await user.sees("Answers draw on nothing else");
  await notice.waitFor();
  await home.succeed(["library", "reindex"]);
  await notice.waitFor({ state: "detached" });
});
