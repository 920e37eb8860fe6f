import { Brain, INNER, OUTER, RECALL } from '../../components/minds/brain.ts';
import { readingCount, Sense } from '../../components/seams/senses.ts';
import { Intent, ownLimits } from '../../components/seams/steering.ts';
import type { Block } from '../../engine/ecs/block.ts';
import type { Job } from '../../engine/kernels/job.ts';
import { sigmoid, wrapAngle } from '../../engine/math/exact.ts';
import { weightedSums } from '../../engine/math/weighted-sums.ts';
import { defineSystem } from '../../engine/run/define-system.ts';

/** Moves the older readings along, and puts this tick's in front. */
function remember(recall: Float64Array, senses: readonly Block[], fresh: number, row: number): void {
  recall.copyWithin(fresh, 0);
  for (let n = 0, next = 0; n < senses.length; n++) {
    const { values, length } = senses[n];
    for (let i = 0; i < length; i++) recall[next++] = values[row * length + i];
  }
}

export const think = defineSystem({
  name: 'think',
  phase: 'deciding',
  about: 'The brain turns recent readings into a thrust and a turn, each within the limits of its body.',
  trait: Brain,
  run(world, { species, members }): void {
    const { target, thrust } = world.columns(Intent);
    const limits = ownLimits(world, species);
    const senses = species.makeup.all(Sense).map(({ name }) => species.block(name));
    const fresh = readingCount(species.makeup);
    const [recall, inner, outer] = [species.block(RECALL), species.block(INNER), species.block(OUTER)];
    const [outerWeights, hidden] = [outer.values, outer.length >> 1];
    for (const entity of members) {
      const row = world.identity.row[entity];
      const inputs = recall.keptRow(row);
      remember(inputs, senses, fresh, row);
      const sums = weightedSums(inputs, inner.keptRow(row));
      let push = 0;
      let turn = 0;
      for (let neuron = 0, at = row * outer.length; neuron < hidden; neuron++, at += 2) {
        const activity = sigmoid(sums[neuron]);
        push += activity * outerWeights[at];
        turn += activity * outerWeights[at + 1];
      }
      const { maxThrust, maxTurn } = limits.of(entity);
      thrust[entity] = (2 * sigmoid(push) - 1) * maxThrust;
      target[entity] = wrapAngle(world.body.heading[entity] + (2 * sigmoid(turn) - 1) * maxTurn);
    }
  },
  jobs(world, { species, members }): Job[] {
    const [recall, inner, outer] = [species.block(RECALL), species.block(INNER), species.block(OUTER)];
    const senses = species.makeup.all(Sense).map(({ name }) => species.block(name));
    const [limits, hidden] = [ownLimits(world, species), outer.length >> 1];
    const { target, thrust } = world.columns(Intent);
    const values = {
      members,
      rows: world.identity.row,
      senses: senses.map(({ values }) => values.byteOffset),
      lengths: senses.map(({ length }) => length),
      fresh: readingCount(species.makeup),
      inputs: recall.length,
      hidden,
      recall: recall.values,
      inner: inner.values,
      outer: outer.values,
      exponentials: world.kernels.exponentials,
      heading: world.body.heading,
      maxThrust: limits.list(members, 'maxThrust'),
      maxTurn: limits.list(members, 'maxTurn'),
      target,
      thrust,
    };
    return [
      { kernel: 'think', count: members.length, cost: 100 + inner.length, scratchBytes: 8 * (hidden + 16), values },
    ];
  },
});
