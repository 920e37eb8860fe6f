/** A phylogeny as Newick text, with branch lengths in ticks. */

import type { Phylogeny, Tip } from './phylogeny.ts';

/** A tip's label is its name and its uid. A single founder's tree is the whole tree. Several hang from a root at the
 * tick when the first came, and a later one from a node of its own at the tick when it did. If the first came after
 * tick 0, a comment says when. */
export function writeNewick(phylogeny: Phylogeny, now: number, nameOf: (tip: Tip) => string): string {
  // No label needs quotes, which ape keeps as part of the name.
  const label = (tip: Tip): string => `${nameOf(tip)}-${tip.uid}`.replace(/[^\p{L}\p{M}\p{N}./-]/gu, '_');
  type Written = { text: string; tick: number };
  const below = ({ text, tick }: Written, from: number): string => `${text}:${tick - from}`;
  const trees = phylogeny.fold<Written>(
    (tip) => ({ text: label(tip), tick: tip.died ?? now }),
    (tick, elder, younger) => ({ text: `(${below(elder, tick)},${below(younger, tick)})`, tick }),
  );
  const start = trees.reduce((first, { from }) => Math.min(first, from), now);
  const founders = trees
    .map(({ tree, from }) => (from === start ? below(tree, from) : `(${below(tree, from)}):${from - start}`))
    .join(',');
  return `${trees.length > 1 ? `(${founders})` : founders}${start > 0 && founders ? `[from tick ${start}]` : ''};\n`;
}

/** A tip, and where its line forks from that of an earlier tip. */
export interface NewickLine {
  readonly uid: number;
  readonly name: string;
  /** 0 for a founder. */
  readonly forksFrom: number;
  readonly from: number;
  readonly to: number;
}

interface Node {
  readonly children: Node[];
  label?: string;
  length: number;
}

/** Reads what `writeNewick` wrote, with each line after the one that it forks from. Other text gives nonsense, so check
 * the result. It keeps its own stack, since a tree can be thousands of forks deep. */
export function readNewick(whole: string): NewickLine[] {
  const [comment = '', start = 0] = /\[from tick (\d+)\]/.exec(whole) ?? [];
  const text = whole.replace(comment, '');
  const open: Node[] = [{ children: [], length: 0 }];
  for (const [token] of text.matchAll(/[()]|:\d+|[^():,;\s]+/g)) {
    const { children } = open.at(-1) as Node;
    if (token === '(') open.push({ children: [], length: 0 });
    else if (token === ')' && open.length > 1) open.at(-2)?.children.push(open.pop() as Node);
    else if (token[0] !== ':') children.push({ children: [], label: token, length: 0 });
    else if (children.length > 0) children[children.length - 1].length = Number(token.slice(1));
  }
  const founders = /\);\s*$/.test(text) ? (open[0].children[0]?.children ?? []) : open[0].children;
  const waiting = founders
    .map((node) => (node.children.length === 1 ? { node: node.children[0], wait: node.length } : { node, wait: 0 }))
    .map(({ node, wait }) => ({ node, forksFrom: 0, from: Number(start) + wait }))
    .reverse();
  const lines: NewickLine[] = [];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const forks: { node: Node; from: number }[] = [];
    let [{ node }, tick] = [next, next.from + next.node.length];
    for (; node.children.length === 2; node = node.children[0], tick += node.length)
      forks.push({ node: node.children[1], from: tick });
    const [, name = '', uid] = /^(.*)-(\d+)$/.exec(node.label ?? '') ?? [];
    lines.push({ uid: Number(uid), name, forksFrom: next.forksFrom, from: next.from, to: tick });
    for (const fork of forks.reverse()) waiting.push({ ...fork, forksFrom: Number(uid) });
  }
  return lines;
}
