import type { StageLooks } from '../../player/stage/stage.ts';
import { make } from '../../shell/dom.ts';
import './stage.css';

const SWITCHES: readonly (readonly [keyof StageLooks, text: string, about: string])[] = [
  ['trails', 'Trails', 'Draw a fading line behind each creature that moves'],
  ['places', 'Places', 'Label regions and placed worlds'],
  ['smooth', 'Smooth', 'Move creatures smoothly between ticks, at low speeds'],
];

/** Puts switches for how any world is shown after those of the open one. They last for the visit. */
export function addLookSwitches(after: HTMLElement, looks: StageLooks): void {
  const switches = SWITCHES.map(([key, text, about]) => {
    const box = make('input', { type: 'checkbox', checked: looks[key] });
    box.addEventListener('change', () => {
      looks[key] = box.checked;
    });
    return make('label', { title: about }, box, text);
  });
  after.after(make('fieldset', { className: 'look-switches', ariaLabel: 'How to draw' }, ...switches));
}
