import type { WeighedEquivalence } from "../../domain/stores/concept-store.js";
import { byPrecedence, systemOf } from "../codes.js";
import { nameKey } from "../name-keys.js";

interface Group {
  codes: string[];
  /** The systems of the codes that have names. */
  systems: Set<string>;
}

/**
 * Joins the codes that mean the same. Cross-references are looser than they claim, and followed blindly they chain a
 * subtype to its parent. So two named codes of one system never join, and a code that one file gives to several terms
 * joins only the term with its name. The surest equivalences go first.
 *
 * `core` holds the names of the core concepts by code. The first code of each group is its id.
 */
export function mergedGroups(
  equivalences: readonly WeighedEquivalence[],
  core: ReadonlyMap<string, string>,
): string[][] {
  const names = new Map<string, string[]>();
  const namesOf = (code: string, stored: string | null): string[] => {
    const keys = names.get(code) ?? [stored, core.get(code)].flatMap((name) => (name ? [nameKey(name)] : []));
    names.set(code, keys);
    return keys;
  };
  const weighed = equivalences.map(({ code, other, contested, codeName, otherName }) => {
    const others = namesOf(other, otherName);
    return { code, other, contested, agree: namesOf(code, codeName).some((key) => others.includes(key)) };
  });
  const trusted = weighed
    .filter(({ contested, agree }) => agree || !contested)
    .sort(
      (one, next) =>
        Number(next.agree) - Number(one.agree) ||
        Number(core.has(next.other)) - Number(core.has(one.other)) ||
        byPrecedence(one.other, next.other) ||
        byPrecedence(one.code, next.code),
    );

  const isNamed = (code: string) => Boolean(names.get(code)?.length);
  const groups = new Map<string, Group>();
  const groupOf = (code: string): Group =>
    groups.get(code) ?? { codes: [code], systems: new Set(isNamed(code) ? [systemOf(code)] : []) };
  for (const { code, other } of trusted) {
    const [kept, joining] = [groupOf(code), groupOf(other)];
    if (kept === joining || [...joining.systems].some((system) => kept.systems.has(system))) continue;
    kept.codes.push(...joining.codes);
    for (const system of joining.systems) kept.systems.add(system);
    for (const member of [code, ...joining.codes]) groups.set(member, kept);
  }
  return [...new Set(groups.values())].map(({ codes }) =>
    codes.sort((one, next) => Number(isNamed(next)) - Number(isNamed(one)) || byPrecedence(one, next)),
  );
}
