/** What the YAML and JSON readers share: building plain data from a syntax tree, and finding a path's place in it. */
import type { Json } from '../../../engine/base/json.ts';
import { formatPath, type Path, type Position, type Problem } from '../problems.ts';
import { Budget, type Parsed } from './plain.ts';

export interface Member<N> {
  readonly key: string;
  readonly offset: number;
  readonly node: N;
}

export type Contents<N> =
  /** `start` is where it is written. */
  | { readonly scalar: unknown; readonly start?: number }
  | { readonly items: readonly Omit<Member<N>, 'key'>[] }
  | { readonly members: readonly Member<N>[] };

export function positionFinder(text: string): (offset: number) => Position {
  let starts: number[] | undefined;
  return (offset) => {
    starts ??= [0, ...Array.from(text.matchAll(/\n/g), (match) => match.index + 1)];
    let [low, high] = [0, starts.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (starts[middle] <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: offset - starts[low] + 1 };
  };
}

const ESCAPE_LENGTHS: Readonly<Record<string, number>> = { x: 4, u: 6, U: 10 };

/** Where a character of a value is in the text that it is written as, which may be quoted, escaped, indented or folded. */
function offsetWithin(text: string, start: number, value: string, offset: number): number {
  const quote = text[start] === '"' || text[start] === "'" ? text[start] : '';
  let at = text[start] === '|' || text[start] === '>' ? text.indexOf('\n', start) : start + quote.length;
  const skipSpace = (): void => {
    const space = quote === '"' ? /(\s|\\[ntr \r\n])*/y : /\s*/y;
    space.lastIndex = at;
    at += space.exec(text)?.[0].length ?? 0;
  };
  for (const character of value.slice(0, offset).replace(/\s/g, '').split('')) {
    skipSpace();
    // One \U stands for both halves of a surrogate pair.
    if (quote === '"' && text.startsWith('\\U', at) && /[\ud800-\udbff]/.test(character)) continue;
    if (quote === '"' && text[at] === '\\') at += ESCAPE_LENGTHS[text[at + 1]] ?? 2;
    else at += character === "'" && quote === "'" ? 2 : 1;
  }
  if (value.slice(offset).trim() !== '') skipSpace();
  return at;
}

export function fromTree<N>(text: string, root: N, open: (node: N) => Contents<N>): Parsed {
  const positionOf = positionFinder(text);
  const problems: Omit<Problem, 'file'>[] = [];
  const budget = new Budget();
  const offsets = new Map<unknown, Map<Path[0], number>>();

  /** By the offset of a key or an item: that of its value. */
  const starts = new Map<number, number | undefined>();

  const build = (node: N, path: Path, offset: number): Json => {
    budget.spend(path.length);
    const contents = open(node);
    if ('scalar' in contents) {
      const { scalar } = contents;
      if (typeof scalar === 'string') starts.set(offset, contents.start);
      // A number that is not finite goes on as text, to be refused with the field's own expectation.
      if (typeof scalar === 'number') return Number.isFinite(scalar) ? scalar + 0 : String(scalar);
      if (scalar === null || typeof scalar === 'string' || typeof scalar === 'boolean') return scalar;
      problems.push({
        ...positionOf(offset),
        field: formatPath(path),
        message: 'expected text, a number, true or false',
      });
      return null;
    }
    const children = 'items' in contents ? contents.items.map((item, key) => ({ ...item, key })) : contents.members;
    const places = new Map<Path[0], number>();
    const entries = children.map((child) => {
      const first = places.get(child.key);
      const inner = [...path, child.key];
      if (first !== undefined || child.key === '__proto__') {
        const message =
          first === undefined
            ? 'this name is not allowed'
            : `this key is repeated from line ${positionOf(first).line}; keep one`;
        problems.push({ ...positionOf(child.offset), field: formatPath(inner), message });
      }
      places.set(child.key, child.offset);
      return [child.key, build(child.node, inner, child.offset)] as const;
    });
    const value = 'items' in contents ? entries.map(([, item]) => item) : Object.fromEntries(entries);
    offsets.set(value, places);
    return value;
  };

  const value = build(root, [], 0);
  /** A path that leads nowhere, such as a missing field's, gives the place of the last step that exists. */
  const locate = (path: Path, within?: number): Position => {
    let [inside, offset]: [unknown, number] = [value, 0];
    for (const key of path) {
      const next = offsets.get(inside)?.get(key);
      if (next === undefined) break;
      [inside, offset] = [(inside as Record<Path[0], unknown>)[key], next];
    }
    const start = within === undefined ? undefined : starts.get(offset);
    return positionOf(
      start !== undefined && typeof inside === 'string' ? offsetWithin(text, start, inside, within ?? 0) : offset,
    );
  };
  return { value, problems, locate };
}
