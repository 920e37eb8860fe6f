import type { Observer, World } from '../../../engine/ecs/world.ts';

/** @internal Keeps something of a run's past, for as long as somebody wants to see it. */
export interface Recorder extends Observer {
  /** The run has gone forward. This is not called for every tick. */
  advanced?(world: World): void;
  /** The run has been put at a tick without going through those between. */
  jumped?(tick: number): void;
  /** From this tick on, the run is no longer what it was. */
  cut(tick: number): void;
}
