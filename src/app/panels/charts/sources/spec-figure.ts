import type { ChartSpec } from '../../../../scenario/sections/charts.ts';
import { faded, seriesColour, TEXT } from '../figure/colours.ts';
import type { Figure } from '../figure/figure.ts';
import { deathsFigure } from '../kinds/deaths.ts';
import { heatMapFigure } from '../kinds/heat-map.ts';
import { histogramFigure } from '../kinds/histogram.ts';
import { linesFigure } from '../kinds/lines.ts';
import { type BandColours, mullerFigure } from '../kinds/muller.ts';
import { MOST_DOTS, scatterFigure, scatterTable } from '../kinds/scatter.ts';
import { seriesOf } from '../series.ts';
import type { ChartedRun } from './source.ts';

const THEORY_DASH = [6, 4];

/** If there are several theories and as many measures, each theory has its measure's colour. */
async function measuresFigure({ session, status }: ChartedRun, spec: ChartSpec): Promise<Figure> {
  const { measures = [], theory = [], axis = measures.length > 1 ? 'value' : measures[0], log, range } = spec;
  const paired = theory.length > 1 && theory.length === measures.length;
  const theoryColour = (i: number): string =>
    paired
      ? `color-mix(in srgb, ${seriesColour(i)} 60%, ${TEXT})`
      : i === 0
        ? faded(TEXT, 90)
        : seriesColour(measures.length + i - 1);
  const styles = [
    ...measures.map((name, i) => ({ name, colour: seriesColour(i), dash: [] })),
    ...theory.map((name, i) => ({ name, label: `${name} (theory)`, colour: theoryColour(i), dash: THEORY_DASH })),
  ];
  const lines = (await session.query.ownLines([...measures, ...theory])).filter(
    ({ comparison, measure }) => !comparison || measures.includes(measure),
  );
  const series = seriesOf(lines, ({ measure }) => measure, styles);
  const figure = linesFigure(series, {
    title: measures.join(', '),
    axis,
    now: lines[0]?.now ?? status.tick,
    log,
    range: range && [range[0], range[1]],
  });
  if (!lines.some(({ comparison }) => comparison)) return figure;
  return { ...figure, key: figure.key?.filter((_, i) => !lines[i].comparison), note: 'Faint lines are earlier runs.' };
}

async function dotsFigure({ session, status }: ChartedRun, spec: ChartSpec): Promise<Figure | undefined> {
  const { species = '', scatter = [], colourBy } = spec;
  const quantities = colourBy ? [...scatter, colourBy] : scatter;
  const sample = await session.chart.scatter(species, quantities, MOST_DOTS);
  if (!sample) return undefined;
  const table = async () =>
    scatterTable((await session.chart.scatter(species, quantities, Number.POSITIVE_INFINITY)) ?? sample);
  return { ...scatterFigure(species, sample, status.chosen), table };
}

async function figureOf(run: ChartedRun, spec: ChartSpec, colours: BandColours): Promise<Figure | undefined> {
  const [{ chart }, { tick }, { species = '', histogram, heatmap, muller, deaths }] = [run.session, run.status, spec];
  if (spec.measures) return measuresFigure(run, spec);
  if (spec.scatter) return dotsFigure(run, spec);
  if (deaths) return deathsFigure(deaths, await chart.deaths(deaths), tick);
  if (muller) return mullerFigure(species, muller, await chart.muller(species, muller), tick, colours);
  if (heatmap) return chart.heatMap(species, heatmap).then((map) => map && heatMapFigure(species, map, tick));
  return chart.histogram(species, histogram ?? '').then((bars) => bars && histogramFigure(species, bars));
}

/** The figure for an entry of `view.charts` that is not a tree, or why there is none. */
export async function specFigure(run: ChartedRun, spec: ChartSpec, colours: BandColours): Promise<Figure | string> {
  const figure = await figureOf(run, spec, colours);
  const quantities = [spec.histogram, spec.heatmap, spec.scatter, spec.colourBy].flat().filter(Boolean);
  if (!figure) return `No ${spec.species} has ${quantities.join(' and ')} at this tick.`;
  return { ...figure, title: spec.title ?? figure.title };
}
