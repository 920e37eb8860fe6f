/** The tick as a user can tune it. */

import type { Phase, System } from '../../../engine/define/system.ts';
import type { Blueprint } from '../../scenario/compile.ts';

export interface TickStep {
  readonly name: string;
  readonly phase: Phase;
  /** The names of the knobs and parameters that it reads. */
  readonly reads: readonly string[];
}

export function tickOrder(systems: readonly System[], { plan, parameters }: Blueprint): TickStep[] {
  const live = parameters.filter(({ needsRestart }) => !needsRestart).map(({ name }) => name);
  return systems.map(({ name, phase, reads = [], needs = [] }) => {
    const served = plan.species.filter((makeup) => needs.every((need) => makeup.has(need)));
    const stems = reads.flatMap((read) => [read, ...served.map((makeup) => `species.${makeup.name}.${read}`)]);
    const knobs = reads.filter((read) => read.startsWith('$')).map((read) => read.slice(1));
    const found = live.filter((path) => stems.some((stem) => path === stem || path.startsWith(`${stem}.`)));
    return { name, phase, reads: [...new Set(knobs), ...found] };
  });
}
