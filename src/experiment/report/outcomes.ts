/** Plots of where the runs ended, against the first thing varied. Each setting of the others is a series. */

import { formatMeasure } from '../../sandbox/queries/measures.ts';
import type { RunResult } from '../perform.ts';
import { plannedRun, type Sweep, valuesAt } from '../plan.ts';
import { finalValue, type SettingSummary } from '../summary.ts';
import { describeValues } from '../survey.ts';
import { valueText } from '../values.ts';
import { across, figure, legend, linearScale, PLOT_WIDTH, type Scale, series, up } from './frame.ts';
import { html, type Markup } from './markup.ts';

const MOST_LABELS = 8;
const LONGEST_LABEL = 14;

/** Numbers stand at their values, and anything else in a row. */
function positions({ axes: [axis] }: Sweep): { x: Scale; places: readonly number[] } {
  const [title, values] = [axis?.names.join(' and ') ?? '', axis?.values ?? ['all runs']];
  const numeric = values.length > 1 && values.every((value) => typeof value === 'number');
  const places = values.map((value, i) => (numeric ? Number(value) : i));
  if (numeric) return { x: linearScale(title, places), places };
  const marks = values
    .map((value, i) => [i, valueText(value).slice(0, LONGEST_LABEL)] as const)
    .filter(([i]) => i % Math.ceil(values.length / MOST_LABELS) === 0);
  return { x: { title, low: -0.5, high: values.length - 0.5, marks }, places };
}

function canStop({ stop }: Sweep, summaries: readonly SettingSummary[]): boolean {
  return stop.length > 0 || summaries.some(({ stopped }) => stopped > 0);
}

function plot(sweep: Sweep, measure: string, ends: readonly RunResult[], summaries: readonly SettingSummary[]): Markup {
  const { x, places } = positions(sweep);
  const marksUnstopped = canStop(sweep, summaries);
  const seriesCount = sweep.settings / places.length;
  const values = ends.map((end) => finalValue(end, measure));
  const reaches = summaries.flatMap(({ measures }) => [measures[measure].low, measures[measure].high]);
  const y = linearScale(
    measure,
    [...values, ...reaches].flatMap((value) => value ?? []),
  );
  // A setting's runs are spread over a narrow band, and the series' bands stand side by side.
  const band = Math.min(22, PLOT_WIDTH / sweep.settings / 2, 50 / seriesCount);
  const centreOf = (setting: number): number =>
    across(x, places[Math.floor((setting - 1) / seriesCount)]) +
    band * (((setting - 1) % seriesCount) - (seriesCount - 1) / 2);

  const dots = (setting: number): Markup[] =>
    ends.slice((setting - 1) * sweep.replicates, setting * sweep.replicates).flatMap(({ run, status }) => {
      const value = values[run - 1];
      if (value === undefined) return [];
      const left = centreOf(setting) + band * ((plannedRun(sweep, run).replicate - 0.5) / sweep.replicates - 0.5);
      const unstopped = marksUnstopped && status === 'ok';
      return html`<a href="#run-${run}"><circle class="${unstopped ? 'run open' : 'run'}" cx="${left.toFixed(1)}" cy="${up(y, value)}" r="3"><title>Run ${run}: ${formatMeasure(value)}</title></circle></a>`;
    });
  const drawn = Array.from({ length: seriesCount }, (_, n) => {
    const own = summaries.filter(({ setting }) => (setting - 1) % seriesCount === n);
    const means = own
      .map(({ setting, measures }) => ({ left: centreOf(setting), ...measures[measure] }))
      .flatMap(({ left, mean, low, high }) =>
        mean === null ? [] : { left, mean, low: low ?? mean, high: high ?? mean },
      )
      .sort((a, b) => a.left - b.left);
    const bars = means.map(
      ({ left, mean, low, high }) =>
        `M${left.toFixed(1)} ${up(y, low)}V${up(y, high)}M${(left - 5).toFixed(1)} ${up(y, mean)}h10`,
    );
    const line = means.map(({ left, mean }) => `${left.toFixed(1)},${up(y, mean)}`).join(' ');
    return series(
      n,
      html`${own.map(({ setting }) => dots(setting))}<polyline points="${line}"/><path class="bar" d="${bars}"/>`,
    );
  });
  return figure(x, y, drawn);
}

export function outcomePlots(
  sweep: Sweep,
  measures: readonly string[],
  ends: readonly RunResult[],
  summaries: readonly SettingSummary[],
): Markup {
  const others = sweep.axes.slice(1);
  const count = sweep.settings / (sweep.axes[0]?.values.length ?? 1);
  const labels = Array.from({ length: count }, (_, i) => describeValues(valuesAt(others, i + 1)));
  return html`<h2>At the end of each run</h2>
<p>A dot is a run; click it for its command and link. ${canStop(sweep, summaries) && 'A hollow one met no stop rule. '}A bar
is the 95% interval for the mean.</p>
${legend(labels)}<div class="plots">${measures.map((measure) => plot(sweep, measure, ends, summaries))}</div>`;
}
