/** Places a food web's nodes in columns: where energy enters, then the species by what they live on, then where it leaves. */
import type { Flow } from '../../../../engine/ecs/ledger.ts';
import type { Flows } from './flow-rates.ts';

export interface WebNode {
  readonly name: string;
  readonly kind: 'source' | 'species' | 'sink';
  readonly column: number;
  /** From 0 at the top to 1 at the bottom. */
  place: number;
}

export interface WebLink extends Flow {
  readonly start: WebNode;
  readonly end: WebNode;
}

const TOP_LEVEL = 3;

/** 1 for what takes from nobody, and otherwise one more than the highest that it takes from. */
function levelsOf(species: readonly string[], transfers: readonly Flow[]): Map<string, number> {
  const levels = new Map(species.map((name) => [name, 1]));
  for (let pass = 1; pass < TOP_LEVEL; pass++) {
    for (const { from, to } of transfers)
      levels.set(to, Math.min(TOP_LEVEL, Math.max(levels.get(to) ?? 1, (levels.get(from) ?? 1) + 1)));
  }
  return levels;
}

export function layOut({ inflows, transfers, outflows }: Flows): {
  nodes: WebNode[];
  links: WebLink[];
  columns: number;
} {
  const distinct = (names: string[]): string[] => [...new Set(names)].sort();
  const species = distinct([
    ...inflows.map(({ to }) => to),
    ...transfers.flatMap(({ from, to }) => [from, to]),
    ...outflows.map(({ from }) => from),
  ]);
  const levels = levelsOf(species, transfers);
  const last = Math.max(1, ...levels.values()) + 1;
  const nodes: WebNode[] = [
    ...distinct(inflows.map(({ from }) => from)).map((name) => ({
      name,
      kind: 'source' as const,
      column: 0,
      place: 0,
    })),
    ...species.map((name) => ({ name, kind: 'species' as const, column: levels.get(name) ?? 1, place: 0 })),
    ...distinct(outflows.map(({ to }) => to)).map((name) => ({ name, kind: 'sink' as const, column: last, place: 0 })),
  ];
  for (const node of nodes) {
    const column = nodes.filter((other) => other.column === node.column);
    node.place = (column.indexOf(node) + 0.5) / column.length;
  }
  const find = (kind: WebNode['kind'], name: string): WebNode =>
    nodes.find((node) => node.kind === kind && node.name === name) as WebNode;
  const link =
    (from: WebNode['kind'], to: WebNode['kind']) =>
    (flow: Flow): WebLink => ({ ...flow, start: find(from, flow.from), end: find(to, flow.to) });
  const links = [
    ...inflows.map(link('source', 'species')),
    ...outflows.map(link('species', 'sink')),
    ...transfers.map(link('species', 'species')),
  ];
  return { nodes, links, columns: last + 1 };
}
