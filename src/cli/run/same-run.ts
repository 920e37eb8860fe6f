/** Telling whether a save is of the run in hand. */
import { sameJson } from '../../../engine/base/json.ts';
import type { Sandbox } from '../../sandbox/sandbox.ts';

/** Whether both began alike and were given the same commands, up to the tick that `earlier` has reached. */
export function leadsTo(earlier: Sandbox, later: Sandbox): boolean {
  if (earlier.tick > later.tick) return false;
  const [from, to] = [earlier.replay(), later.replay()];
  const shared = to.log.slice(0, from.log.length);
  return (
    sameJson(
      [from.scenario.document, from.seed, from.set, from.log],
      [to.scenario.document, to.seed, to.set, shared],
    ) && to.log.slice(shared.length).every(({ at }) => at >= from.tick)
  );
}

/** Whether `later` is what `earlier` becomes when it is only run on. */
export function runsOnTo(earlier: Sandbox, later: Sandbox): boolean {
  return earlier.log.length === later.log.length && leadsTo(earlier, later);
}
