import { Mating } from '../../components/breeding/mating.ts';
import type { GeneBlock } from '../../components/seams/genes.ts';
import { Genes, genesOf } from '../../components/seams/genes.ts';
import { Footing, NOBODY } from '../../engine/define/core.ts';
import { bear, hasRoom, isAlive } from '../../engine/ecs/births-and-deaths.ts';
import type { Block } from '../../engine/ecs/block.ts';
import { transfer } from '../../engine/ecs/ledger.ts';
import { carries } from '../../engine/ecs/queries.ts';
import type { World } from '../../engine/ecs/world.ts';
import type { Random } from '../../engine/math/random.ts';
import type { Group } from '../../engine/run/define-system.ts';
import { defineSystem } from '../../engine/run/define-system.ts';
import { byTile } from '../../engine/space/lookup.ts';
import { Vicinity } from '../../engine/space/vicinity.ts';

/** Room to draw a parent's genes from. */
class GeneBuffer {
  genes = new Float64Array(0);
}

/** Fills part of `into` with genes drawn without replacement from one row of a block. */
function drawGenes(
  world: World,
  parent: number,
  { values, length }: Block,
  into: Float64Array,
  from: number,
  to: number,
): void {
  const { random } = world.speciesOf(parent);
  const buffer = world.scratch(GeneBuffer);
  if (buffer.genes.length < length) buffer.genes = new Float64Array(length);
  const left = buffer.genes;
  for (let i = 0, first = world.identity.row[parent] * length; i < length; i++) left[i] = values[first + i];
  for (let i = from, remaining = length; i < to; i++) {
    const pick = random.below(remaining--);
    into[i] = left[pick];
    left[pick] = left[remaining];
  }
}

/** Cuts at a random place. Where position means nothing, the cut only says how many are drawn from each parent. */
function cross(world: World, child: number, mother: number, father: number, block: GeneBlock, random: Random): void {
  const stored = world.speciesOf(child).block(block.name);
  const genes = stored.row(world.identity.row[child]);
  const cut = random.whole(1, Math.max(1, block.length - 1));
  if (block.unordered) {
    drawGenes(world, mother, stored, genes, 0, cut);
    drawGenes(world, father, stored, genes, cut, block.length);
  } else genes.set(genesOf(world, father, block).subarray(cut), cut);
  block.repair?.(genes, random);
}

type Couple = readonly [mother: number, father: number];

/** On each tile, the two strongest of those that are ready. A tie goes to the older. */
function couplesOnTiles(world: World, { species }: Group, isReady: (entity: number) => boolean): Couple[] {
  const { body, space } = world;
  const { first, next, previous } = byTile(world, species);
  const couples: Couple[] = [];
  for (const oldest of species.members) {
    if (previous[oldest] === NOBODY) continue;
    // Each tile is taken once, at its oldest living animal. Its list runs from young to old.
    let older = next[oldest];
    while (older !== NOBODY && !isAlive(world, older)) older = next[older];
    if (older !== NOBODY) continue;
    let mother = NOBODY;
    let father = NOBODY;
    for (let one = first[space.tileAt(body.x[oldest], body.y[oldest])]; one !== NOBODY; one = next[one]) {
      if (!isReady(one)) continue;
      if (mother === NOBODY || body.energy[one] >= body.energy[mother]) [mother, father] = [one, mother];
      else if (father === NOBODY || body.energy[one] >= body.energy[father]) father = one;
    }
    if (father !== NOBODY) couples.push([mother, father]);
  }
  return couples;
}

/** Oldest first, each takes the strongest that it overlaps and that is still free. */
function couplesThatTouch(world: World, { species, members }: Group, isReady: (entity: number) => boolean): Couple[] {
  const { x, y, radius, energy } = world.body;
  const vicinity = new Vicinity(world);
  const taken = new Set<number>();
  const couples: Couple[] = [];
  for (const mother of members) {
    if (!isReady(mother) || taken.has(mother)) continue;
    const found = vicinity.find(mother, x[mother], y[mother], [species], radius[mother], 1, Number.POSITIVE_INFINITY);
    let father = NOBODY;
    for (const one of found.sortedBy(world.identity.uid)) {
      if (isReady(one) && !taken.has(one) && (father === NOBODY || energy[one] > energy[father])) father = one;
    }
    if (father === NOBODY) continue;
    taken.add(mother).add(father);
    couples.push([mother, father]);
  }
  return couples;
}

export const mate = defineSystem({
  name: 'mate',
  phase: 'reproduction',
  about: 'Each couple that has met has one child, if both are above the bar.',
  trait: Mating,
  run(world, group): void {
    const { species, params, random } = group;
    const { body, lineage } = world;
    const exactBar = params.bar * species.startEnergy;
    const bar = params.roundDown ? Math.floor(exactBar) : exactBar;
    const isReady = (one: number): boolean =>
      body.energy[one] > bar && isAlive(world, one) && world.ageOf(one) > 0 && carries(world, species, one, Mating);
    for (const [mother, father] of (species.makeup.has(Footing) ? couplesOnTiles : couplesThatTouch)(
      world,
      group,
      isReady,
    )) {
      if (!hasRoom(world, species)) return;
      const child = bear(world, mother, body.x[mother], body.y[mother]);
      lineage.otherParent[child] = world.identity.uid[father];
      lineage.children[father]++;
      for (const parent of [mother, father]) transfer(world, parent, child, params.gift * body.energy[parent]);
      for (const block of species.makeup.all(Genes)) cross(world, child, mother, father, block, random);
    }
  },
});
