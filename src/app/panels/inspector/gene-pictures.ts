import { blendColours, formatColour } from '../../../../engine/base/colour.ts';
import type { GenePicture } from '../../../sandbox/queries/inspection.ts';
import { make } from '../../shell/dom.ts';

const [GROUND, POSITIVE, NEGATIVE] = [0x1b2630, 0xf5b041, 0x5aa9f7];
const TURNS = ['ahead', 'half right', 'right', 'back right', 'back', 'back left', 'left', 'half left'];
const ROSE_PIXELS = 110;
const ACTIVITY_ROWS = 4;
const MOST_ACROSS = 280;

function newCanvas(width: number, height: number, ariaLabel: string): CanvasRenderingContext2D {
  const canvas = make('canvas', { width: 2 * width, height: 2 * height, role: 'img', ariaLabel, title: ariaLabel });
  canvas.style.width = `${width}px`;
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.scale(2, 2);
  return context;
}

/** A petal for each turn, with an area that goes by its chance. Straight on is up. */
function drawRose(weights: readonly number[]): HTMLCanvasElement {
  const [total, most, middle] = [weights.reduce((sum, weight) => sum + weight), Math.max(...weights), ROSE_PIXELS / 2];
  const context = newCanvas(
    ROSE_PIXELS,
    ROSE_PIXELS,
    weights.map((weight, turn) => `${TURNS[turn]} ${Math.round((100 * weight) / total)}%`).join(', '),
  );
  const wedge = (radius: number, from: number, to: number, colour: string): void => {
    context.fillStyle = colour;
    context.beginPath();
    context.moveTo(middle, middle);
    context.arc(middle, middle, radius, from, to);
    context.fill();
  };
  wedge(middle, 0, 2 * Math.PI, formatColour(GROUND));
  weights.forEach((weight, turn) => {
    const angle = ((turn - 2) * Math.PI) / 4;
    wedge(
      (middle - 2) * Math.sqrt(weight / most),
      angle - 0.35,
      angle + 0.35,
      turn === 0 ? '#6fd3a4' : formatColour(POSITIVE),
    );
  });
  return context.canvas;
}

/** A column for each row of weights, under a bar as tall as what it is being fed. */
function drawTable({ name, genes, rowLength = 1, activity }: GenePicture): HTMLCanvasElement {
  const columns = genes.length / rowLength;
  const [wide, tall] = [Math.min(12, MOST_ACROSS / columns), Math.min(8, 90 / rowLength)];
  const top = activity ? 5 * ACTIVITY_ROWS : 0;
  const context = newCanvas(columns * wide, top + rowLength * tall, `The ${genes.length} weights of ${name}`);
  const most = genes.reduce((largest, gene) => Math.max(largest, Math.abs(gene)), 1e-9);
  const colourOf = (share: number): string =>
    formatColour(blendColours(GROUND, share < 0 ? NEGATIVE : POSITIVE, Math.abs(share)));
  genes.forEach((gene, i) => {
    context.fillStyle = colourOf(gene / most);
    context.fillRect(Math.floor(i / rowLength) * wide, top + (i % rowLength) * tall, wide, tall);
  });
  context.fillStyle = '#dde6ed';
  activity?.forEach((level, column) => {
    context.fillRect(column * wide + 0.1 * wide, top / 2 - 1, 0.8 * wide, -level * (top / 2 - 2) || 0.5);
  });
  return context.canvas;
}

export function genePicture(block: GenePicture): HTMLElement {
  const { name, rose, activity } = block;
  const legend = rose
    ? 'how often it turns each way; up is straight on'
    : `orange above zero, blue below${activity ? '; bars are live inputs' : ''}`;
  return make(
    'figure',
    { className: rose ? 'rose' : '' },
    rose ? drawRose(rose) : drawTable(block),
    make('figcaption', {}, `${name}: ${legend}`),
  );
}
