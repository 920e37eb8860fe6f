import type { ChartSpec } from '../../../../scenario/sections/charts.ts';
import { BandColours } from '../kinds/muller.ts';
import type { ChartSource } from './source.ts';
import { specFigure } from './spec-figure.ts';

/** A chart that the scenario's `view` lists. */
export function viewSource(spec: ChartSpec, place: number): ChartSource {
  const colours = new BandColours();
  return { name: spec.title ?? `Chart ${place + 1} of the scenario`, figure: (run) => specFigure(run, spec, colours) };
}
