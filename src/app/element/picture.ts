import { messageOf } from '../../../engine/base/errors.ts';
import type { FrameLoop } from '../player/frame-loop.ts';
import { listenForGestures, type Point } from '../player/stage/gestures.ts';
import type { Stage } from '../player/stage/stage.ts';
import { Viewpoint } from '../player/stage/viewpoint.ts';
import { make } from '../shell/dom.ts';
import type { Parts } from './parts.ts';

const CONTEXT_LOST = 'The browser has taken away the graphics. Scroll away and back to have them again.';

/** The stage of an element. It has one only while awake, since a browser allows a page few WebGL contexts. */
export class Picture {
  readonly world = make('div', { className: 'world', role: 'application', tabIndex: 0 });
  private readonly labels = make('canvas', { hidden: true });
  private readonly parts: Parts;
  private readonly loop: FrameLoop;
  private readonly viewpoint = new Viewpoint();
  private stage: Stage | undefined;
  private awake = false;
  private running = false;
  private latest = Promise.resolve();

  constructor(parts: Parts, loop: FrameLoop, tap: (point: Point) => void) {
    const { world } = this;
    const ignore = (): void => undefined;
    this.parts = parts;
    this.loop = loop;
    parts.stage.prepend(world, this.labels);
    // The wheel scrolls the article until the world is clicked. A pinch on a trackpad comes with the Ctrl key.
    world.addEventListener(
      'wheel',
      (event) => event.ctrlKey || world.matches(':focus') || event.stopImmediatePropagation(),
      {
        passive: true,
      },
    );
    listenForGestures(world, this.viewpoint, {
      drags: false,
      tap,
      press: ignore,
      drag: ignore,
      release: ignore,
    });
  }

  /** Ends once the stage has been made, or has gone. */
  setAwake(awake: boolean): Promise<void> {
    this.awake = awake;
    if (!awake) this.stop();
    this.latest = this.latest.then(() => this.start());
    return this.latest;
  }

  remove(): void {
    void this.setAwake(false);
    this.world.remove();
    this.labels.remove();
  }

  private async start(): Promise<void> {
    if (!this.awake || this.running) return;
    const { parts, viewpoint, world: element, labels } = this;
    try {
      const { Stage } = await import('../player/stage/stage.ts');
      this.stage = await Stage.create({
        element,
        labels,
        viewpoint,
        onContextLost: () => parts.say(CONTEXT_LOST, true),
        onContextRestored: () => parts.say(''),
      });
    } catch (error) {
      element.textContent = messageOf(error);
    }
    this.running = true;
    if (this.awake) this.loop.start(this.stage);
    else this.stop();
  }

  private stop(): void {
    this.loop.stop();
    this.stage?.destroy();
    this.stage = undefined;
    this.running = false;
    this.labels.hidden = true;
  }
}
