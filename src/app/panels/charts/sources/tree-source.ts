import type { ChartSpec } from '../../../../scenario/sections/charts.ts';
import type { Session } from '../../../player/connection.ts';
import { button, download, make, setOptions } from '../../../shell/dom.ts';
import { attempt } from '../../../shell/messages.ts';
import type { Description } from '../../../worker/protocol.ts';
import type { Figure } from '../figure/figure.ts';
import { treeFigure } from '../kinds/tree.ts';
import type { ChartedRun, ChartSource } from './source.ts';

/** One species' family tree, coloured by any quantity. It starts as the scenario's `view` asks. */
export class TreeSource implements ChartSource {
  readonly name = 'Chart of the family tree';
  private readonly session: Session;
  private readonly species = make('select', { ariaLabel: 'Species of the tree' });
  private readonly colourBy = make('select', { ariaLabel: 'Colour of the tree' });
  readonly controls = [make('div', { className: 'chart-controls' }, this.species, this.colourBy)];
  readonly actions = [
    button('Newick', () => attempt(this.session.file.newick(this.species.value).then(download)), {
      className: 'small',
      ariaLabel: 'Export Newick',
    }),
  ];
  private spec: ChartSpec | undefined;
  private described = '';
  /** The view's quantity, until the species has it or the user picks another. */
  private wanted: string | undefined;

  constructor(session: Session) {
    this.session = session;
    this.colourBy.addEventListener('change', () => {
      this.wanted = undefined;
    });
  }

  describe({ species, view, opening }: Description): void {
    const names = species.filter(({ mobile }) => mobile).map(({ name }) => name);
    setOptions(this.species, names);
    this.actions[0].disabled = names.length === 0;
    this.spec = view.charts?.find(({ tree }) => tree);
    const described = JSON.stringify([opening, this.spec]);
    if (described === this.described) return;
    this.described = described;
    this.wanted = this.spec?.tree;
    if (this.spec?.species && names.includes(this.spec.species)) this.species.value = this.spec.species;
  }

  async figure({ session, status }: ChartedRun): Promise<Figure | string> {
    const [{ colourBy, spec }, species] = [this, this.species.value];
    if (!species) return 'Only a species that moves has a tree.';
    const quantities = await session.query.quantities(species);
    setOptions(colourBy, [['', 'no colours'], ...quantities.map((name) => [name, `colour by ${name}`] as const)]);
    if (this.wanted && quantities.includes(this.wanted)) [colourBy.value, this.wanted] = [this.wanted, undefined];
    const isAsListed = spec?.species === species && spec.tree === colourBy.value;
    const { tree, colouring } = await session.chart.tree(species, colourBy.value);
    const figure = treeFigure(species, tree, colouring, status.chosen);
    return { ...figure, title: (isAsListed && spec.title) || figure.title };
  }

  hide(): void {
    attempt(this.session.chart.closeTree());
  }
}
