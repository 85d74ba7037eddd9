import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, vi } from "vitest";
import { openSite } from "../../src/app/site/site.js";
import type { Desk } from "../../src/app/types/desk.js";
import type { Site } from "../../src/app/types/site.js";
import type { Role } from "../../src/domain/access/access.js";
import type { ErrorCode } from "../../src/domain/errors.js";
import { Home } from "./home.js";

export const PASSWORD = "marble lantern oboe";

export async function openHome(settings: object): Promise<{ home: Home; site: Site; close(): Promise<void> }> {
  const home = new Home(mkdtempSync(join(tmpdir(), "oncoagent-site-")));
  home.configure(settings);
  const site = await openSite({ home: home.folder, user: "operator" });
  const close = async (): Promise<void> => {
    await site.close();
    rmSync(home.folder, { recursive: true, force: true });
  };
  return { home, site, close };
}

/** A second opening of a home, or a first, that lasts for one test. Any use of a model fails in it. */
export async function withoutModels(home: Home): Promise<Site> {
  vi.stubEnv("ONCOAGENT_OFFLINE", "1").stubEnv("ONCOAGENT_CACHE", new Home().folder);
  const site = await openSite({ home: home.folder, user: "operator" }).finally(() => vi.unstubAllEnvs());
  onTestFinished(() => site.close());
  return site;
}

/** Signs in as through an identity provider, which spares a test the cost of a password's hash. */
export async function deskOf(site: Site, name: string, ...roles: Role[]): Promise<Desk> {
  const { actor } = await site.signIns.withProvider({ issuer: "https://id.example", subject: name, name, roles });
  return site.as(actor);
}

export function fails(call: Promise<unknown>, code: ErrorCode): Promise<void> {
  return expect(call).rejects.toMatchObject({ code });
}

/** Moves the date on for the rest of the test. Timers keep running. */
export function pass(minutes: number): void {
  vi.setSystemTime(Date.now() + minutes * 60_000);
  onTestFinished(() => void vi.useRealTimers());
}

/**
 * A process that closes a file loses all its locks on it (sqlite.org/howtocorrupt.html, 2.2). So while this one has a
 * site open, another copies the files.
 */
export function bytesOf({ folder }: Home): string {
  const copy = new Home();
  execFileSync("cp", ["-R", `${folder}/.`, copy.folder]);
  return copy.bytes();
}
