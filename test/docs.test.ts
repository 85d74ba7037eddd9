import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Command } from "commander";
import MarkdownIt from "markdown-it";
import { describe, expect, it } from "vitest";
import { readSettings } from "../src/app/settings/settings.js";
import { createProgram } from "../src/cli/program.js";
import { temporaryFolder } from "./fixtures/models/folders.js";

const SOURCE_FOLDERS = ["src", "test", "bench", "deploy", "training", "resources", ".ci"];

/** `docs/tools.md#panels`, but not the end of another project's path. */
const PAGE_NAME = /(?<![\w/])docs\/[a-z/-]+\.md(?:#[a-z-]+)?/g;

/** `bench/speed.mjs` or `src/privacy/`, but not a pattern such as `resources/rules/fhir-*.yaml`. */
const REPOSITORY_PATH = /(?<=^|\s)(?:src|test|bench|resources|\.ci)\/[\w./-]*(?=$|\s)/g;

/** What follows the command, in `npx oncoagent ask` or `docker compose run --rm oncoagent doctor`, and not in `createdb oncoagent`. */
const CALL = /^(?:\$ )?(?:npx |docker compose run (?!.*--entrypoint).* )?oncoagent (.*)$/;

/** A quoted argument, or a comment. Neither holds a flag. */
const FREE_TEXT = /"[^"]*"|'[^']*'|#.*/g;

function filesUnder(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (entry.name === "node_modules" || entry.name.startsWith(".")) return [];
    return entry.isDirectory() ? filesUnder(join(folder, entry.name)) : [join(folder, entry.name)];
  });
}

const pages = ["README.md", ...filesUnder("docs").filter((path) => path.endsWith(".md"))];

function tokensOf(page: string) {
  const blocks = new MarkdownIt().parse(readFileSync(page, "utf8"), {});
  return blocks.flatMap((block) => [block, ...(block.children ?? [])]);
}

/** As GitHub makes them from the headings. */
function anchorsOf(page: string): string[] {
  const tokens = tokensOf(page);
  const headings = tokens.filter((_, index) => tokens[index - 1]?.type === "heading_open");
  return headings.map(({ content }) =>
    content
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

function leadsSomewhere(link: string, page = "README.md"): boolean {
  const [path, anchor] = link.split("#");
  const target = path ? join(dirname(page), path) : page;
  return existsSync(target) && (!anchor || anchorsOf(target).includes(anchor));
}

const program = createProgram();

function takes(command: Command, [word, ...rest]: string[]): boolean {
  if (command.commands.length > 0 && word && word !== "…" && !word.startsWith("-")) {
    const subcommand = command.commands.find((each) => each.name() === word);
    return subcommand !== undefined && takes(subcommand, rest);
  }
  const flags = ["--help", ...command.options.map(({ long }) => long)];
  return [word, ...rest].every((each) => !each?.startsWith("--") || flags.includes(each));
}

function isWrongCall(line: string): boolean {
  const call = CALL.exec(line.replace(FREE_TEXT, "").trim())?.[1];
  return call !== undefined && !takes(program, call.split(/\s+/));
}

describe("the checks themselves", () => {
  it.each([
    ['oncoagent ask --json "--not a flag" # --nor this', false],
    ["createdb --owner oncoagent oncoagent", false],
    ["oncoagent consult", true],
    ["$ npx oncoagent library ad FOLDER", true],
    ["oncoagent search --patient PT-7K2Q", true],
    ["docker compose run --rm oncoagent models fetch", true],
  ])("%s is wrong: %s", (line, wrong) => expect(isWrongCall(line)).toBe(wrong));

  it.each([
    ["#manual", true],
    ["#handbook", false],
    ["missing.md", false],
  ])("%s leads somewhere: %s", (link, found) => expect(leadsSomewhere(link)).toBe(found));
});

describe.each(pages)("%s", (page) => {
  const tokens = tokensOf(page);
  const code = tokens
    .filter(({ type }) => type === "fence" || type === "code_inline")
    .flatMap(({ content }) => content.split("\n"));

  it("links only to files and headings that exist", () => {
    const links = tokens.flatMap((token) => token.attrGet("href") ?? token.attrGet("src") ?? []).map(String);
    expect(links.filter((link) => !link.includes("://") && !leadsSomewhere(link, page))).toEqual([]);
  });

  it("names only commands and flags that exist", () => {
    expect(code.filter(isWrongCall)).toEqual([]);
  });

  it("names only scripts and source files that exist", () => {
    const paths = code.flatMap((line) => line.match(REPOSITORY_PATH) ?? []);
    expect(paths.filter((path) => !existsSync(path))).toEqual([]);
  });
});

it("accepts every example of settings.json", () => {
  const file = join(temporaryFolder(), "settings.json");
  const sections = Object.keys(readSettings(file));
  const examples = pages
    .flatMap(tokensOf)
    .filter(({ info, content }) => info === "json" && sections.some((key) => key in JSON.parse(content)));
  expect(examples).not.toEqual([]);
  for (const { content } of examples) {
    writeFileSync(file, content);
    expect(() => readSettings(file), content).not.toThrow();
  }
});

it("has every page that the source names", () => {
  const named = SOURCE_FOLDERS.flatMap(filesUnder).flatMap((path) =>
    (readFileSync(path, "utf8").match(PAGE_NAME) ?? []).map((link) => ({ path, link })),
  );
  expect(named).not.toEqual([]);
  expect(named.filter(({ link }) => !leadsSomewhere(link))).toEqual([]);
});
