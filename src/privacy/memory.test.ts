import { expect, it } from "vitest";
import { redactorWithoutModel } from "../../test/support/redactors.js";
import type { ThreadMemory } from "../domain/case/redacted-text.js";

const withSecret = (byte: number) => redactorWithoutModel({ secret: () => Buffer.alloc(32, byte) });
const FIRST = "Mr. Orrin Thackleby, MRN 4471902. His wife is Mrs. Thackleby, and Dr. Vexley treats him.";

async function lastTurn(turns: string[]): Promise<string> {
  let memory: ThreadMemory | undefined;
  let text = "";
  // A new redactor for each turn, as in a new process.
  for (const turn of turns) ({ text, memory } = await withSecret(1).redact(turn, memory));
  return text;
}

it.each([
  ["vexley says orrin may start", "[NAME 3] says [NAME] may start"],
  ["Mrs. Thackleby asks for Mr. Thackleby", "Mrs. [NAME 2] asks for Mr. [NAME]"],
  ["Dr. Pell takes over from VEXLEY", "Dr. [NAME 4] takes over from [NAME 3]"],
  ["see 44-71902", "see [ID]"],
])("keeps one placeholder for one person in a later turn: %j", async (turn, expected) => {
  expect(await lastTurn([FIRST, "And second line?", turn])).toBe(expected);
});

it("holds no word, and gives two threads no hash in common", async () => {
  const [one, other] = [(await withSecret(1).redact(FIRST)).memory, (await withSecret(1).redact(FIRST)).memory];
  expect(JSON.stringify(one)).not.toMatch(/orrin|thackleby|vexley|4471902/i);
  expect(one.words.length).toBeGreaterThan(3);
  expect(one.words.filter(({ hash }) => other.words.some((word) => word.hash === hash))).toEqual([]);
});

it("is of no use without the secret, or in another thread", async () => {
  const { memory } = await withSecret(1).redact(FIRST);
  expect((await withSecret(2).redact("thackleby agrees", memory)).text).toBe("thackleby agrees");
  expect(await lastTurn(["thackleby agrees"])).toBe("thackleby agrees");
});
