import { wholeNumber } from '../../engine/define/params.ts';
import { defineTrait } from '../../engine/define/trait.ts';
import type { BlockSpec } from '../../engine/ecs/block.ts';
import { sigmoid } from '../../engine/math/exact.ts';
import { Genome } from '../genetics/genome.ts';
import type { GeneBlock } from '../seams/genes.ts';
import { Genes } from '../seams/genes.ts';
import { readingCount, Sense } from '../seams/senses.ts';
import { Mind, Motion } from '../seams/steering.ts';

/** The weights from the inputs to the hidden layer, a row an input. */
export const INNER = 'inner';
/** The weights from the hidden layer to thrust and turn, a row a neuron. */
export const OUTER = 'outer';
/** The inputs: this tick's readings, then the last tick's, and so on. */
export const RECALL = 'recall';

function weights(name: string, rows: number, rowLength: number): GeneBlock {
  return { name, length: rows * rowLength, rowLength, fresh: [-1, 1], bounds: [-1e6, 1e6], whole: false };
}

export const Brain = defineTrait({
  name: 'brain',
  about: 'A neural network, with inherited weights and no biases, from its recent readings to a thrust and a turn.',
  params: {
    hidden: wholeNumber({ default: 30, min: 1, max: 256, timing: 'restart', about: 'Neurons in the hidden layer' }),
    memory: wholeNumber({
      default: 3,
      min: 1,
      max: 16,
      unit: 'ticks',
      timing: 'restart',
      about: 'Ticks of readings taken in',
    }),
  },
  uses: [Genome],
  needs: [Sense, Motion],
  fills: [Mind, Genes],
  offers: ({ hidden, memory }, makeup) => [
    Genes.with(weights(INNER, readingCount(makeup) * memory, hidden)),
    Genes.with(weights(OUTER, hidden, 2)),
  ],
  blocks: (makeup): BlockSpec[] => [{ name: RECALL, length: readingCount(makeup) * makeup.params(Brain).memory }],
  activity(world, entity, species): Record<string, number[]> {
    const [inputs, inner] = [RECALL, INNER].map((name) => species.block(name).row(world.identity.row[entity]));
    const hidden = inner.length / inputs.length;
    const firing = (_: unknown, neuron: number): number =>
      sigmoid(inputs.reduce((sum, input, i) => sum + input * inner[i * hidden + neuron], 0));
    return { [INNER]: [...inputs], [OUTER]: Array.from({ length: hidden }, firing) };
  },
});
