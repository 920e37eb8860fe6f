import { formatColour } from '../../../../engine/base/colour.ts';
import { formatMeasure } from '../../../sandbox/queries/measures.ts';
import type { ColourKey } from '../../../sandbox/render/colour-key.ts';
import type { Frame } from '../../../sandbox/render/frame.ts';
import type { RunListener } from '../../player/run-listener.ts';
import { make } from '../../shell/dom.ts';

function swatch(background: string, className = ''): HTMLElement {
  const element = make('i', { className });
  element.style.background = background;
  return element;
}

function keyRow({ name, colours, labels, range = [0, 1], unit = '' }: ColourKey): HTMLElement {
  const shades = colours.map(formatColour);
  const [low, high] = range.map((end) => formatMeasure(Number(end.toPrecision(6))));
  const parts = labels
    ? labels.map((label, i) => make('span', {}, swatch(shades[i]), label))
    : [make('span', {}, low, swatch(`linear-gradient(90deg, ${shades.join()})`, 'ramp'), `${high} ${unit}`)];
  return make('li', {}, make('b', {}, name), ...parts);
}

/** Says what the colours in the picture stand for. */
export class ColourKeys implements RunListener {
  private readonly list: HTMLElement;
  private shown = '';

  constructor(list: HTMLElement) {
    this.list = list;
  }

  drawn({ keys }: Frame): void {
    const shown = JSON.stringify(keys);
    if (shown === this.shown) return;
    this.shown = shown;
    this.list.replaceChildren(...keys.map(keyRow));
  }
}
