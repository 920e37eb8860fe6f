import { formatMeasure } from '../../../sandbox/queries/measures.ts';
import type { PointedAt } from '../../../sandbox/queries/pointing.ts';
import type { Session } from '../../player/connection.ts';
import type { RunListener } from '../../player/run-listener.ts';
import type { Point } from '../../player/stage/gestures.ts';
import { PICK_PIXELS, type Viewpoint } from '../../player/stage/viewpoint.ts';
import { make } from '../../shell/dom.ts';
import { Poll } from '../../shell/poll.ts';
import type { Status } from '../../worker/protocol.ts';

const OFFSET = 16;

function linesOf({ creature, places }: PointedAt): HTMLElement[] {
  const where = places.length > 0 ? [make('span', { className: 'place' }, `in ${places.join(', ')}`)] : [];
  if (!creature) return where;
  const { uid, species, name, alive, values } = creature;
  const facts = values.map(([key, value]) => `${key} ${typeof value === 'number' ? formatMeasure(value) : value}`);
  const title = `${name ? `${name}, ` : ''}${species} ${uid}${alive ? '' : ' (dead)'}`;
  return [make('b', {}, title), make('span', {}, facts.join(' · ')), ...where];
}

/** Says what is under the pointer, or in the middle of the view while the keyboard has that. */
export class Tooltip implements RunListener {
  private readonly world: HTMLElement;
  private readonly viewpoint: Viewpoint;
  private readonly tip = make('div', { className: 'world-tip', role: 'tooltip', hidden: true });
  private readonly poll: Poll;
  private pointer: Point | undefined;
  private dismissed = false;

  constructor(world: HTMLElement, session: Session, viewpoint: Viewpoint) {
    this.world = world;
    this.viewpoint = viewpoint;
    world.after(this.tip);
    this.poll = new Poll(100, async () => {
      const { spot } = this;
      const point = spot && viewpoint.aim(viewpoint.pointAt(...spot));
      const found = point && (await session.query.pointedAt(...point, PICK_PIXELS / viewpoint.scale));
      this.tip.replaceChildren(...(found ? linesOf(found) : []));
      world.classList.toggle('over-creature', found?.creature !== undefined);
      this.place();
    });
    const point = (pointer: Point | undefined, dismissed: boolean): void => {
      [this.pointer, this.dismissed] = [pointer, dismissed];
      this.place();
    };
    // A finger would hide it, and during a drag it would be in the way.
    world.addEventListener('pointermove', ({ offsetX, offsetY, buttons, pointerType }) =>
      point([offsetX, offsetY], buttons !== 0 || pointerType === 'touch'),
    );
    world.addEventListener('pointerleave', () => point(undefined, false));
    world.addEventListener('keydown', () => point(this.pointer, false));
    document.addEventListener('keydown', ({ key }) => key === 'Escape' && point(this.pointer, true));
  }

  show(status: Status): void {
    const { spot, viewpoint } = this;
    if (spot || this.tip.hasChildNodes()) this.poll.refresh(status, spot && viewpoint.pointAt(...spot));
  }

  /** On the screen. */
  private get spot(): Point | undefined {
    const { width, height } = this.viewpoint.screen;
    if (this.dismissed) return undefined;
    return this.pointer ?? (this.world.matches(':focus-visible') ? [width / 2, height / 2] : undefined);
  }

  /** On whichever side of the pointer has more room. */
  private place(): void {
    const { spot, tip } = this;
    const { width, height } = this.viewpoint.screen;
    tip.hidden = !spot || !tip.hasChildNodes();
    if (!spot) return;
    const [x, y] = spot;
    const [left, up] = [x > width / 2, y > height - 100];
    tip.style.maxWidth = `${Math.min(280, (left ? x : width - x) - OFFSET)}px`;
    tip.style.left = `${x + (left ? -OFFSET : OFFSET)}px`;
    tip.style.top = `${y + (up ? -OFFSET : OFFSET)}px`;
    tip.style.translate = `${left ? '-100%' : 0} ${up ? '-100%' : 0}`;
  }
}
