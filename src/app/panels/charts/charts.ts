import UPlot from 'uplot';
import { grouped } from '../../../../engine/base/limits.ts';
import { formatMeasure } from '../../../sandbox/queries/measures.ts';
import type { LegendEntry } from '../../../sandbox/render/looks.ts';
import type { Session } from '../../player/connection.ts';
import type { RunListener } from '../../player/run-listener.ts';
import { byId, download, make, onClick, setOptions, setText } from '../../shell/dom.ts';
import { attempt } from '../../shell/messages.ts';
import { Panel } from '../../shell/panel.ts';
import { Poll } from '../../shell/poll.ts';
import type { Description, Status } from '../../worker/protocol.ts';
import { Plot, type Series } from './plot.ts';
import { downloadPlot } from './plot-picture.ts';
import { seriesOf } from './series.ts';

function keyRow({ label, colour, x, y }: Series, now: number): HTMLElement {
  const [dot, at] = [make('i'), Array.from(x).findLastIndex((tick) => tick <= now)];
  dot.style.background = colour;
  const value = at < 0 || Number.isNaN(y[at]) || x[x.length - 1] < now ? null : y[at];
  return make('tr', {}, make('th', { scope: 'row' }, dot, label), make('td', {}, formatMeasure(value)));
}

/** Any measure over the whole run, beside its comparison runs, and a histogram of one species. */
export class Charts implements RunListener {
  readonly panel = new Panel('charts');
  private readonly session: Session;
  private readonly measure = byId<HTMLSelectElement>('chart-measure');
  private readonly plottedSpecies = byId<HTMLSelectElement>('chart-species');
  private readonly logScale = byId<HTMLInputElement>('chart-log');
  private readonly species = byId<HTMLSelectElement>('histogram-species');
  private readonly quantity = byId<HTMLSelectElement>('histogram-quantity');
  private readonly plot = new Plot(byId('chart'), 170);
  private readonly bars = new Plot(byId('histogram'), 110);
  private readonly poll = new Poll(300, async () => void (await Promise.all([this.drawLines(), this.drawBars()])));
  private legend: readonly LegendEntry[] = [];
  private title = '';
  private opening = '';
  private initialMeasure: string | undefined;

  constructor(session: Session) {
    this.session = session;
    onClick('chart-csv', () => attempt(session.file.csv().then(download)));
    onClick('chart-png', () =>
      attempt(
        session.file
          .nameFor('-chart.png')
          .then((name) => downloadPlot(this.plot, name, `${this.measure.value} in ${this.title}`)),
      ),
    );
  }

  startRun({ name, view, opening }: Description, { seed }: Status): void {
    if (opening !== this.opening) this.initialMeasure = view.chart;
    this.opening = opening;
    this.title = `${name}, seed ${seed}`;
  }

  describe({ legend, species }: Description): void {
    this.legend = legend;
    setOptions(this.plottedSpecies, [['', 'every species'], ...species.map(({ name }) => name)]);
    setOptions(
      this.species,
      species.toSorted((a, b) => +b.mobile - +a.mobile).map(({ name }) => name),
    );
  }

  show(status: Status): void {
    const { measure, plottedSpecies, logScale, species, quantity } = this;
    if (this.panel.showing)
      this.poll.refresh(status, measure.value, plottedSpecies.value, logScale.checked, species.value, quantity.value);
  }

  private async drawLines(): Promise<void> {
    const { measure, plottedSpecies } = this;
    const { tick, ...measures } = await this.session.query.measures();
    const names = new Set(
      Object.keys(measures)
        .filter((key) => typeof measures[key] !== 'string')
        .map((key) => key.split('.')[1]),
    );
    setOptions(measure, [...names]);
    if (this.initialMeasure && names.has(this.initialMeasure)) measure.value = this.initialMeasure;
    this.initialMeasure = undefined;
    const lines = (await this.session.query.lines(measure.value)).filter(({ species }) =>
      [species, ''].includes(plottedSpecies.value),
    );
    const series = seriesOf(lines, this.legend);
    this.plot.drawLines(series, this.logScale.checked, tick);
    byId('chart-key').replaceChildren(...series.map((one) => keyRow(one, tick)));
  }

  private async drawBars(): Promise<void> {
    const { species, quantity } = this;
    setOptions(quantity, await this.session.query.quantities(species.value));
    const { low, high, counts } = (await this.session.query.histogram(species.value, quantity.value)) ?? {
      low: 0,
      high: 1,
      counts: [0],
    };
    const middles = counts.map((_, bin) => low + ((bin + 0.5) * (high - low)) / counts.length);
    const fill = this.legend.find(({ name }) => name === species.value)?.colour;
    const edges = (_plot: UPlot, first: number, last: number): [number, number] => {
      const half = (last - first) / Math.max(1, counts.length - 1) / 2 || 0.5;
      return [first - half, last + half];
    };
    this.bars.draw(`${fill} ${counts.length}`, [middles, [...counts]], {
      scales: { x: { time: false, range: edges }, y: { range: (_plot, _low, most) => [0, Math.max(4, most)] } },
      series: [{}, { fill, width: 0, paths: UPlot.paths.bars?.({ size: [0.85] }), points: { show: false } }],
    });
    const [total, peak] = [counts.reduce((sum, count) => sum + count), middles[counts.indexOf(Math.max(...counts))]];
    const summary = `${grouped(total)} alive, between ${formatMeasure(low)} and ${formatMeasure(high)}; commonest near ${formatMeasure(peak)}.`;
    setText(byId('histogram-text'), total === 0 ? 'None are alive.' : summary);
  }
}
