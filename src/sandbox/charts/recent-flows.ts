/** The numbers behind the food web. */

import { bookLines, type Flow, Inflow, type LedgerReport, Outflow, OWN_KIND } from '../../../engine/ecs/ledger.ts';
import type { World } from '../../../engine/ecs/world.ts';
import type { Snapshot } from '../../../engine/state/snapshot.ts';
import { PastValue } from '../timeline/past-value.ts';
import type { Sample } from '../timeline/recordings.ts';
import type { TimeIsUp } from '../timeline/rerun.ts';
import type { Timeline } from '../timeline/timeline.ts';

/** In common units a tick. A transfer from a species to itself is what it eats of its own kind. */
export type Flows = Pick<LedgerReport, 'inflows' | 'transfers' | 'outflows'>;

export interface FlowRates extends Flows {
  /** How many of the latest ticks they are taken over. */
  readonly ticks: number;
  /** Whether that is the whole window, and no more. */
  readonly exact: boolean;
}

const FLOW_WINDOW = 1000;

/** By species, and then by line of its books. */
type Totals = ReadonlyMap<string, ReadonlyMap<string, number>>;

function totalsOf(world: World): Totals {
  const lines = bookLines(world);
  return new Map(
    world.species.map(({ name, books }) => [name, new Map(lines.map((line, i) => [line, books.total(i)]))]),
  );
}

function totalsKept({ species }: Snapshot): Totals {
  return new Map(
    Object.entries(species).map(([name, { books }]) => [
      name,
      new Map(Object.entries(books).map(([line, [carried, recent]]) => [line, carried + recent])),
    ]),
  );
}

function ratesBetween(before: Totals, now: Totals, ticks: number): Flows {
  const species = [...now.keys()];
  const flow = (from: string, to: string, holder: string, line: string): Flow => {
    const [first, last] = [before, now].map((totals) => totals.get(holder)?.get(line) ?? 0);
    // Carrying the books forward can change a total's last bits.
    return { from, to, amount: last - first > 1e-12 * Math.abs(last) ? (last - first) / ticks : 0 };
  };
  const each = (of: (name: string) => Flow[]): Flow[] =>
    ticks === 0 ? [] : species.flatMap(of).filter(({ amount }) => amount > 0);
  return {
    inflows: each((name) => Object.keys(Inflow).map((reason) => flow(reason, name, name, reason))),
    transfers: each((name) =>
      species.map((giver) => flow(giver, name, name, giver === name ? OWN_KIND : `from ${giver}`)),
    ),
    outflows: each((name) => Object.keys(Outflow).map((reason) => flow(name, reason, name, reason))),
  };
}

export class RecentFlows {
  private readonly timeline: Timeline;
  private readonly past: PastValue<Totals>;

  constructor(timeline: Timeline) {
    this.timeline = timeline;
    this.past = new PastValue(timeline, totalsOf);
  }

  /** The exact window takes a rerun. Without `timeIsUp`, and until that is done, it begins at a keyframe. */
  rates(timeIsUp?: TimeIsUp): FlowRates {
    const { world } = this.timeline.sandbox;
    const [start, now] = [Math.max(0, world.tick - FLOW_WINDOW), totalsOf(world)];
    const rerun = timeIsUp && this.past.at(start, timeIsUp);
    const { tick, value } = rerun ?? this.keptNear(start) ?? { tick: world.tick, value: now };
    const ticks = world.tick - tick;
    return { ...ratesBetween(value, now, ticks), ticks, exact: rerun !== undefined };
  }

  private keptNear(start: number): Sample<Totals> | undefined {
    const { keyframes, sandbox } = this.timeline;
    const earlier = keyframes.latest(start);
    const kept = earlier && start - earlier.tick <= FLOW_WINDOW ? earlier : keyframes.latest(sandbox.tick - 1);
    return kept && { tick: kept.tick, value: totalsKept(kept.checkpoint.snapshot) };
  }
}
