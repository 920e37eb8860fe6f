import type { Session } from '../../player/connection.ts';
import { make, setOptions } from '../../shell/dom.ts';
import type { Description } from '../../worker/protocol.ts';
import type { Figure } from '../charts/figure/figure.ts';
import { linesFigure } from '../charts/kinds/lines.ts';
import type { ChartedRun, ChartSource } from '../charts/sources/source.ts';
import { sideColour } from './sides.ts';

const DASHES = { A: [5, 3], B: [] };

/** Any one measure, on both sides of a forked run. */
export class SidesSource implements ChartSource {
  readonly name = 'Chart of both sides';
  private readonly measure = make('select', { ariaLabel: 'Measure to compare' });
  readonly controls = [make('div', { className: 'chart-controls' }, this.measure)];
  private opening = '';

  describe({ opening }: Description): void {
    if (opening !== this.opening) this.measure.replaceChildren();
    this.opening = opening;
  }

  async figure({ session, description: { view }, status }: ChartedRun): Promise<Figure | string> {
    const { measure } = this;
    const { tick: _tick, ...both } = Object.assign({}, ...((await session.compare.differences())?.measures ?? []));
    const names = Object.keys(both).filter((name) => typeof both[name] !== 'string');
    if (names.length === 0) return 'This world has no measures.';
    const isNew = measure.value === '';
    setOptions(measure, names);
    if (isNew) measure.value = names.find((name) => name.split('.').at(-1) === view.chart) ?? names[0];
    const title = measure.value;
    const lines = await session.query.ownLines([title]);
    const series = lines.flatMap(({ side, ticks: x, values: y }) =>
      side ? { label: `side ${side}`, colour: sideColour(side), dash: DASHES[side], width: 1.75, x, y } : [],
    );
    return linesFigure(series, { title, axis: title, now: lines[0]?.now ?? status.tick });
  }

  /** Every measure, whichever is plotted. */
  csv(session: Session): Promise<string> {
    return session.file.csv();
  }
}
