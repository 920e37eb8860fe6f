import { EvolvedProgram, MOST_NODES } from '../../components/minds/evolved-program.ts';
import { MEMORY, PROGRAM } from '../../components/minds/program/layout.ts';
import { evaluateTrees } from '../../components/minds/program/trees.ts';
import { readingCount, Sense } from '../../components/seams/senses.ts';
import { askBody, Intent } from '../../components/seams/steering.ts';
import type { Block } from '../../engine/ecs/block.ts';
import { Outflow, spend } from '../../engine/ecs/ledger.ts';
import { clamp } from '../../engine/math/exact.ts';
import { defineSystem } from '../../engine/run/define-system.ts';
import { PendingActions } from '../shared/pending-actions.ts';

const RESULTS = new Float64Array(MOST_NODES + 3);

/** A product of many energies can overflow. */
function result(at: number): number {
  return Number.isFinite(RESULTS[at]) ? RESULTS[at] : 0;
}

function gather(inputs: Float64Array, energy: number, blocks: readonly Block[], row: number): void {
  inputs[0] = energy;
  for (let n = 0, next = 1; n < blocks.length; n++) {
    const { values, length } = blocks[n];
    for (let i = 0; i < length; i++) inputs[next++] = values[row * length + i];
  }
}

export const runProgram = defineSystem({
  name: 'runProgram',
  phase: 'deciding',
  about: 'An evolved program steers, may propose a child or a shot, renews its memory, and is paid for.',
  trait: EvolvedProgram,
  perCreature: true,
  run(world, { species, members, own }): void {
    const { energy, heading } = world.body;
    const [intent, pending] = [world.columns(Intent), PendingActions.of(world)];
    const [program, memory] = [species.block(PROGRAM), species.block(MEMORY)];
    const sources = [memory, ...species.makeup.all(Sense).map(({ name }) => species.block(name))];
    const inputs = new Float64Array(1 + memory.length + readingCount(species.makeup));
    for (const entity of members) {
      const { spawns, fires, thrust, cost } = own.of(entity);
      const row = world.identity.row[entity];
      gather(inputs, energy[entity], sources, row);
      let next = evaluateTrees(program.values, row * program.length, inputs, RESULTS);
      askBody(intent, entity, heading[entity] + result(next++), result(next++) * thrust);
      if (spawns && result(next++) > 0) pending.proposeChild(world, entity);
      if (fires && result(next++) > 0) pending.proposeShot(world, entity);
      for (let i = 0; i < memory.length; i++) memory.values[row * memory.length + i] = clamp(result(next++), -1, 1) + 0;
      spend(world, entity, program.values[row * program.length] * cost, Outflow.upkeep);
    }
  },
});
