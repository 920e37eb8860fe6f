import type { QuantityLabel } from '../../../../sandbox/charts/quantity.ts';
import { formatMeasure } from '../../../../sandbox/queries/measures.ts';
import { BACKGROUND, REST, rampColour, TEXT, wordColours } from '../figure/colours.ts';
import type { Area, Figure, Target } from '../figure/figure.ts';
import { extent, labelOf } from './axes.ts';

export interface Stroke {
  readonly colour: string;
  readonly width: number;
  readonly dash?: readonly number[];
}

export function stroke({ context, colour }: Area, path: Path2D, style: Stroke): void {
  Object.assign(context, { strokeStyle: colour(style.colour), lineWidth: style.width });
  context.setLineDash([...(style.dash ?? [])]);
  context.stroke(path);
}

/** A value that is not finite leaves a gap. */
export function lineThrough(area: Area, xs: ArrayLike<number>, ys: ArrayLike<number>): Path2D {
  const path = new Path2D();
  for (let i = 0; i < xs.length; i++)
    if (Number.isFinite(ys[i])) path[Number.isFinite(ys[i - 1]) ? 'lineTo' : 'moveTo'](area.x(xs[i]), area.y(ys[i]));
  return path;
}

function circle(area: Area, { x, y }: Target, radius: number): Path2D {
  const path = new Path2D();
  path.arc(area.x(x), area.y(y), radius, 0, 2 * Math.PI);
  return path;
}

export function dot(area: Area, at: Target, radius: number, colour: string): void {
  area.fillWith(colour);
  area.context.fill(circle(area, at, radius));
}

/** Marks the chosen creature by shape, since any colour may stand for a value. */
export function ring(area: Area, at: Target): void {
  stroke(area, circle(area, at, 5.5), { colour: BACKGROUND, width: 4 });
  stroke(area, circle(area, at, 5.5), { colour: TEXT, width: 1.75 });
}

export interface Colouring extends Pick<Figure, 'key' | 'ramp'> {
  of(value: number | undefined): string;
}

/** A colour for each word of a choice, or a ramp between the lowest and the highest of the values. */
export function colouringBy(quantity: QuantityLabel, values: Iterable<number>): Colouring {
  const { labels } = quantity;
  if (labels) {
    const colours = wordColours(labels);
    return {
      of: (value = -1) => colours[value] ?? REST,
      key: labels.map((label, i) => ({ label, colour: colours[i] })),
    };
  }
  const [low, high] = extent(values);
  return {
    of: (value = Number.NaN) =>
      Number.isFinite(value) ? rampColour(high > low ? (value - low) / (high - low) : 0.5) : REST,
    ramp: { label: labelOf(quantity), low: formatMeasure(low), high: formatMeasure(high) },
  };
}
