import type { System } from '../../engine/define/system.ts';
import { Inflow } from '../../engine/ecs/ledger.ts';
import { Placer } from '../../engine/run/placer.ts';
import type { Source } from '../../engine/run/plan.ts';

/** When a source is due. */
function timetableOf({ from, until = Number.POSITIVE_INFINITY, every }: Source): (tick: number) => boolean {
  if (every === undefined) return (tick) => tick === from;
  return (tick) => every > 0 && tick >= from && tick <= until && (every === 1 || (tick - from) % every === 0);
}

export const sow: System = {
  name: 'sow',
  phase: 'growth',
  reads: ['populate'],
  about: "The scenario's sources place whatever is due.",
  bind(world) {
    const sources = world.plan.sources.filter(({ every, from }) => every !== undefined || from > 0);
    if (sources.length === 0) return undefined;
    const placers = sources.map((source) => new Placer(world, source, world.stream(`source ${source.id}`)));
    const isDue = sources.map(timetableOf);
    return () => {
      for (let i = 0; i < sources.length; i++) if (isDue[i](world.tick)) placers[i].place(Inflow.sown);
    };
  },
};
