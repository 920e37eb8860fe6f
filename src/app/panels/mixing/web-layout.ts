/** Places a food web's nodes in columns: where energy enters, then the species by what they live on, then where it leaves.
 * A link that passes a column has a lane of its own there, so that it runs through no node and no name. */
import type { Flow } from '../../../../engine/ecs/ledger.ts';
import type { Flows } from '../../../sandbox/charts/recent-flows.ts';

export type Point = readonly [x: number, y: number];

/** A node's or a lane's share of a column. */
interface Slot {
  readonly column: number;
  readonly height: number;
  /** Where it would like to be, from 0 at the top to 1 at the bottom. */
  place: number;
  x: number;
  y: number;
}

export interface WebNode extends Slot {
  readonly name: string;
  readonly kind: 'source' | 'species' | 'sink';
}

export interface WebLink extends Flow {
  readonly start: WebNode;
  readonly end: WebNode;
  readonly width: number;
  /** Cubic Bézier curves from start to end: a point, and then three more for each curve. */
  readonly points: readonly Point[];
}

export const WIDTH = 620;
const TOP_LEVEL = 3;
const [MARGIN, WIDEST, LEAST_HEIGHT] = [46, 14, 132];
/** A node has room for a loop above its middle, and for its name below. */
const NODE_HEIGHT = 54;
/** Half the length of a lane, which is straight. */
const LANE = 34;
const BOW = 70;

/** 1 for what takes from no other, and otherwise one more than the highest that it takes from. */
function levelsOf(species: readonly string[], transfers: readonly Flow[]): Map<string, number> {
  const levels = new Map(species.map((name) => [name, 1]));
  for (let pass = 1; pass < TOP_LEVEL; pass++) {
    for (const { from, to } of transfers)
      if (from !== to) levels.set(to, Math.min(TOP_LEVEL, Math.max(levels.get(to) ?? 1, (levels.get(from) ?? 1) + 1)));
  }
  return levels;
}

function nodesOf({ inflows, transfers, outflows }: Flows): WebNode[] {
  const distinct = (names: string[]): string[] => [...new Set(names)].sort();
  const species = distinct([
    ...inflows.map(({ to }) => to),
    ...transfers.flatMap(({ from, to }) => [from, to]),
    ...outflows.map(({ from }) => from),
  ]);
  const levels = levelsOf(species, transfers);
  const last = Math.max(1, ...levels.values()) + 1;
  const node = (name: string, kind: WebNode['kind'], column: number): WebNode => ({
    name,
    kind,
    ...slot(column, NODE_HEIGHT, 0),
  });
  const nodes = [
    ...distinct(inflows.map(({ from }) => from)).map((name) => node(name, 'source', 0)),
    ...species.map((name) => node(name, 'species', levels.get(name) ?? 1)),
    ...distinct(outflows.map(({ to }) => to)).map((name) => node(name, 'sink', last)),
  ];
  for (const one of nodes) {
    const column = nodes.filter((other) => other.column === one.column);
    one.place = (column.indexOf(one) + 0.5) / column.length;
  }
  return nodes;
}

function slot(column: number, height: number, place: number): Slot {
  return { column, height, place, x: 0, y: 0 };
}

/** One in each column between two nodes, in the order in which the link meets them. */
function lanesBetween(start: WebNode, end: WebNode, width: number): Slot[] {
  const span = end.column - start.column;
  return Array.from({ length: Math.max(0, Math.abs(span) - 1) }, (_, i) => {
    const place = start.place + ((end.place - start.place) * (i + 1)) / Math.abs(span);
    return slot(start.column + Math.sign(span) * (i + 1), width + 2, place);
  });
}

/** Gives each slot its spot, and says how high the picture is. */
function stack(slots: readonly Slot[]): number {
  const last = Math.max(2, ...slots.map(({ column }) => column));
  const columns = Array.from({ length: last + 1 }, (_, i) =>
    slots.filter(({ column }) => column === i).sort((a, b) => a.place - b.place),
  );
  const heights = columns.map((column) => column.reduce((sum, { height }) => sum + height, 0));
  const height = Math.max(LEAST_HEIGHT, ...heights);
  columns.forEach((column, i) => {
    const spare = (height - heights[i]) / column.length;
    let top = 0;
    for (const one of column) {
      one.x = MARGIN + (i * (WIDTH - 2 * MARGIN)) / last;
      one.y = top + (one.height + spare) / 2;
      top += one.height + spare;
    }
  });
  return height;
}

function route(start: WebNode, end: WebNode, lanes: readonly Slot[]): Point[] {
  const { x, y } = start;
  // biome-ignore format: a curve a line
  if (start === end) return [[x, y], [x + 32, y - 30], [x - 32, y - 30], [x, y]];
  if (start.column === end.column) {
    // Two that feed on each other bow out on opposite sides.
    const side = x + (end.y > y ? BOW : -BOW);
    // biome-ignore format: a curve a line
    return [[x, y], [side, y], [side, end.y], [x, end.y]];
  }
  const way = Math.sign(end.x - x);
  const stops = lanes.flatMap((lane) => [-way, way].map((side): Point => [lane.x + side * LANE, lane.y]));
  const points: Point[] = [[x, y]];
  for (const to of [...stops, [end.x, end.y] as const]) {
    const from = points[points.length - 1];
    const middle = (from[0] + to[0]) / 2;
    points.push([middle, from[1]], [middle, to[1]], to);
  }
  return points;
}

export function layOut(flows: Flows): { nodes: WebNode[]; links: WebLink[]; height: number } {
  const { inflows, transfers, outflows } = flows;
  const nodes = nodesOf(flows);
  const largest = Math.max(...[...inflows, ...transfers, ...outflows].map(({ amount }) => amount));
  const find = (kind: WebNode['kind'], name: string): WebNode =>
    nodes.find((node) => node.kind === kind && node.name === name) as WebNode;
  const join = (list: readonly Flow[], from: WebNode['kind'], to: WebNode['kind']) =>
    list.map((flow) => {
      const [start, end] = [find(from, flow.from), find(to, flow.to)];
      const width = Math.max(1, (start === end ? WIDEST / 2 : WIDEST) * Math.sqrt(flow.amount / largest));
      return { ...flow, start, end, width, lanes: lanesBetween(start, end, width) };
    });
  const joined = [
    ...join(inflows, 'source', 'species'),
    ...join(outflows, 'species', 'sink'),
    ...join(transfers, 'species', 'species'),
  ];
  const height = stack([...nodes, ...joined.flatMap(({ lanes }) => lanes)]);
  const links = joined.map(({ lanes, ...link }) => ({ ...link, points: route(link.start, link.end, lanes) }));
  return { nodes, links, height };
}
