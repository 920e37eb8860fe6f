import { Sandbox } from '../../sandbox/sandbox.ts';
import { Timeline, type TimelineOptions } from '../../sandbox/timeline/timeline.ts';
import { givesScript } from '../../scenario/script-fields.ts';
import type { Slicer } from '../perform.ts';

/** A copy of a run that can stand at any tick: in its past, with its commands made again, or beyond its end. */
export class Moments {
  private readonly timeline: Timeline;
  private readonly slice: Slicer;
  private readonly onTick: (tick: number, goal: number) => void;

  private constructor(timeline: Timeline, slice: Slicer, onTick: Moments['onTick']) {
    this.timeline = timeline;
    this.slice = slice;
    this.onTick = onTick;
  }

  static async of(
    sandbox: Sandbox,
    ahead: TimelineOptions['ahead'],
    slice: Slicer,
    onTick: Moments['onTick'],
  ): Promise<Moments> {
    const copy = await Sandbox.create(sandbox.toScenario());
    if (givesScript(ahead?.log ?? [])) await copy.enableScripts();
    return new Moments(new Timeline(copy, { ahead }), slice, onTick);
  }

  /** The copy, which stays at the tick until another is asked for. */
  async at(tick: number): Promise<Sandbox> {
    const { timeline } = this;
    const { sandbox } = timeline;
    timeline.approach(tick);
    while (sandbox.tick < tick) {
      await this.slice((pause) => {
        do timeline.advance(tick - sandbox.tick, pause);
        while (sandbox.tick < tick && !pause());
      });
      this.onTick(sandbox.tick, tick);
    }
    return sandbox;
  }
}
