import UPlot from 'uplot';
import { coloursAt, faded, MUTED, TEXT } from './colours.ts';
import type { Area, Axis, Figure, Target } from './figure.ts';

export const FONT = 'Inter, system-ui, sans-serif';

const PLAIN = new Intl.NumberFormat('en', { maximumSignificantDigits: 10 });
const COMPACT = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 6 });
const WHOLE_STEPS = Array.from({ length: 20 }, (_, power) => [1, 2, 5].map((step) => step * 10 ** power)).flat();
const LONGEST_WORD = 16;

function labelsOf({ words, logFrom }: Axis, splits: readonly number[]): string[] {
  if (words) return splits.map((i) => words[i].replace(new RegExp(`(?<=^.{${LONGEST_WORD}}).+`, 'u'), '…'));
  const isLarge = (value: number): boolean => Math.abs(value) >= 10_000;
  return splits.map((value) => ((logFrom ? isLarge(value) : splits.some(isLarge)) ? COMPACT : PLAIN).format(value + 0));
}

export function powersOfTen({ range: [low, high], logFrom = 1 }: Axis): number[] {
  const first = Math.floor(Math.log10(low > 0 ? low : logFrom));
  const count = Math.ceil(Math.log10(Math.max(high, -low))) - first + 1;
  const every = Math.ceil(count / 8);
  const powers = Array.from({ length: Math.ceil(count / every) }, (_, i) => 10 ** (first + i * every));
  const within = [...powers.map((power) => -power).reverse(), 0, ...powers].filter((at) => at >= low && at <= high);
  return within.length > 1 ? within : [low, high];
}

/** Draws figures at its holder's size. uPlot gives the axes and scales, and the figure paints what is inside them. */
export class FigurePlot {
  private readonly holder: HTMLElement;
  private readonly zoom: number;
  private plot: UPlot | undefined;
  private figure!: Figure;
  private shape = '';

  /** Text and lines are `zoom` times their size on the page. */
  constructor(holder: HTMLElement, zoom = 1) {
    this.holder = holder;
    this.zoom = zoom;
  }

  /** The canvas is painted in a microtask. */
  draw(figure: Figure): HTMLCanvasElement {
    const { clientWidth: width, clientHeight: height } = this.holder;
    const { x, y } = figure;
    const data: UPlot.AlignedData = [[...x.range], [...y.range]];
    const axes = [x, y].map(({ range, ...rest }) => [rest, rest.logFrom && range[0] > 0]);
    const shape = JSON.stringify([axes, width, height, coloursAt(this.holder)(MUTED)]);
    this.figure = figure;
    if (this.plot && shape === this.shape) this.plot.setData(data);
    else {
      this.clear();
      this.shape = shape;
      this.plot = new UPlot({ width, height, ...this.options() }, data, this.holder);
    }
    return this.plot.ctx.canvas;
  }

  clear(): void {
    this.plot?.destroy();
    this.plot = undefined;
  }

  /** Of the figure's targets, the nearest to a point of the page. */
  nearest(clientX: number, clientY: number): Target | undefined {
    const { plot } = this;
    if (!plot) return undefined;
    const { left, top } = plot.over.getBoundingClientRect();
    const distance = ({ x, y }: Target): number =>
      Math.hypot(left + plot.valToPos(x, 'x') - clientX, top + plot.valToPos(y, 'y') - clientY);
    return this.figure.targets?.toSorted((a, b) => distance(a) - distance(b))[0];
  }

  private options(): Omit<UPlot.Options, 'width' | 'height'> {
    const { zoom, figure } = this;
    const { logFrom, range, words } = figure.y;
    // Distribution 3 is the logarithm, and 4 the inverse hyperbolic sine, which is like it but can show zero.
    const distr = logFrom ? (range[0] > 0 ? 3 : 4) : 1;
    return {
      padding: [8 * zoom, 20 * zoom, 0, words?.length === 0 ? 12 * zoom : 0],
      legend: { show: false },
      cursor: { show: false },
      scales: {
        x: { time: false, range: () => [...this.figure.x.range] },
        y: { distr, asinh: logFrom, range: () => [...this.figure.y.range] },
      },
      axes: [this.axis('x'), this.axis('y')],
      series: [{}, { paths: () => null, points: { show: false } }],
      hooks: { draw: [(plot) => this.paint(plot)] },
    };
  }

  private axis(name: 'x' | 'y'): UPlot.Axis {
    const { zoom } = this;
    const { label, words, whole, logFrom } = this.figure[name];
    const colour = coloursAt(this.holder);
    const font = `${Math.round(11 * zoom)}px ${FONT}`;
    const widest = (labels: readonly string[]): number => Math.max(2, ...labels.map(({ length }) => length)) * 6.5;
    const wordsThatFit = (plot: UPlot): number[] => {
      const places = [...(words ?? []).keys()];
      const [room, each] =
        name === 'x' ? [plot.bbox.width, widest(labelsOf(this.figure.x, places))] : [plot.bbox.height, 13];
      const every = Math.ceil((places.length * each * zoom * UPlot.pxRatio) / room);
      return places.filter((place) => place % every === 0);
    };
    return {
      show: words?.length !== 0,
      label,
      font,
      labelFont: font,
      labelSize: 16 * zoom,
      gap: 3 * zoom,
      stroke: colour(MUTED),
      grid: { show: !words, stroke: colour('var(--line)'), width: zoom },
      ticks: { stroke: colour(faded(MUTED, 60)), width: zoom, size: 3 * zoom },
      space: (name === 'x' ? 50 : 26) * zoom,
      size: (_plot, labels) => (name === 'x' ? 20 : widest(labels ?? []) + 9) * zoom,
      values: (_plot, splits) => labelsOf(this.figure[name], splits),
      filter: (_plot, splits) => splits,
      ...(whole && { incrs: WHOLE_STEPS }),
      ...(logFrom && { splits: () => powersOfTen(this.figure[name]) }),
      ...(words && { splits: wordsThatFit }),
    };
  }

  private paint(plot: UPlot): void {
    const { ctx: context, bbox } = plot;
    const { figure } = this;
    const [scale, colour] = [this.zoom * UPlot.pxRatio, coloursAt(this.holder)];
    const snapped = (value: number, axis: string): number => Math.round(plot.valToPos(value, axis, true)) / scale;
    const area: Area = {
      context,
      colour,
      width: bbox.width / scale,
      x: (value) => plot.valToPos(value, 'x', true) / scale,
      y: (value) => plot.valToPos(value, 'y', true) / scale,
      fillWith(css) {
        context.fillStyle = colour(css);
      },
      box([from, to], [low, high]) {
        const [left, top] = [snapped(from, 'x'), snapped(high, 'y')];
        context.fillRect(left, top, snapped(to, 'x') - left, snapped(low, 'y') - top);
      },
    };
    context.save();
    if (!figure.unclipped) {
      context.beginPath();
      context.rect(bbox.left, bbox.top - scale, bbox.width, bbox.height + 2 * scale);
      context.clip();
    }
    context.scale(scale, scale);
    context.lineJoin = 'round';
    figure.paint(area);
    if (figure.now !== undefined && figure.now < figure.x.range[1]) {
      area.fillWith(faded(TEXT, 70));
      context.fillRect(area.x(figure.now), bbox.top / scale, 1, bbox.height / scale);
    }
    context.restore();
  }
}
