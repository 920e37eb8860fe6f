import { formatColour, parseColour } from '../../../engine/base/colour.ts';
import { onLight } from '../../sandbox/render/light.ts';

/** What is painted on a canvas follows the CSS `color-scheme` of the element that holds it. */
export function isLight(element: Element): boolean {
  return getComputedStyle(element).colorScheme === 'light';
}

/** A colour of the world, as "#rrggbb", as it is drawn on a light ground. */
export function lightForm(colour: string): string {
  return formatColour(onLight(parseColour(colour)));
}
