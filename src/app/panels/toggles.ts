import type { Toggle } from '../../sandbox/picture/looks.ts';
import { byId, make } from '../dom.ts';

/** The switches for scents and overlays. They change only what is drawn. */
export class Toggles {
  readonly hidden = new Set<string>();
  private described = '';

  startRun(hidden: readonly string[]): void {
    this.hidden.clear();
    for (const name of hidden) this.hidden.add(name);
    this.described = '';
  }

  describe(toggles: readonly Toggle[]): void {
    if (JSON.stringify(toggles) === this.described) return;
    this.described = JSON.stringify(toggles);
    byId('toggles').replaceChildren(
      ...toggles.map(({ name, about, colour }) => {
        const box = make('input', { type: 'checkbox', checked: !this.hidden.has(name) });
        box.style.accentColor = colour ?? '';
        box.addEventListener('change', () => (box.checked ? this.hidden.delete(name) : this.hidden.add(name)));
        return make('label', { title: about }, box, name);
      }),
    );
  }
}
