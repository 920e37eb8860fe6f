import UPLOT_STYLES from 'uplot/dist/uPlot.min.css?inline';
import STYLES from '../panels/charts/chart.css?inline';
import { Chart, type ChartOptions } from '../panels/charts/chart.ts';
import { speciesColour } from '../panels/charts/figure/colours.ts';
import { linesFigure } from '../panels/charts/kinds/lines.ts';
import { seriesOf } from '../panels/charts/series.ts';
import type { ChartSource } from '../panels/charts/sources/source.ts';
import { viewSource } from '../panels/charts/sources/view-source.ts';
import type { Description, Status } from '../worker/protocol.ts';
import type { Extra } from './extra.ts';
import type { Parts } from './parts.ts';

const POPULATIONS: ChartSource = {
  name: 'Populations',
  async figure({ session, description: { legend, view }, status }) {
    if (legend.length === 0) return 'This world has no species to count.';
    const lines = await session.query.lines('count');
    const styles = legend.map((entry) => ({ name: entry.name, colour: speciesColour(entry) }));
    const series = seriesOf(lines, ({ species }) => species, styles);
    const now = lines[0]?.now ?? status.tick;
    const figure = linesFigure(series, { title: 'Populations', axis: 'count', now, log: view.logScale });
    if (!lines.some(({ comparison }) => comparison)) return figure;
    return { ...figure, key: figure.key?.slice(0, legend.length), note: 'Faint lines are earlier runs.' };
  },
};

function sourceFor(measures: readonly string[], { view }: Description): ChartSource {
  const spec = measures.length > 0 ? { measures } : view.charts?.find(({ tree }) => !tree);
  return spec ? viewSource(spec, 0) : POPULATIONS;
}

/** One of the page's charts: of the given measures, or else the scenario's first, or else of the populations. */
export class WorldChart implements Extra {
  private readonly parts: Parts;
  private readonly measures: readonly string[];
  private readonly options: ChartOptions;
  private chart: Chart | undefined;

  constructor(parts: Parts, measures: readonly string[], options: ChartOptions) {
    this.parts = parts;
    this.measures = measures;
    this.options = options;
    parts.addStyles(UPLOT_STYLES, STYLES);
    parts.charts.hidden = false;
  }

  describe(description: Description): void {
    this.chart ??= new Chart(this.parts.charts, sourceFor(this.measures, description), this.options);
    this.chart.actions.remove();
    this.chart.describe(description);
  }

  show(status: Status): void {
    this.chart?.show(status);
  }

  remove(): void {
    this.chart?.remove();
    this.parts.charts.hidden = true;
  }
}
