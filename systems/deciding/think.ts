import { Brain, INNER, OUTER, RECALL, readingCount } from '../../components/brain.ts';
import { Sense } from '../../components/senses.ts';
import { Intent, limitsOf } from '../../components/steering.ts';
import type { Block } from '../../engine/block.ts';
import { exp, wrapAngle } from '../../engine/math.ts';
import { defineSystem } from '../../engine/system.ts';

function sigmoid(sum: number): number {
  return 1 / (1 + exp(-sum));
}

/** Moves the older readings along, and puts this tick's in front. */
function remember(recall: Block, senses: readonly Block[], fresh: number, row: number): void {
  const { values, length } = recall;
  let next = row * length;
  for (let i = next + length - 1; i >= next + fresh; i--) values[i] = values[i - fresh];
  for (const sense of senses)
    for (let i = 0; i < sense.length; i++) values[next++] = sense.values[row * sense.length + i];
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
    for (const entity of members) {
      const row = world.identity.row[entity];
      remember(recall, senses, fresh, row);
      let push = 0;
      let turn = 0;
      for (let neuron = 0; neuron < hidden; neuron++) {
        let sum = 0;
        for (let input = row * inputCount; input < (row + 1) * inputCount; input++)
          sum += inputs[input] * inner[input * hidden + neuron];
        const activity = sigmoid(sum);
        push += activity * outer[2 * (row * hidden + neuron)];
        turn += activity * outer[2 * (row * hidden + neuron) + 1];
      }
      thrust[entity] = (2 * sigmoid(push) - 1) * maxThrust;
      target[entity] = wrapAngle(world.body.heading[entity] + (2 * sigmoid(turn) - 1) * maxTurn);
    }
  },
});
