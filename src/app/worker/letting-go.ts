import type { OpenRun } from './open-run.ts';

/** The keys steer only the chosen creature, so it is let go before another is chosen. In the past that is done at the
 * end of the run, since a look at another creature must not cut off what lies ahead. */
export function letGoBeforeChoosing(openRun: OpenRun, uid: number | undefined): void {
  const { timeline, watch, tick } = openRun.lab;
  const { commands, end } = timeline;
  if (watch.uid === undefined || watch.uid === uid) return;
  if (tick === end) {
    if (openRun.sandbox.world.helm?.uid === watch.uid)
      openRun.change(undefined, (sandbox) => sandbox.apply({ drive: null }));
    return;
  }
  const last = commands.findLast((entry) => 'drive' in entry);
  const driven = last && 'drive' in last ? last.drive?.uid : undefined;
  if (driven === undefined || driven === uid || openRun.playback.fastForward?.seeks) return;
  timeline.rewrite(end, commands.length, [{ at: end, drive: null }]);
  openRun.edits++;
}
