import { Brain, INNER, OUTER, RECALL, readingCount, sigmoid } from '../../components/brain.ts';
import { Sense } from '../../components/senses.ts';
import { Intent, limitsOf } from '../../components/steering.ts';
import type { Block } from '../../engine/block.ts';
import { wrapAngle } from '../../engine/math.ts';
import { defineSystem } from '../../engine/system.ts';

/** Moves the older readings along, and puts this tick's in front. */
function remember(recall: Block, senses: readonly Block[], fresh: number, row: number): void {
  const { values, length } = recall;
  let next = row * length;
  for (let i = next + length - 1; i >= next + fresh; i--) values[i] = values[i - fresh];
  for (const sense of senses)
    for (let i = 0; i < sense.length; i++) values[next++] = sense.values[row * sense.length + i];
}

/** Sets each neuron's weighted sum of the inputs. Taking three neurons at a time lets their additions overlap. */
function weigh(inputs: Float64Array, first: number, count: number, weights: Float64Array, sums: Float64Array): void {
  const hidden = sums.length;
  const end = first + count;
  let neuron = 0;
  for (; neuron + 2 < hidden; neuron += 3) {
    let a = 0;
    let b = 0;
    let c = 0;
    for (let input = first, at = first * hidden + neuron; input < end; input++, at += hidden) {
      const value = inputs[input];
      a += value * weights[at];
      b += value * weights[at + 1];
      c += value * weights[at + 2];
    }
    sums[neuron] = a;
    sums[neuron + 1] = b;
    sums[neuron + 2] = c;
  }
  for (; neuron < hidden; neuron++) {
    sums[neuron] = 0;
    for (let input = first; input < end; input++) sums[neuron] += inputs[input] * weights[input * hidden + neuron];
  }
}

export const think = defineSystem({
  name: 'think',
  phase: 'deciding',
  about: 'The brain turns recent readings into a thrust and a turn, each within the limits of its body.',
  trait: Brain,
  run(world, { species, members, params: { hidden } }): void {
    const { target, thrust } = world.columns(Intent);
    const { maxThrust, maxTurn } = limitsOf(species);
    const senses = species.makeup.all(Sense).map(({ name }) => species.block(name));
    const fresh = readingCount(species.makeup);
    const recall = species.block(RECALL);
    const { values: inputs, length: inputCount } = recall;
    const [inner, outer] = [species.block(INNER).values, species.block(OUTER).values];
    const sums = new Float64Array(hidden);
    for (const entity of members) {
      const row = world.identity.row[entity];
      remember(recall, senses, fresh, row);
      weigh(inputs, row * inputCount, inputCount, inner, sums);
      let push = 0;
      let turn = 0;
      for (let neuron = 0; neuron < hidden; neuron++) {
        const activity = sigmoid(sums[neuron]);
        push += activity * outer[2 * (row * hidden + neuron)];
        turn += activity * outer[2 * (row * hidden + neuron) + 1];
      }
      thrust[entity] = (2 * sigmoid(push) - 1) * maxThrust;
      target[entity] = wrapAngle(world.body.heading[entity] + (2 * sigmoid(turn) - 1) * maxTurn);
    }
  },
});
