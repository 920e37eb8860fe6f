/** One measure at the ends of an experiment's runs, as numbers and as a figure. */
import type { Measure } from '../../../../engine/define/trait.ts';
import type { RunResult } from '../../../experiment/perform.ts';
import type { PlannedRun } from '../../../experiment/plan.ts';
import { type Statistics, statisticsOf } from '../../../experiment/statistics.ts';
import { formatMeasure, inColumns } from '../../../sandbox/queries/measures.ts';
import type { KeptExperiment } from '../../worker/protocol.ts';
import { BACKGROUND, faded, seriesColour, TEXT } from '../charts/figure/colours.ts';
import type { Axis, Figure } from '../charts/figure/figure.ts';
import { extent } from '../charts/kinds/axes.ts';
import { colouringBy, dot, lineThrough, stroke } from '../charts/kinds/marks.ts';

export interface RunOutcome extends PlannedRun {
  readonly result: RunResult | undefined;
  /** Null if the run has failed, or has yet to end. */
  readonly value: Measure;
}

export interface SettingOutcome extends Statistics {
  /** Its value of each knob. */
  readonly labels: readonly string[];
  readonly runs: readonly RunOutcome[];
}

const numbersOf = (runs: readonly RunOutcome[]): number[] =>
  runs.flatMap(({ value }) => (typeof value === 'number' ? value : []));

export function outcomesOf({ sweep, runs, results }: KeptExperiment, measure: string): SettingOutcome[] {
  const byRun = new Map(results.map((result) => [result.run, result]));
  const outcomes = runs.map((run): RunOutcome => {
    const result = byRun.get(run.run);
    const end = result?.status === 'failed' ? undefined : result?.samples.at(-1);
    return { ...run, result, value: end ? inColumns(sweep.measures, end.measures)[measure] : null };
  });
  return Array.from({ length: sweep.settings }, (_, i) => {
    const own = outcomes.slice(i * sweep.replicates, (i + 1) * sweep.replicates);
    const labels = sweep.axes.map(({ names }) => String(own[0].values[names[0]]));
    return { labels, runs: own, ...statisticsOf(numbersOf(own)) };
  });
}

type Drawing = Pick<Figure, 'y' | 'paint' | 'key' | 'ramp'>;

function meansAndRuns(outcomes: readonly SettingOutcome[], measure: string): Drawing {
  const [colour, faint] = [seriesColour(0), faded(seriesColour(0), 45)];
  const reach = outcomes.flatMap(({ runs, mean, sd }) =>
    mean === null ? [] : [...numbersOf(runs), mean - (sd ?? 0), mean + (sd ?? 0)],
  );
  const [low, high] = extent(reach);
  const margin = (high - low) / 12 || Math.abs(high) / 10 || 1;
  return {
    y: { label: measure, range: [low - margin, high + margin] },
    key: [
      { label: 'mean ± sd', colour, dash: [] },
      { label: 'a run', colour: faint },
    ],
    paint(area) {
      const means = outcomes.map(({ mean }) => mean ?? Number.NaN);
      stroke(area, lineThrough(area, [...means.keys()], means), { colour, width: 2 });
      for (const [x, { runs, mean, sd }] of outcomes.entries()) {
        if (mean === null) continue;
        for (const [i, y] of numbersOf(runs).entries())
          dot(area, { uid: 0, x: x + 0.3 * ((i + 0.5) / runs.length - 0.5), y }, 3, faint);
        stroke(area, lineThrough(area, [x, x], [mean - (sd ?? 0), mean + (sd ?? 0)]), { colour, width: 2 });
        dot(area, { uid: 0, x, y: mean }, 4, colour);
      }
    },
  };
}

function heatMap(outcomes: readonly SettingOutcome[], measure: string, y: Axis): Drawing {
  const rows = y.words?.length ?? 1;
  const { of, ramp } = colouringBy(
    { name: `mean ${measure}` },
    outcomes.flatMap(({ mean }) => mean ?? []),
  );
  return {
    y,
    ramp,
    paint(area) {
      const { context } = area;
      const fits = (text: string): boolean =>
        context.measureText(text).width + 10 < area.x(1) - area.x(0) && area.y(0) - area.y(1) > 20;
      Object.assign(context, {
        font: '11px Inter, system-ui, sans-serif',
        textAlign: 'center',
        textBaseline: 'middle',
      });
      for (const [i, { mean }] of outcomes.entries()) {
        if (mean === null) continue;
        const [column, row, text] = [Math.floor(i / rows), i % rows, formatMeasure(mean)];
        area.fillWith(of(mean));
        area.box([column - 0.5, column + 0.5], [row - 0.5, row + 0.5]);
        if (!fits(text)) continue;
        // A patch behind it keeps the number legible on every colour of the ramp.
        const width = context.measureText(text).width + 8;
        area.fillWith(faded(BACKGROUND, 80));
        context.fillRect(area.x(column) - width / 2, area.y(row) - 8, width, 16);
        area.fillWith(TEXT);
        context.fillText(text, area.x(column), area.y(row));
      }
    },
  };
}

/** The values stand evenly, as they were listed. Two knobs give a heat map of the means. */
export function outcomeFigure(experiment: KeptExperiment, measure: string): Figure | string {
  const outcomes = outcomesOf(experiment, measure);
  if (outcomes.every(({ n }) => n === 0))
    return experiment.results.length === 0 ? 'No run has ended yet.' : `No run has ended with a number for ${measure}.`;
  const axes = experiment.sweep.axes.map(
    ({ names, values }): Axis => ({ label: names[0], range: [-0.5, values.length - 0.5], words: values.map(String) }),
  );
  return {
    title: `${measure} at the end of a run`,
    x: axes[0],
    ...(axes[1] ? heatMap(outcomes, measure, axes[1]) : meansAndRuns(outcomes, measure)),
    table: () => [
      [...axes.map(({ label }) => label), 'n', 'mean', 'sd'],
      ...outcomes.map(({ runs, n, mean, sd }) => [...Object.values(runs[0].values), n, mean, sd]),
    ],
  };
}
