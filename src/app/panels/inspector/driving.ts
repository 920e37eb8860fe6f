import { bearing } from '../../../../engine/math/exact.ts';
import type { Session } from '../../player/connection.ts';
import { byId, isTyping, onClick } from '../../shell/dom.ts';
import { gesture } from '../../shell/gesture-count.ts';
import { attempt } from '../../shell/messages.ts';

const [UP, DOWN, LEFT, RIGHT] = [
  [0, -1],
  [0, 1],
  [-1, 0],
  [1, 0],
];
const KEYS: Readonly<Record<string, readonly number[]>> = {
  ArrowUp: UP,
  ArrowDown: DOWN,
  ArrowLeft: LEFT,
  ArrowRight: RIGHT,
  KeyW: UP,
  KeyS: DOWN,
  KeyA: LEFT,
  KeyD: RIGHT,
};
/** These have no use of their own for the arrow keys, as a slider, the tools or the tree has. */
const LEAVES_ARROWS = 'body, #world, button:not(.grip), summary, [type="checkbox"]';

/** While a creature is driven, the keys that are held say which way it should go. It turns and thrusts as it can. */
export class Driving {
  driven = false;
  private readonly session: Session;
  private readonly held = new Set<string>();
  private heading: number | undefined;

  constructor(session: Session) {
    this.session = session;
    onClick('drive', () => this.setDriven(!this.driven));
    // Caught on the way down, before the view pans by the same keys.
    document.addEventListener('keydown', (event) => this.press(event), { capture: true });
    document.addEventListener('keyup', ({ code }) => this.held.delete(code) && this.steer());
    window.addEventListener('blur', () => {
      if (this.held.size === 0) return;
      this.held.clear();
      this.steer();
    });
  }

  show(mobile: boolean, driven: boolean): void {
    this.driven = driven;
    if (!driven) this.held.clear();
    byId<HTMLButtonElement>('drive').disabled = !mobile;
    byId('drive').ariaPressed = String(driven);
    byId('drive-help').hidden = !driven;
  }

  private setDriven(driven: boolean): void {
    this.driven = driven;
    this.heading = undefined;
    this.held.clear();
    if (driven) byId('world').focus();
    attempt(this.session.command.driveChosen(gesture(), driven ? { thrust: 0 } : null));
  }

  private press(event: KeyboardEvent): void {
    if (!this.driven || isTyping(event) || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === 'Escape') this.setDriven(false);
    if (!Object.hasOwn(KEYS, event.code)) return;
    if (event.code.startsWith('Arrow') && !(event.target as Element).matches(LEAVES_ARROWS)) return;
    event.preventDefault();
    event.stopPropagation();
    if (this.held.has(event.code)) return;
    this.held.add(event.code);
    this.steer();
  }

  private steer(): void {
    if (!this.driven) return;
    const [x, y] = [0, 1].map((axis) => Math.sign([...this.held].reduce((sum, code) => sum + KEYS[code][axis], 0)));
    if (x || y) this.heading = bearing(x, y);
    attempt(this.session.command.steer(gesture(), { heading: this.heading, thrust: x || y ? 1 : 0 }));
  }
}
