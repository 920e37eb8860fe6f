import UPlot from 'uplot';
import { grouped } from '../../../../engine/base/limits.ts';
import { formatMeasure } from '../../../sandbox/queries/measures.ts';
import type { Histogram } from '../../../sandbox/queries/quantities.ts';
import type { LegendEntry } from '../../../sandbox/render/looks.ts';
import type { Session } from '../../player/connection.ts';
import type { RunListener } from '../../player/run-listener.ts';
import { byId, download, make, onClick, setOptions, setText } from '../../shell/dom.ts';
import { attempt } from '../../shell/messages.ts';
import { Panel } from '../../shell/panel.ts';
import { Poll } from '../../shell/poll.ts';
import type { Description, Status } from '../../worker/protocol.ts';
import { OtherMeasures } from './other-measures.ts';
import { AXIS, Plot, type Series } from './plot.ts';
import { downloadPlot } from './plot-picture.ts';
import { ownSeriesOf, seriesOf } from './series.ts';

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
  private readonly others = new OtherMeasures();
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
          .then((name) =>
            downloadPlot(this.plot, name, `${[this.measure.value, ...this.others.chosen].join(', ')} in ${this.title}`),
          ),
      ),
    );
  }

  startRun({ name, view, opening }: Description, { seed }: Status): void {
    if (opening !== this.opening) {
      this.initialMeasure = view.chart;
      this.others.clear();
    }
    this.opening = opening;
    this.title = `${name}, seed ${seed}`;
  }

  describe({ legend, species }: Description): void {
    this.legend = legend;
    byId('histogram-part').hidden = species.length === 0;
    setOptions(this.plottedSpecies, [['', 'every species'], ...species.map(({ name }) => name)]);
    setOptions(
      this.species,
      species.toSorted((a, b) => +b.mobile - +a.mobile).map(({ name }) => name),
    );
  }

  show(status: Status): void {
    const { measure, plottedSpecies, logScale, species, quantity } = this;
    if (this.panel.showing)
      this.poll.refresh(
        status,
        measure.value,
        this.others.chosen,
        plottedSpecies.value,
        logScale.checked,
        species.value,
        quantity.value,
      );
  }

  private async drawLines(): Promise<void> {
    const { measure, plottedSpecies } = this;
    const { tick, ...measures } = await this.session.query.measures();
    const keys = Object.keys(measures).filter((key) => typeof measures[key] !== 'string');
    const own = keys.filter((key) => !key.includes('.'));
    const ofSpecies = new Set(keys.flatMap((key) => key.split('.').slice(1, 2)));
    const names = [...new Set([...own, ...ofSpecies])];
    setOptions(measure, names);
    if (this.initialMeasure)
      measure.value = names.includes(this.initialMeasure) ? this.initialMeasure : (names[0] ?? '');
    this.initialMeasure = undefined;
    const { value: chosen } = measure;
    this.others.offer(own.includes(chosen) ? own.filter((name) => name !== chosen) : []);
    plottedSpecies.hidden = !ofSpecies.has(chosen);
    const { query } = this.session;
    const lines = ofSpecies.has(chosen) ? await query.lines(chosen) : [];
    const ownLines = own.includes(chosen) ? await query.ownLines([chosen, ...this.others.chosen]) : [];
    const series = [
      ...ownSeriesOf(ownLines, own),
      ...seriesOf(
        lines.filter(({ species }) => [species, ''].includes(plottedSpecies.value)),
        this.legend,
      ),
    ];
    this.plot.drawLines(series, this.logScale.checked, tick);
    byId('chart-key').replaceChildren(...series.map((one) => keyRow(one, tick)));
  }

  private async drawBars(): Promise<void> {
    const { species, quantity } = this;
    setOptions(quantity, await this.session.query.quantities(species.value));
    const { low, high, counts, labels }: Histogram = (await this.session.query.histogram(
      species.value,
      quantity.value,
    )) ?? {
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
    const labelled: Partial<UPlot.Options> | undefined = labels && {
      axes: [
        { ...AXIS, size: 24, grid: { show: false }, splits: () => middles, values: () => [...labels] },
        { ...AXIS, size: 44, space: 24 },
      ],
    };
    this.bars.draw(`${fill} ${counts.length} ${labels}`, [middles, [...counts]], {
      ...labelled,
      scales: { x: { time: false, range: edges }, y: { range: (_plot, _low, most) => [0, Math.max(4, most)] } },
      series: [{}, { fill, width: 0, paths: UPlot.paths.bars?.({ size: [0.85] }), points: { show: false } }],
    });
    const [total, peak] = [counts.reduce((sum, count) => sum + count), middles[counts.indexOf(Math.max(...counts))]];
    const summary = labels
      ? `${grouped(total)} alive: ${labels.map((label, i) => `${grouped(counts[i])} ${label}`).join(', ')}.`
      : `${grouped(total)} alive, between ${formatMeasure(low)} and ${formatMeasure(high)}; commonest near ${formatMeasure(peak)}.`;
    setText(byId('histogram-text'), total === 0 ? 'None are alive.' : summary);
  }
}
