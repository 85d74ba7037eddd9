import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, beforeEach, expect, it } from "vitest";
import type { HeldCase } from "../../src/app/types/views.js";
import { resourcePath } from "../../src/domain/resources.js";
import { neutralPolicy, readPolicy } from "../../src/fusion/policy.js";
import { openSqliteHome } from "../../src/storage/sqlite/open.js";
import { hasChromium, hasFocus, PHONE, printedPages, visits } from "../support/browser.js";
import { Home } from "../support/home.js";
import { COLON } from "../support/invented-patients.js";
import { Server } from "../support/server.js";
import { Client } from "../support/server-client.js";

const FEBRILE = "Temp 38.9 C, ANC 0.3.";
const EMERGENCY = /^EMERGENCY: .*neutropenia/i;
const DRAFT = "Draft, not released";

const visit = visits();
let server: Server;
let client: Client;

const finding =
  (...findings: object[]) =>
  (response: ServerResponse) =>
    response.end(JSON.stringify({ findings, unknown: [], updated: new Date().toISOString().slice(0, 10) }));
let answerAsPharmacy: (response: ServerResponse) => unknown;
const pharmacy = createServer((_, response) => answerAsPharmacy(response));

beforeAll(async () => {
  if (!hasChromium) return;
  await once(pharmacy.listen(0, "127.0.0.1"), "listening");
  const endpoint = `http://127.0.0.1:${(pharmacy.address() as AddressInfo).port}`;
  const home = new Home(mkdtempSync(join(tmpdir(), "oncoagent-browser-")));
  home.configure({ tools: { http: [{ name: "pharmacy", endpoint, returns: "findings", timeoutSeconds: 60 }] } });
  server = await new Server(home).start();
  client = await Client.of(server);
});
beforeEach(() => {
  answerAsPharmacy = finding();
});
afterAll(async () => {
  if (!server) return;
  pharmacy.close();
  await server.stop("SIGKILL");
  rmSync(server.home.folder, { recursive: true, force: true });
});

it("shows an emergency before the answer, findings on their options, and both first in the queue", async () => {
  await client.succeed("POST /api/v1/consultations", { text: COLON, tier: 2 });
  const user = await visit(server);
  const { page } = user;
  const banner = page.getByRole("alert").getByText(EMERGENCY);
  const waiting: ServerResponse[] = [];
  answerAsPharmacy = (response) => waiting.push(response);
  await user.ask(`${FEBRILE} Takes Coumadin and Zorblax 5 mg daily. 154 lb, 170 cm, creatinine 1.1 mg/dL. ${COLON}`);
  await banner.waitFor();
  await user.press("Cancel");
  await user.sees("Act on it first");
  await page.keyboard.press("Escape");
  expect(await page.getByRole("article").count()).toBe(0);

  answerAsPharmacy = finding();
  waiting.forEach(answerAsPharmacy);
  const card = await user.card(DRAFT);
  await user.sees(/Unknown risk: Zorblax.* was not checked/, card);
  await user.sees("1.82 m²", card);
  await user.sees("“154 lb”", card);
  const option = card.getByRole("listitem").filter({ has: page.getByRole("heading", { name: /CAPOX|capecitabine/i }) });
  await user.sees("Major: Capecitabine and warfarin", option);
  await card.getByText("The critic’s verdicts").scrollIntoViewIfNeeded();
  expect((await banner.boundingBox())?.y).toBeGreaterThan(0);
  await user.expectAccessible();

  const held = await client.succeed<HeldCase[]>("GET /api/v1/reviews");
  expect(held.map(({ severity }) => severity)).toEqual([null, "emergency"]);
  await user.follow(/^Review/);
  await page.waitForURL(`**/review/${held[1]?.id}`);
  await banner.waitFor();
  expect(await page.getByRole("complementary", { name: "Queue" }).getByRole("link").allTextContents()).toEqual([
    expect.stringMatching(/^Emergency/),
    expect.stringMatching(/^PT-/),
  ]);
  await user.press("Approve and release");
  await user.follow("Report");
  await user.sees("Responsible clinician");
  expect(await page.getByRole("article").textContent()).toMatch(
    /EMERGENCY.*Major: Capecitabine and warfarin.*As asked.*1\.82 m².*154 lb/,
  );
  expect(await printedPages(page)).toEqual([1, 1]);
});

it("lets a reviewer release an edit that brings a major finding, once the comment names it", async () => {
  const { id } = await client.succeed<{ id: string }>("POST /api/v1/consultations", { text: COLON, tier: 2 });
  const user = await visit(server);
  await user.go(`/review/${id}/edit`);
  answerAsPharmacy = finding({ drugs: ["oxaliplatin"], severity: "major", text: "Out of stock." });
  await user.page.getByRole("button", { name: "Leave out" }).last().click();
  await user.press("Check and release");
  await user.sees(/Out of stock.*write "Oxaliplatin" in the comment/, user.page.getByRole("alert"));
  await user.page.getByLabel("Comment for the asker").fill("Oxaliplatin arrives tomorrow.");
  await user.press("Check and release");
  await user.sees("Major: Oxaliplatin", await user.card("Signed off"));
});

it("keeps the emergency and the calculation of a declined case, on a phone", async () => {
  const user = await visit(server, PHONE);
  await user.ask(`61F, thymoma. ${FEBRILE} 70 kg, 165 cm. What is her BSA, and which treatment?`);
  await user.sees("1.79 m²", await user.card("Declined"));
  await user.page.getByText(EMERGENCY).click();
  await user.sees(EMERGENCY, user.page.getByRole("alert"));
  await user.expectAccessible();
});

it("calculates from a form by keyboard, with each error beside its field, and assumes nothing", async () => {
  const user = await visit(server, PHONE);
  const { page } = user;
  const weight = page.getByRole("textbox", { name: "Weight" });
  const result = page.getByRole("main").getByRole("status");
  const calculateWith = async (typed: string) => {
    await weight.fill(typed);
    await page.keyboard.press("Enter");
  };
  await user.go("/tools/form/bsa");
  await calculateWith("heavy");
  await user.sees(/^Must be one number/);
  expect(await weight.getAttribute("aria-invalid")).toBe("true");
  await calculateWith("154");
  await user.sees("Needed.");
  await expect.poll(() => hasFocus(page.getByRole("textbox", { name: "Height" }))).toBe(true);
  await page.keyboard.type("170");
  await calculateWith("1540");
  await user.sees(/^Outside .* kg\. Check/);
  await user.expectAccessible();
  await page.getByLabel("Unit of Weight").selectOption("lb");
  await calculateWith("154");
  await user.sees("1.82 m²", result);
  await weight.fill("70 kg");
  expect(await result.textContent()).not.toContain("1.82");
  await user.enterByKeyboard(page.getByRole("button", { name: "Calculate" }));
  await user.sees("70 kg", result);

  await user.press("Tools");
  await user.follow(/CURB-65/);
  await page.getByRole("textbox", { name: "Age" }).fill("70");
  expect(await page.getByRole("radio", { checked: true }).count()).toBe(0);
  await page
    .getByRole("group", { name: /confusion/i })
    .getByLabel("Yes")
    .check();
  await user.press("Calculate");
  await user.sees("At least 2 points", result);
  await user.sees("Not given, and could change it", result);
  await user.expectAccessible();
});

it("checks a pasted text, and shows a failing check as that, in the page and in the metrics", async () => {
  const user = await visit(server);
  const { page } = user;
  const asked = new Promise<ServerResponse>((resolve) => {
    answerAsPharmacy = resolve;
  });
  await user.follow("Tools");
  await page.getByRole("textbox").fill(`${FEBRILE} Takes Coumadin and omeprazole. Can I give capecitabine?`);
  await user.press("Check");
  await user.sees(EMERGENCY, page.getByRole("alert"));
  await user.sees("still being checked");
  (await asked).writeHead(500).end();
  await user.sees(/^Major: (Capecitabine and warfarin|Warfarin and capecitabine)/);
  await user.sees("Unknown risk: Not checked: pharmacy");
  await user.expectAccessible();

  await user.follow(/^Health 1 failing/);
  await user.sees("Failing", page.getByRole("row", { name: /^pharmacy/ }));
  await user.expectAccessible();
  expect(await client.succeed("GET /metrics")).toMatch(/tool_success_ratio{tool="pharmacy",status="failing"} 0/);

  answerAsPharmacy = (response) => response.end("<html>Sign in</html>");
  await user.follow("Consult");
  await user.ask(COLON);
  await user.sees("Unknown risk: Not checked: pharmacy", await user.card(DRAFT));
});

it("shows each answer and weight of a panel, in a consultation and from its form, or that it cannot tell", async () => {
  const user = await visit(server, PHONE);
  const { page } = user;
  await user.ask(
    "64M, lung cancer. Fever 39 C, cough, purulent sputum and rigors. X-ray: lobar consolidation. Pneumonia?",
  );
  await user.sees("Simulation only", page.getByRole("article"));
  await user.sees(/^Weight [01]\.\d\d$/, page.getByRole("article"));
  await user.expectAccessible();

  await user.go("/tools/form/pneumonia");
  const imaging = page.getByLabel(/^Imaging model/);
  await imaging.fill("bacterial 0.25, viral 0.25, atypical 0.25, none 0.25");
  await user.press("Calculate");
  await user.sees(/^Cannot tell$/);
  await page.getByRole("group", { name: "Purulent sputum" }).getByLabel("Yes").check();
  await imaging.fill("bacterial 0.94, viral 0.02, atypical 0.02, none 0.02");
  await user.press("Calculate");
  await user.sees("Likeliest class: bacterial");
});

/** A group whose first tool lost its weight, with a candidate in shadow. */
async function setAsideAndPropose(): Promise<{ fading: string; candidate: string }> {
  const policy = readPolicy(resourcePath("policies/pneumonia.json"));
  const [fading = "", other = ""] = policy.tools.map(({ name }) => name);
  const stores = openSqliteHome(server.home.folder);
  for (let step = 40; step > 0; step--)
    await stores.trust.add("pneumonia", { [fading]: step / 50, [other]: 1 - step / 50 }, null);
  const text = `The weight of ${fading} has collapsed.`;
  const alert = {
    at: new Date().toISOString(),
    policy: policy.version,
    kind: "collapsed" as const,
    tool: fading,
    text,
  };
  await stores.trust.putState("pneumonia", {
    promoted: [],
    candidate: null,
    changes: [],
    setAside: text,
    alerts: [alert],
  });
  await stores.close();
  const candidate = neutralPolicy(policy);
  const file = join(server.home.folder, "candidate.json");
  writeFileSync(file, JSON.stringify(candidate));
  await server.home.succeed(["fusion", "propose", "pneumonia", file]);
  return { fading, candidate: candidate.version };
}

it("tells an admin of the monitor's alert on any page, charts the weights, and resumes, promotes and rolls back", async () => {
  const { fading, candidate } = await setAsideAndPropose();
  expect(await client.succeed("GET /metrics")).toContain('policy_set_aside{group="pneumonia"} 1');
  const user = await visit(server, PHONE);
  const { page } = user;
  const dialog = page.getByRole("dialog");
  const inForce = page.locator("section", { has: page.getByRole("heading", { name: "Policy in force" }) });
  const confirm = async (change: string) => {
    await user.enterByKeyboard(page.getByRole("button", { name: `${change}…` }));
    await user.press(change, dialog);
  };
  await user.follow("See why");
  await user.sees("has collapsed", inForce);
  await page.getByRole("img", { name: /^Weight: from .* to 0\.02, lowest 0\.02/ }).waitFor();
  await page.getByText(`Figures of ${fading}`).click();
  await user.sees("0.80", page.getByRole("region", { name: `Weight of ${fading}` }));

  await user.expectAccessible();

  await confirm("Resume");
  await page.getByRole("link", { name: "See why" }).waitFor({ state: "detached" });
  await confirm("Train a candidate");
  await user.sees(/Learning needs \d+ consultations/, dialog);
  await page.keyboard.press("Escape");
  await confirm("Promote");
  await dialog.getByLabel("Promote it against its record").check();
  await user.press("Promote", dialog);
  await user.sees(candidate, inForce);
  await confirm("Roll back");
  await user.sees("Simulation only", inForce);
  await user.sees("Promoted the candidate, against its record.");
});
