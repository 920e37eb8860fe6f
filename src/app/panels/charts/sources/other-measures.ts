import { make } from '../../../shell/dom.ts';

/** A checkbox for each of the scenario's own measures that can be plotted along with the chosen one. */
export class OtherMeasures {
  readonly element = make('fieldset', {
    className: 'chart-controls',
    ariaLabel: 'Measures to plot with it',
    hidden: true,
  });
  private readonly ticked = new Set<string>();
  private offered: readonly string[] = [];

  get chosen(): string[] {
    return this.offered.filter((name) => this.ticked.has(name));
  }

  clear(): void {
    this.ticked.clear();
    this.offer([]);
  }

  offer(names: readonly string[]): void {
    this.element.hidden = names.length === 0;
    if (names.join() === this.offered.join()) return;
    this.offered = names;
    const labels = names.map((name) => {
      const box = make('input', { type: 'checkbox', checked: this.ticked.has(name) });
      box.addEventListener('change', () => (box.checked ? this.ticked.add(name) : this.ticked.delete(name)));
      return make('label', {}, box, name);
    });
    this.element.replaceChildren('with', ...labels);
  }
}
