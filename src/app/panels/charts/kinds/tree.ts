import { cluster, type HierarchyPointNode, hierarchy } from 'd3-hierarchy';
import { grouped } from '../../../../../engine/base/limits.ts';
import type { TreeColouring } from '../../../../sandbox/charts/tip-values.ts';
import type { Branch } from '../../../../sandbox/lineage/family-trees.ts';
import { CHOSEN, faded, MUTED, REST, seriesColour, TEXT } from '../figure/colours.ts';
import type { Figure } from '../figure/figure.ts';
import { cell, tickAxis } from './axes.ts';
import { colouringBy, dot, lineThrough, ring, stroke } from './marks.ts';

type Node = HierarchyPointNode<Branch>;

/** The mean of the tips below a node or, for a choice, the one that they all share. */
function valueAt(node: Node, { values, quantity }: TreeColouring): number | undefined {
  const below = node.leaves().flatMap(({ data }) => values.get(data.uid as number) ?? []);
  if (below.every((value) => value === below[0])) return below[0];
  return quantity.labels ? undefined : below.reduce((sum, value) => sum + value) / below.length;
}

/** Time runs to the right. A living tip can be chosen. */
export function treeFigure(species: string, tree: Branch, by: TreeColouring | undefined, chosenUid?: number): Figure {
  const root = cluster<Branch>().separation(() => 1)(hierarchy(tree));
  const tips = root.leaves().filter(({ data }) => data.uid !== undefined);
  const living = tips.filter(({ data }) => data.alive);
  const chosen = living.find(({ data }) => data.uid === chosenUid);
  const [line, surviving] = [new Set(chosen?.ancestors()), new Set(living.flatMap((tip) => tip.ancestors()))];
  const colouring = by && colouringBy(by.quantity, by.values.values());
  const targetOf = ({ data, x }: Node) => ({ uid: data.uid as number, x: data.tick, y: 1 - x });
  const colourOf = (node: Node): string =>
    colouring?.of(by && valueAt(node, by)) ?? (line.has(node) ? CHOSEN : surviving.has(node) ? faded(TEXT, 85) : REST);
  const branches = by?.quantity.labels ? 'the choice that all its tips share' : 'the mean of its tips';
  return {
    title: `${species}: family tree${by ? ` by ${by.quantity.name}` : ''}`,
    x: tickAxis([tree.tick, ...tips.map(({ data }) => data.tick)]),
    y: { label: '', range: [0, 1], words: [] },
    key: colouring
      ? colouring.key
      : [
          { label: 'has living descendants', colour: faded(TEXT, 85), dash: [] },
          { label: 'died out', colour: REST, dash: [] },
        ],
    ramp: colouring?.ramp,
    note: `Showing ${grouped(tips.length)} of ${grouped(tree.tips)} lines. Dots are the living.${by ? ` A branch's colour is ${branches}.` : ''}`,
    progress: by?.progress,
    targets: living.map(targetOf),
    unclipped: true,
    paint(area) {
      for (const { source, target } of root.links().sort((a, b) => +line.has(a.target) - +line.has(b.target))) {
        const [from, to] = [targetOf(source), targetOf(target)];
        // Founders are not related, so nothing joins them.
        const path = lineThrough(area, [from.x, from.x, to.x], [source === root ? to.y : from.y, to.y, to.y]);
        const width = (line.has(target) ? 1.6 : by ? 0.9 : 0.6) + 0.15 * Math.log2(target.data.tips);
        if (by && line.has(target)) stroke(area, path, { colour: faded(MUTED, 70), width: width + 2.5 });
        stroke(area, path, { colour: colourOf(target), width });
      }
      for (const tip of living) dot(area, targetOf(tip), 2.2, by ? colourOf(tip) : seriesColour(0));
      if (chosen) ring(area, targetOf(chosen));
    },
    table() {
      const nodes = root.descendants().slice(1);
      return [
        ['node', 'parent', 'tick', 'uid', 'alive', 'tips', ...(by ? [by.quantity.name] : [])],
        ...nodes.map((node, i) => {
          const { tick, uid, alive, tips: below } = node.data;
          const parent = nodes.indexOf(node.parent as Node) + 1 || undefined;
          return [i + 1, parent, tick, uid, alive, below, ...(by ? [cell(valueAt(node, by), by.quantity)] : [])];
        }),
      ];
    },
  };
}
