import type { Session } from '../../../player/connection.ts';
import { make, setOptions } from '../../../shell/dom.ts';
import type { Description } from '../../../worker/protocol.ts';
import { seriesColour, speciesColour } from '../figure/colours.ts';
import type { Figure } from '../figure/figure.ts';
import { linesFigure } from '../kinds/lines.ts';
import { seriesOf } from '../series.ts';
import { OtherMeasures } from './other-measures.ts';
import type { ChartedRun, ChartSource } from './source.ts';

/** Any measure over the whole run, beside earlier runs or the other side of a fork, as the user picks it. */
export class MeasureSource implements ChartSource {
  readonly name = 'Chart of measures';
  private readonly measure = make('select', { ariaLabel: 'Measure' });
  private readonly species = make('select', { ariaLabel: 'Species to plot' });
  private readonly log = make('input', { type: 'checkbox' });
  private readonly others = new OtherMeasures();
  readonly controls = [
    make('div', { className: 'chart-controls' }, this.measure, this.species, make('label', {}, this.log, 'log')),
    this.others.element,
  ];
  private opening = '';
  private initialMeasure: string | undefined;

  describe({ opening, view, species }: Description): void {
    if (opening !== this.opening) {
      this.initialMeasure = view.chart;
      this.others.clear();
    }
    this.opening = opening;
    setOptions(this.species, [['', 'every species'], ...species.map(({ name }) => name)]);
  }

  async figure({ session: { query }, description, status }: ChartedRun): Promise<Figure | string> {
    const { measure, species, others } = this;
    const { tick: _tick, ...measures } = await query.measures();
    const keys = Object.keys(measures).filter((key) => typeof measures[key] !== 'string');
    const own = keys.filter((key) => !key.includes('.'));
    const ofSpecies = new Set(keys.flatMap((key) => key.split('.').slice(1, 2)));
    const names = [...new Set([...own, ...ofSpecies])];
    setOptions(measure, names);
    if (names.length === 0) return 'This world has no measures.';
    if (this.initialMeasure) measure.value = names.includes(this.initialMeasure) ? this.initialMeasure : names[0];
    this.initialMeasure = undefined;
    const { value: chosen } = measure;
    others.offer(own.includes(chosen) ? own.filter((name) => name !== chosen) : []);
    species.hidden = !ofSpecies.has(chosen);
    const plotted = [chosen, ...others.chosen];
    const ownLines = own.includes(chosen) ? await query.ownLines(plotted) : [];
    const lines = ofSpecies.has(chosen) ? await query.lines(chosen) : [];
    const series = [
      // A measure's colour follows from its place among them all, so it keeps that whichever others are plotted.
      ...seriesOf(
        ownLines,
        (line) => line.measure,
        own.map((name, i) => ({ name, colour: seriesColour(i) })),
      ),
      ...seriesOf(
        lines.filter((line) => [line.species, ''].includes(species.value)),
        (line) => line.species,
        description.legend.map((entry) => ({ name: entry.name, colour: speciesColour(entry) })),
      ),
    ];
    const title = plotted.join(', ');
    return linesFigure(series, {
      title,
      axis: others.chosen.length > 0 ? 'value' : chosen,
      now: [...ownLines, ...lines][0]?.now ?? status.tick,
      log: this.log.checked,
    });
  }

  /** Every measure, whichever is plotted. */
  csv(session: Session): Promise<string> {
    return session.file.csv();
  }
}
