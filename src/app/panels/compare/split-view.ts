import { grouped } from '../../../../engine/base/limits.ts';
import type { Session } from '../../player/connection.ts';
import type { FrameLoop } from '../../player/frame-loop.ts';
import { listenForGestures } from '../../player/stage/gestures.ts';
import { Stage } from '../../player/stage/stage.ts';
import { FIT_MARGIN, Viewpoint } from '../../player/stage/viewpoint.ts';
import { button, byId, make, setText } from '../../shell/dom.ts';
import { attempt } from '../../shell/messages.ts';
import type { Side, Status } from '../../worker/protocol.ts';
import { SIDES, sideBadge } from './sides.ts';
import './compare.css';

/** What draws the selected side. */
export interface MainView {
  readonly loop: FrameLoop;
  readonly viewpoint: Viewpoint;
}

/** The worlds stand one above the other if that shows them so many times larger. */
const STACKING_GAIN = 1.4;

const nothing = (): void => undefined;

/** While the run is forked, shows both sides through one camera. The page's own stage, with its tools, stands in the
 * selected side's place, and a second stage in the other's. */
export class SplitView {
  private readonly main: MainView;
  private readonly selectedWorld = byId('world').parentElement as HTMLElement;
  /** They lie over both worlds, since one may be too small for them. */
  private readonly banners = byId('banners');
  private readonly otherWorld = make('div', { id: 'other-world', role: 'application', tabIndex: 0 });
  private readonly labels = make('canvas', { className: 'other-labels', hidden: true });
  private readonly element = make('div', { id: 'sides' });
  private readonly headings: readonly { side: Side; element: HTMLElement; note: HTMLElement }[];
  private readonly resizes = new ResizeObserver(() => this.arrange());
  private stage: Promise<Stage> | undefined;
  private other: Side = 'A';
  private world: Viewpoint['world'] | undefined;

  constructor(session: Session, main: MainView) {
    const select = (side: Side): void => attempt(session.compare.select(side));
    const selectOther = (): void => {
      select(this.other);
      byId('world').focus({ preventScroll: true });
    };
    this.main = main;
    this.headings = SIDES.map((side) => {
      const note = make('span');
      const element = button('', () => select(side), { className: `side-${side}`, ariaLabel: `Side ${side}` });
      element.append(sideBadge(side), note);
      return { side, element, note };
    });
    this.element.append(...this.headings.map(({ element }) => element), this.otherWorld);
    this.otherWorld.append(this.labels);
    const tool = { drags: false, tap: selectOther, hover: nothing, press: nothing, drag: nothing, release: nothing };
    listenForGestures(this.otherWorld, main.viewpoint, tool);
    this.resizes.observe(this.element);
  }

  show({ other, tick, playing, fastForward }: Status): void {
    if (other && !this.element.isConnected) this.split();
    if (!other && this.element.isConnected) this.join();
    if (!other) return;
    const isBehind = other.tick !== tick && !playing && !fastForward;
    const otherNote = isBehind ? `Catching up, at tick ${grouped(other.tick)}` : 'Select it to change it';
    this.other = other.side;
    this.element.dataset.other = other.side;
    this.otherWorld.ariaLabel = `The world of side ${other.side}. Enter selects it.`;
    for (const { side, element, note } of this.headings) {
      element.ariaPressed = String(side !== other.side);
      setText(note, side === other.side ? otherNote : 'Your changes go here');
    }
    const { world } = this.main.viewpoint;
    if (world.width !== this.world?.width || world.height !== this.world.height) this.arrange();
  }

  private split(): void {
    const { main } = this;
    this.selectedWorld.replaceWith(this.element);
    this.element.append(this.selectedWorld, this.banners);
    // Without WebGL the first stage says so, and the charts still compare the sides.
    if (!main.loop.isDrawing) return;
    const stage = Stage.create({
      element: this.otherWorld,
      labels: this.labels,
      viewpoint: new Viewpoint(),
      onContextLost: nothing,
      onContextRestored: nothing,
    });
    this.stage = stage;
    attempt(stage.then((made) => this.stage === stage && main.loop.drawOtherSide(made)));
  }

  private join(): void {
    this.main.loop.drawOtherSide(undefined);
    void this.stage?.then((made) => made.destroy(), nothing);
    this.stage = undefined;
    this.selectedWorld.append(this.banners);
    this.element.replaceWith(this.selectedWorld);
  }

  private arrange(): void {
    const { clientWidth: width, clientHeight: height } = this.element;
    const { world } = this.main.viewpoint;
    const heading = this.headings[0].element.offsetHeight;
    const scaleIn = (wide: number, tall: number): number =>
      Math.min((wide - 2 * FIT_MARGIN) / world.width, (tall - heading - 2 * FIT_MARGIN) / world.height);
    const gain = height > width ? 1 : STACKING_GAIN;
    this.world = world;
    this.element.classList.toggle('stacked', scaleIn(width, height / 2) > gain * scaleIn(width / 2, height));
  }
}
