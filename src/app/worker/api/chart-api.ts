import type { FlowRates } from '../../../sandbox/charts/recent-flows.ts';
import type { RunCharts } from '../../../sandbox/charts/run-charts.ts';
import type { TreeColouring } from '../../../sandbox/charts/tip-values.ts';
import type { Branch } from '../../../sandbox/lineage/family-trees.ts';
import type { Laboratory } from '../../../sandbox/timeline/laboratory.ts';
import type { TimeIsUp } from '../../../sandbox/timeline/rerun.ts';
import type { OpenRun } from '../open-run.ts';

const TIPS_SHOWN = 100;
/** How long one call may spend on the run's past. */
const FILLING_MILLISECONDS = 40;

type Answer<Name extends 'histogram' | 'heatMap' | 'muller' | 'deaths' | 'scatter' | 'grade'> = Promise<
  ReturnType<RunCharts[Name]>
>;

function timeLimit(): TimeIsUp {
  const end = performance.now() + FILLING_MILLISECONDS;
  return () => performance.now() > end;
}

/** The numbers behind the charts of a species. None of it changes the run, and its code is loaded when first needed. */
export class ChartApi {
  private readonly openRun: OpenRun;
  private readonly byLab = new WeakMap<Laboratory, RunCharts>();

  constructor(openRun: OpenRun) {
    this.openRun = openRun;
  }

  async histogram(species: string, quantity: string): Answer<'histogram'> {
    return (await this.charts()).histogram(species, quantity);
  }

  async heatMap(species: string, quantity: string): Answer<'heatMap'> {
    return (await this.charts()).heatMap(species, quantity, timeLimit());
  }

  async groupings(species: string): Promise<string[]> {
    return (await this.charts()).groupings(species);
  }

  async muller(species: string, by: string): Answer<'muller'> {
    return (await this.charts()).muller(species, by, timeLimit());
  }

  async deaths(species: string): Answer<'deaths'> {
    return (await this.charts()).deaths(species);
  }

  /** A run that is moving is not slowed by a second one for the sake of an exact window. */
  async flows(): Promise<FlowRates> {
    const { flows } = await this.charts();
    const { playing, fastForward } = this.openRun.playback;
    return flows.rates(playing || fastForward ? undefined : timeLimit());
  }

  async grade(): Answer<'grade'> {
    return (await this.charts()).grade(timeLimit());
  }

  async scatter(species: string, quantities: readonly string[], most: number): Answer<'scatter'> {
    return (await this.charts()).scatter(species, quantities, most);
  }

  async tree(species: string, colourBy?: string): Promise<{ tree: Branch; colouring?: TreeColouring }> {
    const charts = await this.charts();
    const { timeline, tick, watch } = this.openRun.lab;
    const tree = timeline.family.tree(species, tick, TIPS_SHOWN, watch.uid);
    if (colourBy) return { tree, colouring: charts.colouring(tree, species, colourBy, timeLimit()) };
    charts.stopColouring();
    return { tree };
  }

  /** Colouring a tree costs a little at each death, so the page says when it is no longer on show. */
  async closeTree(): Promise<void> {
    (await this.charts()).stopColouring();
  }

  private async charts(): Promise<RunCharts> {
    const { RunCharts } = await import('../../../sandbox/charts/run-charts.ts');
    const { lab } = this.openRun;
    const charts = this.byLab.get(lab) ?? new RunCharts(lab);
    this.byLab.set(lab, charts);
    return charts;
  }
}
