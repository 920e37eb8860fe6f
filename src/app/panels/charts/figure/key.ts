import { make } from '../../../shell/dom.ts';
import { RAMP } from './colours.ts';
import type { Figure, KeyEntry, Ramp } from './figure.ts';

function entryItem({ label, colour, dash, value }: KeyEntry): HTMLElement {
  const mark = make('i', { className: dash ? (dash.length > 0 ? 'line dashed' : 'line') : '' });
  mark.style.color = colour;
  return make('li', {}, mark, make('span', {}, label), ...(value === undefined ? [] : [make('b', {}, value)]));
}

function rampItem({ label, low, high }: Ramp): HTMLElement {
  const bar = make('i', { className: 'ramp', role: 'img', ariaLabel: 'to' });
  bar.style.background = `linear-gradient(to right, ${RAMP.join()})`;
  return make('li', {}, make('span', {}, label), make('b', {}, low), bar, make('b', {}, high));
}

/** A figure's key, as the items of a list. */
export function keyItems({ key = [], ramp }: Figure): HTMLElement[] {
  return [...(ramp ? [rampItem(ramp)] : []), ...key.map(entryItem)];
}
