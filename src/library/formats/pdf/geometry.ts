/** In points, from the top left corner. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** As PDF writes it: x′ = ax + cy + e, and y′ = bx + dy + f. */
export type Matrix = readonly [a: number, b: number, c: number, d: number, e: number, f: number];

export const widthOf = (box: Box): number => box.right - box.left;
export const heightOf = (box: Box): number => box.bottom - box.top;
export const middleX = (box: Box): number => (box.left + box.right) / 2;
export const middleY = (box: Box): number => (box.top + box.bottom) / 2;

/** The width that two boxes share. It is negative by the gap between them. */
export const sharedWidth = (a: Box, b: Box): number => Math.min(a.right, b.right) - Math.max(a.left, b.left);
export const sharedHeight = (a: Box, b: Box): number => Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);

export function isNear(a: Box, b: Box, gap: number): boolean {
  return sharedHeight(a, b) >= -gap && sharedWidth(a, b) >= -gap;
}

export function holdsMiddle(outer: Box, inner: Box): boolean {
  const [x, y] = [middleX(inner), middleY(inner)];
  return x >= outer.left && x <= outer.right && y >= outer.top && y <= outer.bottom;
}

export function around(boxes: readonly Box[]): Box {
  const all = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const box of boxes) stretch(all, box);
  return all;
}

export function stretch(box: Box, over: Box): void {
  box.left = Math.min(box.left, over.left);
  box.top = Math.min(box.top, over.top);
  box.right = Math.max(box.right, over.right);
  box.bottom = Math.max(box.bottom, over.bottom);
}

/** First `inner`, then `outer`. */
export function combined([a, b, c, d, e, f]: Matrix, [g, h, i, j, k, l]: Matrix): Matrix {
  return [a * g + b * i, a * h + b * j, c * g + d * i, c * h + d * j, e * g + f * i + k, e * h + f * j + l];
}

export function moved({ left, top, right, bottom }: Box, [a, b, c, d, e, f]: Matrix): Box {
  return {
    left: Math.min(a * left, a * right) + Math.min(c * top, c * bottom) + e,
    top: Math.min(b * left, b * right) + Math.min(d * top, d * bottom) + f,
    right: Math.max(a * left, a * right) + Math.max(c * top, c * bottom) + e,
    bottom: Math.max(b * left, b * right) + Math.max(d * top, d * bottom) + f,
  };
}

/** Groups boxes that lie within `gap` of a group's outline. */
export function clusters<Item extends Box>(items: readonly Item[], gap: number): (Box & { items: Item[] })[] {
  let groups: (Box & { items: Item[] })[] = [];
  for (const item of items.toSorted((a, b) => a.top - b.top)) {
    const [first, ...others] = groups.filter((group) => isNear(group, item, gap));
    if (!first) {
      groups.push({ ...around([item]), items: [item] });
      continue;
    }
    stretch(first, item);
    first.items.push(item);
    for (const other of others) {
      stretch(first, other);
      first.items = first.items.concat(other.items);
    }
    if (others.length > 0) groups = groups.filter((group) => !others.includes(group));
  }
  return groups;
}

/** Groups boxes that stand side by side, from the top down. */
export function strips<Item extends Box>(items: readonly Item[], overlap = 1): (Box & { items: Item[] })[] {
  const found: (Box & { items: Item[] })[] = [];
  for (const item of items.toSorted((a, b) => a.top - b.top)) {
    const last = found.at(-1);
    if (last && item.top < last.bottom - overlap) {
      last.items.push(item);
      stretch(last, item);
    } else found.push({ ...around([item]), items: [item] });
  }
  return found;
}

export function median(numbers: readonly number[]): number {
  return numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)] ?? 0;
}

export function sum<Item>(items: readonly Item[], amount: (item: Item) => number): number {
  return items.reduce((total, item) => total + amount(item), 0);
}

/** The value with the greatest weight in all. */
export function commonest<Item, Value>(
  items: readonly Item[],
  value: (item: Item) => Value,
  weight: (item: Item) => number = () => 1,
): Value | undefined {
  const totals = new Map<Value, number>();
  let [best, most]: [Value | undefined, number] = [undefined, -1];
  for (const item of items) {
    const key = value(item);
    const total = (totals.get(key) ?? 0) + weight(item);
    totals.set(key, total);
    if (total > most) [best, most] = [key, total];
  }
  return best;
}
