import type { ChartSpec } from '../../../../scenario/sections/charts.ts';
import { make, setOptions } from '../../../shell/dom.ts';
import type { Description } from '../../../worker/protocol.ts';
import type { Figure } from '../figure/figure.ts';
import { BandColours } from '../kinds/muller.ts';
import type { ChartedRun, ChartSource } from './source.ts';
import { specFigure } from './spec-figure.ts';

const KINDS = {
  histogram: 'Histogram',
  heatmap: 'Heat map',
  scatter: 'Scatter plot',
  muller: 'Muller plot',
  deaths: 'Causes of death',
};

type Kind = keyof typeof KINDS;

/** Any chart of one species, as the user picks it. */
export class SpeciesSource implements ChartSource {
  readonly name: string;
  private readonly kind = make('select', { ariaLabel: 'Kind of chart' });
  private readonly species = make('select', { ariaLabel: 'Species of the chart' });
  private readonly quantity = make('select', { ariaLabel: 'Quantity' });
  private readonly across = make('select', { ariaLabel: 'Quantity across', hidden: true });
  private readonly colourBy = make('select', { ariaLabel: 'Colour of the dots', hidden: true });
  private readonly grouping = make('select', { ariaLabel: 'Divided by', hidden: true });
  readonly controls = [
    make(
      'div',
      { className: 'chart-controls' },
      this.kind,
      this.species,
      this.quantity,
      this.across,
      this.colourBy,
      this.grouping,
    ),
  ];
  private readonly colours = new BandColours();

  constructor(name: string, kind: Kind) {
    this.name = name;
    setOptions(this.kind, Object.entries(KINDS));
    this.kind.value = kind;
  }

  describe({ species }: Description): void {
    setOptions(
      this.species,
      species.toSorted((a, b) => +b.mobile - +a.mobile).map(({ name }) => name),
    );
  }

  async figure(run: ChartedRun): Promise<Figure | string> {
    const { quantity, across, colourBy, grouping } = this;
    const [kind, species] = [this.kind.value as Kind, this.species.value];
    if (!species) return 'This world has no species.';
    const [quantities, groupings] = await Promise.all([
      run.session.query.quantities(species),
      run.session.chart.groupings(species),
    ]);
    const against = across.value;
    setOptions(quantity, quantities);
    setOptions(
      across,
      quantities.map((name) => [name, `against ${name}`]),
    );
    if (across.value !== against) across.value = quantities.find((name) => name !== quantity.value) ?? quantity.value;
    setOptions(colourBy, [['', 'one colour'], ...quantities.map((name) => [name, `colour by ${name}`] as const)]);
    setOptions(grouping, groupings);
    quantity.hidden = kind === 'muller' || kind === 'deaths';
    across.hidden = colourBy.hidden = kind !== 'scatter';
    grouping.hidden = kind !== 'muller';
    const specs: Record<Kind, ChartSpec> = {
      histogram: { histogram: quantity.value },
      heatmap: { heatmap: quantity.value },
      scatter: { scatter: [across.value, quantity.value], colourBy: colourBy.value },
      muller: { muller: grouping.value },
      deaths: { deaths: species },
    };
    return specFigure(run, { species, ...specs[kind] }, this.colours);
  }
}
