import { grouped } from '../../../../../engine/base/limits.ts';
import { formatMeasure } from '../../../../sandbox/queries/measures.ts';
import type { Axis, Figure, KeyEntry, Range, Table } from '../figure/figure.ts';
import type { Series } from '../plot.ts';
import { cell, extent, tickAxis } from './axes.ts';
import { lineThrough, stroke } from './marks.ts';

export interface LineOptions {
  readonly title: string;
  readonly axis: string;
  readonly now: number;
  readonly log?: boolean;
  readonly range?: Range;
}

const powerBelow = (value: number): number => 10 ** Math.floor(Math.log10(value));

function valueAxis(lines: readonly Series[], { axis: label, log, range }: LineOptions): Axis {
  const values = lines.flatMap(({ y }) => [...y]);
  const [low, high] = extent(values);
  if (!log) return { label, range: range ?? [Math.min(0, low * 1.08), high > 0 ? high * 1.08 : low < 0 ? 0 : 1] };
  const logFrom = powerBelow(extent(values.filter((value) => value !== 0).map(Math.abs))[0] || 1);
  return { label, logFrom, range: range ?? [low > 0 ? logFrom : low * 1.3, Math.max(high * 1.3, 10 * logFrom)] };
}

/** An earlier run has only its samples, and may have ended before now. A value from another tick says which. */
function keyEntry({ label, colour, dash, x, y }: Series, now: number): KeyEntry {
  const latest = x.findLastIndex((tick) => tick <= now);
  const at = Math.max(0, latest);
  const value = formatMeasure(Number.isNaN(y[at]) ? null : y[at]);
  return { label, colour, dash, value: x[at] === now ? value : `${value} at tick ${grouped(x[at])}` };
}

function tableOf(lines: readonly Series[]): Table {
  const ticks = [...new Set(lines.flatMap(({ x }) => [...x]))].sort((a, b) => a - b);
  const columns = lines.map(({ x, y }) => new Map(Array.from(x, (tick, i) => [tick, y[i]])));
  return [
    ['tick', ...lines.map(({ label }) => label)],
    ...ticks.map((tick) => [tick, ...columns.map((column) => cell(column.get(tick)))]),
  ];
}

/** Measures against ticks. */
export function linesFigure(lines: readonly Series[], options: LineOptions): Figure {
  const y = valueAxis(lines, options);
  // A logarithm has no place for these.
  const placed = (value: number): number => (y.logFrom && y.range[0] > 0 && value <= 0 ? Number.NaN : value);
  return {
    title: options.title,
    x: tickAxis(lines.flatMap(({ x }) => extent(x))),
    y,
    now: options.now,
    key: lines.map((line) => keyEntry(line, options.now)),
    paint(area) {
      for (const line of lines) stroke(area, lineThrough(area, line.x, line.y.map(placed)), line);
    },
    table: () => tableOf(lines),
  };
}
