/** A sweep's report: one file, with no script and nothing to fetch. */

import { grouped } from '../../../engine/base/limits.ts';
import { formatMeasure, isLedgerTotal } from '../../sandbox/queries/measures.ts';
import { LINK_MARK } from '../../scenario/link-mark.ts';
import type { NamedSweep } from '../identity.ts';
import type { RunResult } from '../perform.ts';
import { finalValue, type SettingSummary, summariseSweep } from '../summary.ts';
import { describeValues } from '../survey.ts';
import { endOf } from '../table.ts';
import { counted } from '../wording.ts';
import { html, type Markup } from './markup.ts';
import { outcomePlots } from './outcomes.ts';
import { runList } from './runs.ts';
import { TimeSeries } from './time-series.ts';

/** A mixed world has hundreds of measures, and a browser slows down over more dots than this. */
const MOST_DOTS = 100_000;

const HEAD = html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="generator" content="Ecotone sweep">
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>
body { font: 14px/1.5 system-ui, sans-serif; color: #1c2730; background: #fff; max-width: 1400px; margin: auto; padding: 16px 24px }
.plots { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(420px, 100%), 1fr)); gap: 16px }
.legend { display: flex; flex-wrap: wrap; gap: 4px 20px; list-style: none; padding: 0 }
figure { margin: 0; padding: 8px }
figcaption { font-weight: 600 }
text { font-size: 13px; fill: #44525e }
.grid { stroke: #e4e9ed }
.axis { stroke: #8796a3; fill: none }
polyline { fill: none; stroke: currentColor; stroke-width: 1.5; pointer-events: none }
.bar { stroke: currentColor; stroke-width: 2.5; stroke-dasharray: none; pointer-events: none }
svg a { color: inherit }
.run { fill: currentColor; opacity: 0.4; stroke-dasharray: none }
.run.open { fill: #fff; stroke: currentColor; opacity: 0.8 }
.run:hover { opacity: 1 }
table { border-collapse: collapse; display: block; overflow-x: auto; font-variant-numeric: tabular-nums }
th, td { text-align: left; vertical-align: top; padding: 3px 16px 3px 0; border-bottom: 1px solid #e4e9ed }
.means td { white-space: nowrap }
td code { user-select: all; white-space: pre-wrap; font-size: 12px }
.failed { color: #b3261e }
:target { background: #fff3c4 }
</style>
`;

export function isReport(start: string): boolean {
  return start.includes('<meta name="generator" content="Ecotone sweep">');
}

export function isReportOf({ experiment }: NamedSweep, start: string): boolean {
  return isReport(start) && start.includes(`Experiment ${experiment}.</p>`);
}

function introduction({ reference, sweep, experiment }: NamedSweep, ends: readonly RunResult[]): Markup {
  const { runs, settings, replicates, seed, ticks, firstTick, stop, set } = sweep;
  const [stopped, failed] = ['stopped', 'failed'].map((is) => ends.filter(({ status }) => status === is).length);
  const endings = stop.length === 0 && stopped > 0 ? ["the scenario's rules stop it"] : stop;
  const title = `A sweep of ${reference.includes(LINK_MARK) ? 'a shared run' : reference}`;
  return html`<title>${title}</title><h1>${title}</h1>
<p>${counted(runs, 'run')}: ${counted(settings, 'setting')} x ${counted(replicates, 'replicate')} from seed ${seed}, for
${counted(ticks, 'tick')}${firstTick > 0 && ` after tick ${grouped(firstTick)}`}${endings.length > 0 && ` or until ${endings.join(' or ')} (${counted(stopped, 'run')} ended that way)`}.
${Object.keys(set).length > 0 && `All have ${describeValues(set)}. `}Experiment ${experiment}.</p>
${failed > 0 && html`<p class="failed">${counted(failed, 'run')} failed, and no plot or mean counts a failed run.</p>`}`;
}

function meansTable(measures: readonly string[], summaries: readonly SettingSummary[]): Markup {
  const rows = summaries.map((summary) => {
    const cells = measures.map((name) => {
      const { n, mean, low, high } = summary.measures[name];
      const partial = n > 0 && n < summary.runs - summary.failed;
      return html`<td>${formatMeasure(mean)}${low !== null && ` (${formatMeasure(low)} to ${formatMeasure(high)})`}${partial && `, n = ${n}`}`;
    });
    return html`<tr><td>${describeValues(summary.values)}<td>${summary.stopped}<td>${summary.failed}${cells}</tr>\n`;
  });
  return html`<h2>Means, with 95% intervals</h2>
<p>A run with no value for a measure is left out of its mean, and n is then the number of runs that had one.</p>
<table class="means">
<tr><th>values<th>stopped<th>failed${measures.map((name) => html`<th>${name}`)}</tr>${rows}</table>`;
}

/** `results` are all the runs in order, as they read from the table. The links lead to `page`. */
export async function reportPage(request: NamedSweep, results: Iterable<RunResult>, page: string): Promise<string> {
  const { sweep } = request;
  const measures = sweep.measures.filter((name) => !isLedgerTotal(name));
  const timeSeries = new TimeSeries(sweep, measures);
  const ends: RunResult[] = [];
  for (const result of results) {
    timeSeries.add(result);
    ends.push(endOf(result));
  }
  const summaries = summariseSweep(sweep, ends);
  const valuesOf = (name: string): Set<number> => new Set(ends.flatMap((end) => finalValue(end, name) ?? []));
  const numeric = ['tick', ...measures].filter((name) => valuesOf(name).size > 0);
  const varying = numeric.filter((name) => valuesOf(name).size > 1);
  const plotted = (varying.length > 0 ? varying : numeric).slice(0, Math.floor(MOST_DOTS / sweep.runs));
  return html`${HEAD}${introduction(request, ends)}
${outcomePlots(sweep, plotted, ends, summaries)}
${plotted.length < numeric.length && html`<p>The other measures are in the table of means.</p>`}
${timeSeries.plots()}
${meansTable(numeric, summaries)}
${await runList(request, ends, page)}
</html>
`.text;
}
