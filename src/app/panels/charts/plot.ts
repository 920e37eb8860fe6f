import UPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import { coloursAt, faded, MUTED, TEXT } from './figure/colours.ts';

export interface Series {
  readonly label: string;
  readonly colour: string;
  /** Lines differ in their dashes as well as their colours. */
  readonly dash: readonly number[];
  readonly width: number;
  readonly x: Float64Array;
  /** NaN leaves a gap. */
  readonly y: Float64Array;
}

/** It is looked up at each draw, and so follows the theme. */
const themed = (css: string) => (plot: UPlot) => coloursAt(plot.root)(css);

const AXIS: UPlot.Axis = {
  stroke: themed(MUTED),
  font: '11px Inter, system-ui, sans-serif',
  grid: { stroke: themed('var(--line)'), width: 1 },
  ticks: { show: false },
  values: (_plot, splits) => splits.map((value) => (value === null ? '' : COMPACT.format(value))),
};
const COMPACT = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 4 });

function powersOfTen(_plot: UPlot, _axis: number, _low: number, high: number): number[] {
  return [0, ...Array.from({ length: Math.floor(Math.log10(high)) + 1 }, (_, power) => 10 ** power)];
}

/** A uPlot that keeps to its holder's width, and is made again only when its options change. */
export class Plot {
  private readonly holder: HTMLElement;
  private readonly height: number | undefined;
  private plot: UPlot | undefined;
  private shape = '';
  private now: number | undefined;

  /** Without a height, it keeps to the holder's. */
  constructor(holder: HTMLElement, height?: number) {
    this.holder = holder;
    this.height = height;
    new ResizeObserver(
      () =>
        holder.clientWidth > 0 &&
        this.plot?.setSize({ width: holder.clientWidth, height: height ?? holder.clientHeight }),
    ).observe(holder);
  }

  /** `shape` stands for the options. */
  draw(shape: string, data: UPlot.AlignedData, options: Pick<UPlot.Options, 'series'> & Partial<UPlot.Options>): void {
    if (shape === this.shape && this.plot) {
      this.plot.setData(data);
      return;
    }
    const { holder, height = holder.clientHeight } = this;
    const plain = {
      legend: { show: false },
      cursor: { show: false },
      axes: [
        { ...AXIS, size: 24 },
        { ...AXIS, size: 44, space: 24 },
      ],
    };
    this.shape = shape;
    this.plot?.destroy();
    this.plot = new UPlot(
      { width: holder.clientWidth, height, padding: [8, 14, 0, 0], ...plain, ...options },
      data,
      holder,
    );
  }

  /** Lines against ticks, with a rule at `now` if that is not their end. */
  drawLines(lines: readonly Series[], logScale: boolean, now: number | undefined): void {
    const tables = lines.map(
      ({ x, y }) => [x, Array.from(y, (value) => (Number.isNaN(value) ? null : value))] as UPlot.AlignedData,
    );
    const aligned = lines.every(({ x }) => x === lines[0].x);
    const data = aligned ? ([lines[0]?.x ?? [], ...tables.map(([, y]) => y)] as UPlot.AlignedData) : UPlot.join(tables);
    const series = lines.map(({ label, colour, dash, width }) => ({
      label,
      stroke: themed(colour),
      width,
      dash: [...dash],
      points: { show: false },
    }));
    const range = (_plot: UPlot, low: number, high: number): [number, number] => [
      Math.min(0, low),
      high > 0 ? high * 1.1 : 1,
    ];
    const tickRange = (_plot: UPlot, low: number, high: number): [number, number] => [low, Math.max(low + 10, high)];
    const logAxis = { splits: powersOfTen, filter: (_plot: UPlot, splits: number[]) => splits };
    this.now = now;
    this.draw(JSON.stringify([series, lines.map(({ colour }) => colour), logScale]), data, {
      // Distribution 4 is the inverse hyperbolic sine, which is like a logarithm but can show zero.
      scales: { x: { time: false, range: tickRange }, y: { range, distr: logScale ? 4 : 1 } },
      axes: [
        { ...AXIS, size: 24 },
        { ...AXIS, size: 44, space: 24, ...(logScale && logAxis) },
      ],
      series: [{}, ...series],
      hooks: { draw: [(plot) => this.drawRule(plot)] },
    });
  }

  private drawRule(plot: UPlot): void {
    const { now } = this;
    if (now === undefined || !(now < (plot.data[0] as number[])[plot.data[0].length - 1])) return;
    plot.ctx.fillStyle = themed(faded(TEXT, 55))(plot);
    plot.ctx.fillRect(Math.round(plot.valToPos(now, 'x', true)), plot.bbox.top, devicePixelRatio, plot.bbox.height);
  }
}
