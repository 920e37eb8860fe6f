import { grouped } from '../../../../../engine/base/limits.ts';
import { clamp } from '../../../../../engine/math/exact.ts';
import { scramble } from '../../../../../engine/math/hasher.ts';
import type { Scatter } from '../../../../sandbox/charts/scatter.ts';
import { faded, seriesColour } from '../figure/colours.ts';
import type { Axis, Figure, Table } from '../figure/figure.ts';
import { cell, extent, quantityAxis } from './axes.ts';
import { colouringBy, dot, ring } from './marks.ts';

export const MOST_DOTS = 2000;
/** Dots would hide one another on whole numbers that span no more than this. */
const NARROW = 30;

type Column = Scatter['columns'][number];

function along(
  { quantity, values }: Column,
  uids: readonly number[],
  salt: number,
): { axis: Axis; places: number[]; spread: boolean } {
  const [low, high] = extent(values);
  const whole = values.every(Number.isInteger);
  const spread = whole && high - low <= NARROW && new Set(values).size < values.length;
  const margin = spread ? 0.5 : 0.04 * (high - low) || 0.1 * Math.abs(low) || 1;
  const offset = (uid: number): number => 0.6 * ((scramble(scramble(uid) + salt) >>> 0) / 2 ** 32 - 0.5);
  return {
    axis: quantityAxis(quantity, [low - margin, high + margin], whole),
    places: values.map((value, i) => (spread ? value + offset(uids[i]) : value)),
    spread,
  };
}

export function scatterTable({ uids, columns }: Scatter): Table {
  return [
    ['uid', ...columns.map(({ quantity }) => quantity.name)],
    ...uids.map((uid, i) => [uid, ...columns.map(({ quantity, values }) => cell(values[i], quantity))]),
  ];
}

/** The columns are those across, up and, if there is a third, for the colour. */
export function scatterFigure(
  species: string,
  { alive, uids, columns }: Scatter,
  chosen?: number,
): Omit<Figure, 'table'> {
  const [across, up] = [along(columns[0], uids, 1), along(columns[1], uids, 2)];
  const third = columns.at(2);
  const colouring = third && colouringBy(third.quantity, third.values);
  const dots = uids
    .map((uid, i) => ({ uid, x: across.places[i], y: up.places[i], colour: colouring?.of(third?.values[i]) }))
    .filter(({ x, y }) => Number.isFinite(x + y));
  const count = dots.length < alive ? `${grouped(dots.length)} of ${grouped(alive)}` : grouped(alive);
  return {
    title: `${species}: ${columns[1].quantity.name} against ${columns[0].quantity.name}`,
    x: across.axis,
    y: up.axis,
    key: colouring?.key,
    ramp: colouring?.ramp,
    note:
      alive === 0
        ? 'None are alive.'
        : `${count} alive.${across.spread || up.spread ? ' Dots on a whole number or a choice are spread a little.' : ''}`,
    targets: dots.toSorted((a, b) => a.x - b.x),
    paint(area) {
      const radius = clamp(area.width / 5 / Math.sqrt(dots.length), 1.4, 3.2);
      for (const one of dots) dot(area, one, radius, faded(one.colour ?? seriesColour(0), 80));
      for (const one of dots) if (one.uid === chosen) ring(area, one);
    },
  };
}
