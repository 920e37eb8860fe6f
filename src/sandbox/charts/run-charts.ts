import type { Branch } from '../lineage/family-trees.ts';
import { type LessonProgress, progressOf } from '../queries/lesson.ts';
import type { Laboratory } from '../timeline/laboratory.ts';
import { PastValue } from '../timeline/past-value.ts';
import { Recordings } from '../timeline/recordings.ts';
import type { TimeIsUp } from '../timeline/rerun.ts';
import { type Bars, barsOf } from './bars.ts';
import { type Deaths, deathsOf } from './deaths.ts';
import { distributionOf, type HeatMap, heatMapOf } from './heat-map.ts';
import { censusOf, groupings, type Muller, mullerOf } from './muller.ts';
import { readerOf } from './quantity.ts';
import { RecentFlows } from './recent-flows.ts';
import { type Scatter, scatterOf } from './scatter.ts';
import { TipValues, type TreeColouring } from './tip-values.ts';

/** `progress` is the share of the run's past that is in it so far, from 0 to 1. */
export type OverTime<Chart> = Chart & { readonly progress: number };

/** The numbers behind one laboratory's charts. A chart of something that the world lacks just now is undefined. */
export class RunCharts {
  readonly recordings: Recordings;
  readonly flows: RecentFlows;
  tipValues: TipValues | undefined;
  private readonly lab: Laboratory;
  private readonly pastLesson: PastValue<LessonProgress | null>;

  constructor(lab: Laboratory) {
    this.lab = lab;
    this.recordings = new Recordings(lab.timeline);
    this.flows = new RecentFlows(lab.timeline);
    this.pastLesson = new PastValue(lab.timeline, (world, { lesson }) => (lesson ? progressOf(world, lesson) : null));
    this.setTipValues(undefined);
  }

  histogram(species: string, quantity: string): Bars | undefined {
    const reader = readerOf(this.lab.sandbox.world, species, quantity);
    return reader && barsOf(reader);
  }

  heatMap(species: string, quantity: string, timeIsUp: TimeIsUp): OverTime<HeatMap> | undefined {
    const reader = readerOf(this.lab.sandbox.world, species, quantity);
    if (!reader) return undefined;
    const { samples, progress } = this.recordings.of(
      `distribution ${species} ${quantity}`,
      (world) => distributionOf(world, species, quantity),
      timeIsUp,
    );
    return { ...heatMapOf(reader.label, samples), progress };
  }

  /** What a Muller plot of the species can be of. */
  groupings(species: string): string[] {
    const { world } = this.lab.sandbox;
    return world.species.flatMap((one) => (one.name === species ? groupings(world, one) : []));
  }

  muller(species: string, by: string, timeIsUp: TimeIsUp): OverTime<Muller> {
    const { samples, progress } = this.recordings.of(
      `census ${species} ${by}`,
      (world) => censusOf(world, species, by),
      timeIsUp,
    );
    return { ...mullerOf(this.lab.sandbox.world, species, by, samples), progress };
  }

  deaths(species: string): Deaths {
    return deathsOf(species, this.lab.course.samples, this.lab.tick);
  }

  /** The lesson as it stood at its deadline, or null if there was none then. Nothing before that, or if time ran out. */
  grade(timeIsUp: TimeIsUp): { readonly value: LessonProgress | null } | undefined {
    const { lesson, tick } = this.lab.sandbox;
    return lesson && tick >= lesson.ticks ? this.pastLesson.at(lesson.ticks, timeIsUp) : undefined;
  }

  scatter(species: string, quantities: readonly string[], most: number): Scatter | undefined {
    return scatterOf(this.lab.sandbox.world, species, quantities, most, this.lab.watch.uid);
  }

  /** From now until `stopColouring`, it reads the quantity at each of the species' deaths. */
  colouring(tree: Branch, species: string, quantity: string, timeIsUp: TimeIsUp): TreeColouring | undefined {
    if (this.tipValues?.species !== species || this.tipValues.quantity !== quantity)
      this.setTipValues(new TipValues(this.lab.timeline, species, quantity));
    return this.tipValues?.of(tree, timeIsUp);
  }

  stopColouring(): void {
    this.setTipValues(undefined);
  }

  private setTipValues(tipValues: TipValues | undefined): void {
    this.tipValues = tipValues;
    this.lab.record(tipValues ? [this.recordings, tipValues] : [this.recordings]);
  }
}
