/**
 * A newborn takes over whichever entity has last died, so in time a species' birth order jumps about in memory and every
 * system waits for the cache. Regrouping deals its entities out again, so that birth order runs through memory.
 */
import type { Block } from './block.ts';
import type { Column } from './columns.ts';
import type { Species } from './species.ts';
import type { World } from './world.ts';

/** A smaller species fits the cache in any order. */
const FEWEST_MEMBERS = 1024;
/** Regrouping costs about as much as a tick or two. */
const TICKS_APART = 64;
/** Wider rows are read in long runs wherever they are, and are dear to move. */
const WIDEST_ROW = 64;

function moveColumn({ values }: Column, from: Int32Array, to: Int32Array, spare: Float64Array): void {
  if (values instanceof Map) {
    if (values.size === 0) return;
    const held = Array.from(from, (entity) => values.get(entity));
    held.forEach((value, i) => {
      if (value === undefined) values.delete(to[i]);
      else values.set(to[i], value);
    });
    return;
  }
  for (let i = 0; i < from.length; i++) spare[i] = values[from[i]];
  for (let i = 0; i < to.length; i++) values[to[i]] = spare[i];
}

function moveRows({ values, length }: Block, from: Int32Array, to: Int32Array): void {
  const old = values.slice();
  for (let i = 0; i < from.length; i++) {
    const [source, target] = [from[i] * length, to[i] * length];
    for (let k = 0; k < length; k++) values[target + k] = old[source + k];
  }
}

function regroup(world: World, species: Species): void {
  species.tidy();
  const lists = [species.members, species.corpses, species.lists.dormant];
  const from = Int32Array.from([...species.members, ...species.corpses, ...species.lists.dormant]);
  // They all have the same components, so bitECS need not hear of it.
  const to = from.toSorted();
  const spare = new Float64Array(from.length);
  for (const component of species.components)
    for (const column of world.storage.columnsOf(component)) moveColumn(column, from, to, spare);
  const blocks = [...species.blocks.values()];
  if (blocks.every(({ length }) => length <= WIDEST_ROW)) {
    const { row } = world.identity;
    const oldRows = to.map((entity) => row[entity]);
    const rows = oldRows.toSorted();
    for (const block of blocks) moveRows(block, oldRows, rows);
    for (let i = 0; i < to.length; i++) row[to[i]] = rows[i];
  }
  let next = 0;
  for (const list of lists) for (let i = 0; i < list.length; i++) list[i] = to[next++];
  species.lists.dormant.reverse();
  species.markMoved();
  species.madeAtRegrouping = species.made;
}

/** Only for use between ticks. It leaves alone what never moves, since few systems go through that. */
export function regroupScattered(world: World): void {
  if (world.tick % TICKS_APART !== 0 || world.entities.shown) return;
  for (const species of world.species) {
    const { spatial, count, made, madeAtRegrouping } = species;
    if (spatial.everMoved && count >= FEWEST_MEMBERS && 4 * (made - madeAtRegrouping) > count) regroup(world, species);
  }
}
