/** Plots of each setting's mean over time. */
import type { RunResult } from '../perform.ts';
import { plannedRun, type Sweep, valuesAt } from '../plan.ts';
import { describeValues } from '../survey.ts';
import { across, figure, legend, linearScale, series, up } from './frame.ts';
import { html, type Markup } from './markup.ts';

/** More lines than this could not be told apart. */
const MOST_SETTINGS = 28;
const MOST_POINTS = 250;

type Totals = Map<number, { sum: number; count: number }>;

export class TimeSeries {
  private readonly sweep: Sweep;
  /** By measure, setting and tick. */
  private readonly totals = new Map<string, Totals[]>();

  constructor(sweep: Sweep, measures: readonly string[]) {
    this.sweep = sweep;
    if (!sweep.every || sweep.settings > MOST_SETTINGS) return;
    for (const name of measures)
      this.totals.set(
        name,
        Array.from({ length: sweep.settings }, () => new Map()),
      );
  }

  add({ run, status, samples }: RunResult): void {
    const { every = 1, ticks, firstTick } = this.sweep;
    const stride = every * Math.ceil(ticks / every / MOST_POINTS);
    // The tick on which a rule stopped one run is not one that the others have.
    const shared = samples.filter(
      ({ measures: { tick } }) => tick % stride === 0 || [0, ticks].includes(tick - firstTick),
    );
    for (const [name, bySetting] of status === 'failed' ? [] : this.totals) {
      const totals = bySetting[plannedRun(this.sweep, run).setting - 1];
      for (const { measures } of shared) {
        const [value, { sum, count } = { sum: 0, count: 0 }] = [measures[name], totals.get(measures.tick)];
        if (typeof value === 'number') totals.set(measures.tick, { sum: sum + value, count: count + 1 });
      }
    }
  }

  plots(): Markup {
    const { axes, settings, every } = this.sweep;
    if (!every) return html``;
    if (settings > MOST_SETTINGS) return html`<p>Plots over time are drawn for up to ${MOST_SETTINGS} settings.</p>`;
    const figures = [...this.totals].flatMap(([name, bySetting]) => {
      const lines = bySetting.map((totals) =>
        [...totals].map(([tick, { sum, count }]) => ({ tick, mean: sum / count })).sort((a, b) => a.tick - b.tick),
      );
      const points = lines.flat();
      if (points.every(({ mean }) => mean === points[0].mean)) return [];
      const x = linearScale(
        'tick',
        points.map(({ tick }) => tick),
      );
      const y = linearScale(
        name,
        points.map(({ mean }) => mean),
      );
      const paths = lines.map((line) => line.map(({ tick, mean }) => `${across(x, tick)},${up(y, mean)}`).join(' '));
      return figure(
        x,
        y,
        paths.map((path, n) => series(n, html`<polyline points="${path}"/>`)),
      );
    });
    const labels = Array.from({ length: settings }, (_, i) => describeValues(valuesAt(axes, i + 1)));
    return html`<h2>Over time</h2><p>A line is the mean of those of a setting's runs that were still going and had a value.</p>
${legend(labels)}<div class="plots">${figures}</div>`;
  }
}
