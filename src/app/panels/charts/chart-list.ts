import type { RunListener } from '../../player/run-listener.ts';
import { button, make } from '../../shell/dom.ts';
import type { Description, Status } from '../../worker/protocol.ts';
import { Chart, type ChartOptions } from './chart.ts';
import { MeasureSource } from './sources/measure-source.ts';
import { SpeciesSource } from './sources/species-source.ts';
import { viewSource } from './sources/view-source.ts';

/** With a view's eight, these come to the twelve whose past the worker keeps. */
const MOST_OF_SPECIES = 4;

/** The scenario's own charts, then one of any measure, and then some of any species. */
export class ChartList implements RunListener {
  private readonly options: ChartOptions;
  private readonly list = make('div', { className: 'chart-list' });
  private readonly add = button('Add a chart', () => this.addChart());
  private readonly measures: Chart;
  private readonly ofSpecies: Chart[];
  private listed: Chart[] = [];
  private specs = '';
  private description: Description | undefined;
  private made = 1;

  constructor(container: HTMLElement, options: ChartOptions) {
    this.options = options;
    container.append(this.list, this.add);
    this.measures = new Chart(this.list, new MeasureSource(), options);
    this.ofSpecies = [new Chart(this.list, new SpeciesSource('Chart of a species', 'histogram'), options)];
  }

  describe(description: Description): void {
    const specs = description.view.charts?.filter(({ tree }) => !tree) ?? [];
    this.description = description;
    if (JSON.stringify(specs) !== this.specs) {
      this.specs = JSON.stringify(specs);
      for (const chart of this.listed) chart.remove();
      this.listed = specs.map((spec, i) => new Chart(this.list, viewSource(spec, i), this.options));
      this.list.prepend(...this.listed.map(({ element }) => element));
    }
    for (const element of [this.add, ...this.ofSpecies.map((chart) => chart.element)])
      element.hidden = description.species.length === 0;
    for (const chart of this.charts) chart.describe(description);
  }

  show(status: Status): void {
    for (const chart of this.charts) chart.show(status);
  }

  private get charts(): Chart[] {
    return [...this.listed, this.measures, ...this.ofSpecies];
  }

  private addChart(): void {
    const { ofSpecies, add } = this;
    const chart = new Chart(this.list, new SpeciesSource(`Chart ${++this.made} of a species`, 'heatmap'), this.options);
    const remove = (): void => {
      ofSpecies.splice(ofSpecies.indexOf(chart), 1);
      chart.remove();
      add.disabled = false;
      add.focus();
    };
    chart.actions.append(button('×', remove, { className: 'small', ariaLabel: 'Remove the chart' }));
    if (this.description) chart.describe(this.description);
    add.disabled = ofSpecies.push(chart) >= MOST_OF_SPECIES;
    chart.element.querySelector('select')?.focus();
  }
}
