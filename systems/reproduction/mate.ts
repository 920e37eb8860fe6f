import { type GeneBlock, Genes, genesOf } from '../../components/genome.ts';
import { Mating } from '../../components/mating.ts';
import { NOBODY } from '../../engine/core.ts';
import { transfer } from '../../engine/ledger.ts';
import { bear, hasRoom, isAlive } from '../../engine/life.ts';
import { byTile } from '../../engine/lookup.ts';
import type { Random } from '../../engine/random.ts';
import { defineSystem } from '../../engine/system.ts';
import type { World } from '../../engine/world.ts';

/** Fills `into` with genes drawn without replacement. */
function drawGenes(pool: Float64Array, into: Float64Array, random: Random): void {
  const left = pool.slice();
  for (let i = 0; i < into.length; i++) {
    const pick = random.below(left.length - i);
    into[i] = left[pick];
    left[pick] = left[left.length - 1 - i];
  }
}

/** Cuts at a random place. Where position means nothing, the cut only says how many are drawn from each parent. */
function cross(world: World, child: number, mother: number, father: number, block: GeneBlock, random: Random): void {
  const genes = genesOf(world, child, block);
  const cut = random.whole(1, Math.max(1, block.length - 1));
  if (block.unordered) {
    drawGenes(genesOf(world, mother, block), genes.subarray(0, cut), random);
    drawGenes(genesOf(world, father, block), genes.subarray(cut), random);
  } else genes.set(genesOf(world, father, block).subarray(cut), cut);
  block.repair?.(genes, random);
}

export const mate = defineSystem({
  name: 'mate',
  phase: 'reproduction',
  about: 'On each tile the two strongest have one child, if both are above the bar.',
  trait: Mating,
  run(world, { species, members, params, random }): void {
    const { body, lineage, space } = world;
    const grid = byTile(world, species);
    const exactBar = params.bar * species.startEnergy;
    const bar = params.roundDown ? Math.floor(exactBar) : exactBar;
    for (const oldest of members) {
      // Each tile is taken once, at its oldest living animal. Its list runs from young to old.
      let older = grid.next[oldest];
      while (older !== NOBODY && !isAlive(world, older)) older = grid.next[older];
      if (older !== NOBODY) continue;
      let mother = NOBODY;
      let father = NOBODY;
      for (let one = grid.first[space.tileAt(body.x[oldest], body.y[oldest])]; one !== NOBODY; one = grid.next[one]) {
        if (body.energy[one] <= bar || world.ageOf(one) === 0 || !isAlive(world, one)) continue;
        // A tie goes to the older.
        if (mother === NOBODY || body.energy[one] >= body.energy[mother]) [mother, father] = [one, mother];
        else if (father === NOBODY || body.energy[one] >= body.energy[father]) father = one;
      }
      if (father === NOBODY) continue;
      if (!hasRoom(world, species)) return;
      const child = bear(world, mother, body.x[mother], body.y[mother]);
      lineage.otherParent[child] = world.identity.uid[father];
      lineage.children[father]++;
      for (const parent of [mother, father]) transfer(world, parent, child, params.gift * body.energy[parent]);
      for (const block of species.makeup.all(Genes)) cross(world, child, mother, father, block, random);
    }
  },
});
