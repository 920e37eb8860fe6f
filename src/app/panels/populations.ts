import UPlot from 'uplot';
import type { Columns } from '../worker/history.ts';
import 'uplot/dist/uPlot.min.css';
import { grouped } from '../../../engine/limits.ts';
import type { LegendEntry } from '../../sandbox/picture/looks.ts';
import { byId, make, setText } from '../dom.ts';
import { paintShape } from '../stage/atlas.ts';

const HEIGHT = 150;
const SWATCH = 32;
/** Lines differ in their dashes as well as their colours. */
const DASHES = [[], [5, 3], [2, 3], [8, 3, 2, 3]];

function compact(value: number | null): string {
  return value === null
    ? ''
    : new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 4 }).format(value);
}

function powersOfTen(_plot: UPlot, _axis: number, _low: number, high: number): number[] {
  return [0, ...Array.from({ length: Math.floor(Math.log10(high)) + 1 }, (_, power) => 10 ** power)];
}

function swatch({ shape, colour, towards = colour }: LegendEntry): HTMLCanvasElement {
  const canvas = make('canvas', { width: SWATCH, height: SWATCH });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const shades = context.createLinearGradient(SWATCH / 4, 0, (3 * SWATCH) / 4, 0);
  shades.addColorStop(0, colour);
  shades.addColorStop(1, towards);
  context.putImageData(paintShape(shape, SWATCH, SWATCH - 2), 0, 0);
  context.globalCompositeOperation = 'source-in';
  context.fillStyle = shades;
  context.fillRect(0, 0, SWATCH, SWATCH);
  return canvas;
}

/** The plot of populations, with a legend that gives the counts as text and switches each line. */
export class Populations {
  private readonly holder = byId('plot');
  private readonly logScale = byId<HTMLInputElement>('log-scale');
  private readonly counts = new Map<string, HTMLElement>();
  private readonly unplotted = new Set<string>();
  private legend: readonly LegendEntry[] = [];
  private plot: UPlot | undefined;

  constructor() {
    new ResizeObserver(() => this.plot?.setSize({ width: this.holder.clientWidth, height: HEIGHT })).observe(
      this.holder,
    );
    this.logScale.addEventListener('change', () => this.rebuildPlot(this.plot?.data));
  }

  startRun(logScale: boolean): void {
    this.logScale.checked = logScale;
    this.unplotted.clear();
    this.legend = [];
  }

  describe(legend: readonly LegendEntry[]): void {
    if (legend.length > 0 && JSON.stringify(legend) === JSON.stringify(this.legend)) return;
    const data = legend.length === this.legend.length ? this.plot?.data : undefined;
    this.legend = legend;
    this.counts.clear();
    byId('legend').replaceChildren(...legend.map((entry, i) => this.legendButton(entry, i)));
    this.rebuildPlot(data);
  }

  showCounts(counts: Readonly<Record<string, number>>): void {
    for (const [name, element] of this.counts) setText(element, grouped(counts[name] ?? 0));
  }

  showHistory(columns: Columns): void {
    this.plot?.setData(columns as UPlot.AlignedData);
  }

  private legendButton(entry: LegendEntry, index: number): HTMLElement {
    const { name } = entry;
    const count = make('b');
    const ariaPressed = String(!this.unplotted.has(name));
    const button = make(
      'button',
      { type: 'button', title: 'Show or hide its line', ariaPressed },
      swatch(entry),
      name,
      count,
    );
    button.addEventListener('click', () => {
      const show = this.unplotted.delete(name) || !this.unplotted.add(name);
      button.ariaPressed = String(show);
      this.plot?.setSeries(index + 1, { show });
    });
    this.counts.set(name, count);
    return button;
  }

  private rebuildPlot(data: UPlot.AlignedData | undefined): void {
    const axis: UPlot.Axis = {
      stroke: '#8fa0af',
      font: '11px Inter, system-ui, sans-serif',
      grid: { stroke: '#1e2933', width: 1 },
      ticks: { show: false },
      values: (_plot, splits) => splits.map(compact),
    };
    const lines = this.legend.map(({ name, colour }, i) => ({
      label: name,
      stroke: colour,
      width: 1.5,
      dash: DASHES[i % DASHES.length],
      show: !this.unplotted.has(name),
      points: { show: false },
    }));
    const range = (_plot: UPlot, _low: number, high: number): [number, number] => [0, Math.max(4, high * 1.1)];
    const tickRange = (_plot: UPlot, low: number, high: number): [number, number] => [low, Math.max(low + 10, high)];
    this.plot?.destroy();
    this.plot = new UPlot(
      {
        width: this.holder.clientWidth,
        height: HEIGHT,
        padding: [8, 14, 0, 0],
        legend: { show: false },
        cursor: { show: false },
        // Distribution 4 is the inverse hyperbolic sine, which is like a logarithm but can show zero.
        scales: { x: { time: false, range: tickRange }, y: { range, distr: this.logScale.checked ? 4 : 1 } },
        axes: [
          { ...axis, size: 24 },
          {
            ...axis,
            size: 40,
            space: 24,
            ...(this.logScale.checked && { splits: powersOfTen, filter: (_plot, splits) => splits }),
          },
        ],
        series: [{}, ...lines],
      },
      data ?? [[], ...lines.map(() => [])],
      this.holder,
    );
  }
}
