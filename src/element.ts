/** Importing this defines `<ecotone-world>`. Where there is no page, as on a server that renders one, it does nothing. */

import { EcotoneWorld } from './app/element/ecotone-world.ts';

export type { EcotoneWorldEvents } from './app/element/events.ts';
export { EcotoneWorld };

declare global {
  interface HTMLElementTagNameMap {
    'ecotone-world': EcotoneWorld;
  }
}

if (globalThis.customElements && !customElements.get('ecotone-world'))
  customElements.define('ecotone-world', EcotoneWorld);
