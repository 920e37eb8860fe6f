import { isMobile } from '../../../components/seams/steering.ts';
import { NOBODY } from '../../../engine/define/core.ts';
import type { Observer, World } from '../../../engine/ecs/world.ts';
import type { SandboxView } from '../view.ts';
import { writeNewick } from './newick.ts';
import { Phylogeny, type PhylogenySnapshot } from './phylogeny.ts';

export type FamilySnapshot = ReadonlyMap<string, PhylogenySnapshot>;

/** A fork, or with a uid a tip. */
export interface Branch {
  /** When it forked or died; the present for a living tip. */
  readonly tick: number;
  /** The tips below it, those not shown included. */
  tips: number;
  readonly uid?: number;
  readonly alive?: boolean;
  readonly children?: readonly Branch[];
}

/** The family trees of all the species that move. */
export class FamilyTrees implements Observer {
  private phylogenies = new Map<string, Phylogeny>();

  /** Starts again with those now alive as the founders. */
  foundFrom(sandbox: SandboxView): void {
    this.phylogenies.clear();
    for (const { name } of sandbox.species.filter(({ mobile }) => mobile))
      for (const uid of sandbox.uids(name)) this.phylogenyOf(name).born(uid, 0, sandbox.tick);
  }

  snapshot(): FamilySnapshot {
    return new Map([...this.phylogenies].map(([name, phylogeny]) => [name, phylogeny.snapshot()]));
  }

  restore(snapshot: FamilySnapshot): void {
    this.phylogenies = new Map([...snapshot].map(([name, phylogeny]) => [name, new Phylogeny(phylogeny)]));
  }

  born(world: World, entity: number): void {
    const { name, makeup } = world.speciesOf(entity);
    if (isMobile(makeup))
      this.phylogenyOf(name).born(world.identity.uid[entity], world.lineage.parent[entity], world.tick);
  }

  died(world: World, entity: number, heir: number): void {
    this.phylogenies.get(world.speciesOf(entity).name)?.died(world.identity.uid[entity], world.tick, heir !== NOBODY);
  }

  /** All the founders under one root, thinned evenly to about `most` living tips and half as many dead ones. The tip
   * `kept` is always among them. */
  tree(species: string, now: number, most: number, kept?: number): Branch {
    const phylogeny = this.phylogenyOf(species);
    const strides = [Math.ceil(phylogeny.tips.living / most), Math.ceil((2 * phylogeny.tips.dead) / most)];
    const met = [0, 0];
    const trees = phylogeny.fold<{ tips: number; branch?: Branch }>(
      ({ uid, died }) => {
        const kind = +(died !== undefined);
        const shown = met[kind]++ % strides[kind] === 0 || uid === kept;
        return { tips: 1, branch: shown ? { tick: died ?? now, tips: 1, uid, alive: died === undefined } : undefined };
      },
      (tick, elder, younger) => {
        const tips = elder.tips + younger.tips;
        if (!elder.branch || !younger.branch) return { tips, branch: elder.branch ?? younger.branch };
        return { tips, branch: { tick, tips, children: [elder.branch, younger.branch] } };
      },
    );
    return {
      tick: trees.reduce((first, { from }) => Math.min(first, from), now),
      tips: met[0] + met[1],
      children: trees.flatMap(({ tree }) => tree.branch ?? []),
    };
  }

  /** Every tip that is kept. */
  newick(species: string, now: number, names: ReadonlyMap<number, string>): string {
    return writeNewick(this.phylogenyOf(species), now, ({ uid }) => names.get(uid) ?? species);
  }

  private phylogenyOf(species: string): Phylogeny {
    const phylogeny = this.phylogenies.get(species) ?? new Phylogeny();
    this.phylogenies.set(species, phylogeny);
    return phylogeny;
  }
}
