/**
 * Finds circles of run-time imports among the files and sub-folders of each folder. A circle of files is one of these
 * too, in the deepest folder that holds them all.
 */
import type { Import } from './read.ts';

/** From each file or folder to the siblings that it imports, with one import that shows it. */
type Graph = Map<string, Map<string, Import>>;

interface Step {
  readonly from: string;
  readonly to: string;
  readonly by: Import;
}

/** The two entries of one folder at which the paths part. */
function siblingsOf({ file, target }: Import): [from: string, to: string] {
  const [from, to] = [file.split('/'), target.split('/')];
  const depth = from.findIndex((name, i) => name !== to[i]) + 1 || from.length;
  return [from.slice(0, depth).join('/'), to.slice(0, depth).join('/')];
}

function graphOf(imports: readonly Import[]): Graph {
  const graph: Graph = new Map();
  for (const one of imports.filter(({ local, typeOnly }) => local && !typeOnly)) {
    const [from, to] = siblingsOf(one);
    const edges = graph.get(from) ?? new Map<string, Import>();
    if (!edges.has(to)) edges.set(to, one);
    graph.set(from, edges);
  }
  return graph;
}

function shortestCycle(graph: Graph, start: string): Step[] | undefined {
  // A map's loop also visits what is added on the way, which makes this a breadth-first search.
  const routes = new Map<string, Step[]>([[start, []]]);
  for (const [from, route] of routes) {
    for (const [to, by] of graph.get(from) ?? []) {
      const longer = [...route, { from, to, by }];
      if (to === start) return longer;
      if (!routes.has(to)) routes.set(to, longer);
    }
  }
  return undefined;
}

function describe(cycle: readonly Step[]): string {
  const circle = [cycle[0].from, ...cycle.map(({ to }) => to)].join(' -> ');
  const evidence = cycle.map(({ by }) => `  ${by.file}:${by.line} imports ${by.target}`);
  return [`Import cycle: ${circle}`, ...evidence].join('\n');
}

/** Whatever is on a circle is in at least one of those described. */
export function cyclesOf(imports: readonly Import[]): string[] {
  const graph = graphOf(imports);
  const shown = new Set<string>();
  return [...graph.keys()].flatMap((start) => {
    const cycle = shown.has(start) ? undefined : shortestCycle(graph, start);
    for (const { from } of cycle ?? []) shown.add(from);
    return cycle ? [describe(cycle)] : [];
  });
}
