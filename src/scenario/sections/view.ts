/** What a scenario says about itself and about how the page opens it. None of it affects a run. */
import { flag, names, optional, quantity, text, type ValuesOf } from '../../../engine/params.ts';
import type { Field } from '../field.ts';
import type { Reading } from '../reading.ts';

export const VIEW = {
  intro: optional(text({ about: 'A few lines shown beside the world, in place of `about`' })),
  pauseOnStart: flag({ default: false, about: 'Opens paused' }),
  scale: optional(
    quantity({
      min: 0.001,
      max: 1000,
      about: 'Pixels to a world unit as it opens, if the window has room; it fills the window if left out',
    }),
  ),
  speed: quantity({ default: 30, min: 1, max: 100_000, unit: 'ticks a second', about: 'The speed at which it opens' }),
  tickLength: optional(
    quantity({ min: 0.01, max: 1000, unit: 'ms', about: 'The speed as a time for each tick, in place of `speed`' }),
  ),
  hide: names({ default: [], about: 'Scents and overlays that start switched off' }),
  logScale: flag({ default: false, about: 'Plots the populations on a logarithmic scale' }),
  featured: flag({ default: false, about: 'Among the built-ins, the one that the page opens on' }),
};

export interface Presentation {
  readonly name: string;
  readonly about: string;
  readonly view: ValuesOf<typeof VIEW>;
}

export function readPresentation(reading: Reading, root: Field): Presentation | undefined {
  const name = reading.literal(root.get('name'), text({ default: 'Untitled', about: 'Its title' }));
  const about = reading.literal(root.get('about'), text({ default: '', about: 'A line on what it shows' }));
  const view = reading.record(reading.fields(root.get('view')), VIEW);
  return name === undefined || about === undefined || !view ? undefined : { name, about, view };
}

/** In ticks a second. */
export function speedOf({ view }: Presentation): number {
  return view.tickLength === undefined ? view.speed : 1000 / view.tickLength;
}
