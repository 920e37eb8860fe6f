/** A genome as the inspector draws it. */

import { blendColours } from '../../engine/base/colour.ts';
import type { Picture } from '../../engine/define/pen.ts';
import type { Species } from '../../engine/ecs/species.ts';
import type { World } from '../../engine/ecs/world.ts';
import { cos, PI, QUARTER_PI, sin } from '../../engine/math/exact.ts';
import type { GeneBlock } from '../seams/genes.ts';
import { genesOf, plainBlocks } from '../seams/genes.ts';

const [GROUND, POSITIVE, NEGATIVE, AHEAD, INPUT] = [0x1b2630, 0xf5b041, 0x5aa9f7, 0x6fd3a4, 0xdde6ed];
const TURNS = ['ahead', 'half right', 'right', 'back right', 'back', 'back left', 'left', 'half left'];
const ROSE_PIXELS = 110;
const BAR_PIXELS = 20;
const MOST_ACROSS = 280;

/** A petal for each turn, with an area that goes by its chance. */
function rosePicture(name: string, weights: readonly number[]): Picture {
  const [total, most, middle] = [weights.reduce((sum, weight) => sum + weight), Math.max(...weights), ROSE_PIXELS / 2];
  return {
    caption: `${name}: how often it turns each way; up is straight on`,
    description: weights.map((weight, turn) => `${TURNS[turn]} ${Math.round((100 * weight) / total)}%`).join(', '),
    width: ROSE_PIXELS,
    height: ROSE_PIXELS,
    draw(pen): void {
      pen.shape('disc', middle, middle, middle, 0, GROUND, 1);
      weights.forEach((weight, turn) => {
        const [angle, radius] = [turn * QUARTER_PI, (middle / 2 - 1) * Math.sqrt(weight / most)];
        const [x, y] = [middle + radius * sin(angle), middle - radius * cos(angle)];
        pen.shape('drop', x, y, radius, angle + PI, turn === 0 ? AHEAD : POSITIVE, 0.85);
      });
    },
  };
}

/** A column for each row of weights, under a bar as tall as what it is being fed. */
function tablePicture({ name, rowLength = 1 }: GeneBlock, genes: Float64Array, activity?: readonly number[]): Picture {
  const columns = genes.length / rowLength;
  const [wide, tall] = [Math.min(12, MOST_ACROSS / columns), Math.min(8, 90 / rowLength)];
  const top = activity ? BAR_PIXELS : 0;
  return {
    caption: `${name}: orange above zero, blue below${activity ? '; bars are live inputs' : ''}`,
    description: `The ${genes.length} weights of ${name}`,
    width: columns * wide,
    height: top + rowLength * tall,
    draw(pen): void {
      const most = genes.reduce((largest, gene) => Math.max(largest, Math.abs(gene)), 1e-9);
      genes.forEach((gene, i) => {
        const colour = blendColours(GROUND, gene < 0 ? NEGATIVE : POSITIVE, Math.abs(gene) / most);
        pen.line((Math.floor(i / rowLength) + 0.5) * wide, top + (i % rowLength) * tall, 0, tall, wide, colour, 1);
      });
      activity?.forEach((level, column) => {
        pen.line((column + 0.5) * wide, top / 2 - 1, 0, -level * (top / 2 - 2) || 0.5, 0.8 * wide, INPUT, 1);
      });
    },
  };
}

/** By block of genes: what each of its rows is being fed just now. */
export function geneActivity(world: World, entity: number, species: Species): Record<string, number[] | undefined> {
  return Object.assign({}, ...species.components.map((one) => one.activity?.(world, entity, species)));
}

export function genePictures(world: World, entity: number, species: Species): Picture[] {
  const activity = geneActivity(world, entity, species);
  return plainBlocks(species.makeup).map((block) => {
    const genes = genesOf(world, entity, block);
    return block.rose ? rosePicture(block.name, block.rose(genes)) : tablePicture(block, genes, activity[block.name]);
  });
}
