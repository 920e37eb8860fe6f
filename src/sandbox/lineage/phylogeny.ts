import { enlarged } from '../../../engine/base/arrays.ts';

/** A node's fields. TIME is when a fork forked or a tip died, and BORN is when its line began. */
const [UP, LEFT, RIGHT, TIME, BORN, UID, FIELDS] = [0, 1, 2, 3, 4, 5, 6];
const [NONE, UNUSED, LIVING] = [-1, -2, -1];
export const MOST_DEAD = 300;

export interface Tip {
  readonly uid: number;
  /** Undefined while it lives. */
  readonly died: number | undefined;
}

export interface PhylogenySnapshot {
  readonly nodes: Float64Array<ArrayBuffer>;
  readonly dead: readonly number[];
}

/**
 * One species' descent as binary trees: a birth forks the parent's line. Only the living and the latest dead are kept
 * as tips, and a fork goes when either side does, so there are never more than twice as many nodes as tips.
 */
export class Phylogeny {
  private nodes: Float64Array<ArrayBuffer>;
  private used: number;
  /** Oldest first. */
  private readonly dead: number[];
  private readonly free: number[] = [];
  private readonly living = new Map<number, number>();

  constructor({ nodes, dead }: PhylogenySnapshot = { nodes: new Float64Array(0), dead: [] }) {
    this.nodes = nodes.slice();
    this.used = nodes.length;
    this.dead = [...dead];
    for (let node = 0; node < this.used; node += FIELDS) {
      if (nodes[node + UP] === UNUSED) this.free.push(node);
      else if (nodes[node + TIME] === LIVING) this.living.set(nodes[node + UID], node);
    }
  }

  get tips(): { living: number; dead: number } {
    return { living: this.living.size, dead: this.dead.length };
  }

  snapshot(): PhylogenySnapshot {
    return { nodes: this.nodes.slice(0, this.used), dead: [...this.dead] };
  }

  /** One whose parent is not in the phylogeny founds a line of its own. */
  born(uid: number, parent: number, tick: number): void {
    const fork = this.living.get(parent);
    if (fork === undefined) {
      this.addTip(uid, NONE, tick);
      return;
    }
    const [elder, younger] = [this.addTip(parent, fork, tick), this.addTip(uid, fork, tick)];
    this.nodes[fork + LEFT] = elder;
    this.nodes[fork + RIGHT] = younger;
    this.nodes[fork + TIME] = tick;
  }

  /** One that `divided` leaves no tip, as its daughters are its continuation. */
  died(uid: number, tick: number, divided: boolean): void {
    const tip = this.living.get(uid);
    if (tip === undefined) return;
    this.living.delete(uid);
    this.nodes[tip + TIME] = tick;
    if (divided) this.prune(tip);
    else if (this.dead.push(tip) > MOST_DEAD) this.prune(this.dead.shift() as number);
  }

  /** Sums up each founder's tree from its tips. It keeps its own stack, since a line can be thousands of forks deep. */
  fold<T>(atTip: (tip: Tip) => T, atFork: (tick: number, elder: T, younger: T) => T): { from: number; tree: T }[] {
    const { nodes } = this;
    const trees: { from: number; tree: T }[] = [];
    for (let root = 0; root < this.used; root += FIELDS) {
      if (nodes[root + UP] !== NONE) continue;
      const [waiting, done] = [[root], [] as T[]];
      for (let next = waiting.pop(); next !== undefined; next = waiting.pop()) {
        if (next < 0) done.push(atFork(nodes[~next + TIME], ...(done.splice(-2) as [T, T])));
        else if (nodes[next + LEFT] !== NONE) waiting.push(~next, nodes[next + RIGHT], nodes[next + LEFT]);
        else
          done.push(atTip({ uid: nodes[next + UID], died: nodes[next + TIME] < 0 ? undefined : nodes[next + TIME] }));
      }
      trees.push({ from: nodes[root + BORN], tree: done[0] });
    }
    return trees;
  }

  private addTip(uid: number, up: number, tick: number): number {
    const node = this.free.pop() ?? this.used;
    this.used = Math.max(this.used, node + FIELDS);
    if (this.used > this.nodes.length) this.nodes = enlarged(this.nodes, 2 * this.used);
    this.nodes.set([up, NONE, NONE, LIVING, tick, uid], node);
    this.living.set(uid, node);
    return node;
  }

  /** Its sibling takes the place of the fork above them. */
  private prune(tip: number): void {
    const { nodes } = this;
    const fork = nodes[tip + UP];
    nodes[tip + UP] = UNUSED;
    this.free.push(tip);
    if (fork === NONE) return;
    const [sibling, above] = [nodes[fork + (nodes[fork + LEFT] === tip ? RIGHT : LEFT)], nodes[fork + UP]];
    nodes[sibling + UP] = above;
    nodes[sibling + BORN] = nodes[fork + BORN];
    if (above !== NONE) nodes[above + (nodes[above + LEFT] === fork ? LEFT : RIGHT)] = sibling;
    nodes[fork + UP] = UNUSED;
    this.free.push(fork);
  }
}
