import { clamp } from '../../../engine/math/exact.ts';
import { button, byId, make } from './dom.ts';

const KEY_STEPS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-24, 0],
  ArrowRight: [24, 0],
  ArrowUp: [0, -24],
  ArrowDown: [0, 24],
};
/** A press that moves less than this is a click. */
const DRAG_PIXELS = 5;
const LEAST_SEEN_PIXELS = 160;
let raised = 10;

/** A section of the dock beside the world. It can be folded, or dragged out to float. If it has a button
 * `NAME-button`, it can also be closed. */
export class Panel {
  readonly element: HTMLElement;
  private readonly body: HTMLElement;
  private readonly opener: HTMLElement | null;
  private readonly grip: HTMLButtonElement;
  private dragged = false;

  constructor(name: string) {
    const element = byId(`${name}-panel`);
    const title = element.ariaLabel as string;
    this.element = element;
    this.opener = document.getElementById(`${name}-button`);
    this.body = make('div', { className: 'body' }, ...element.childNodes);
    this.grip = button(title, () => this.dragged || this.fold(!this.body.hidden), {
      className: 'grip',
      ariaExpanded: 'true',
      ariaLabel: `${title} panel`,
      title: 'Click to fold. Drag, or press the arrow keys, to move.',
    });
    const dock = button('⇥', () => this.dock(), {
      className: 'icon to-dock',
      ariaLabel: `Dock ${title}`,
      title: 'Put back at the side',
    });
    const close = this.opener
      ? [button('×', () => this.close(), { className: 'icon', ariaLabel: `Close ${title}` })]
      : [];
    element.append(make('div', { className: 'bar' }, make('h2', {}, this.grip), dock, ...close), this.body);
    element.addEventListener('pointerdown', () => element.style.setProperty('z-index', String(++raised)));
    this.opener?.addEventListener('click', () => (this.inView ? this.close() : this.open()));
    this.listenForMoves();
    window.addEventListener('resize', () => this.floats && this.moveBy(0, 0));
  }

  /** It is neither closed nor folded. */
  get showing(): boolean {
    return !this.element.hidden && !this.body.hidden;
  }

  /** Its heading, and some of what is under that, can be seen without scrolling. */
  private get inView(): boolean {
    const [{ top }, dock] = [this.element.getBoundingClientRect(), byId('dock').getBoundingClientRect()];
    return this.showing && (this.floats || (top >= dock.top - 1 && top < dock.bottom - LEAST_SEEN_PIXELS));
  }

  private get floats(): boolean {
    return this.element.classList.contains('floating');
  }

  /** It goes to the top of the dock and is brought into view, unless it is to stand just under another. */
  open(under?: Panel): void {
    const { element, opener } = this;
    if (opener) opener.ariaPressed = 'true';
    if (under ? element.hidden : !this.inView && !this.floats) {
      if (under) under.element.after(element);
      else byId('dock').prepend(element);
    }
    element.hidden = false;
    this.fold(false);
    if (!under && byId('dock').firstElementChild === element) byId('dock').scrollTop = 0;
  }

  close(): void {
    if (!this.opener) return;
    if (this.element.contains(document.activeElement)) this.opener.focus();
    this.opener.ariaPressed = 'false';
    this.element.hidden = true;
  }

  private fold(folded: boolean): void {
    this.body.hidden = folded;
    this.grip.ariaExpanded = String(!folded);
  }

  private dock(): void {
    this.element.classList.remove('floating');
    this.element.removeAttribute('style');
    this.grip.focus();
  }

  private moveBy(dx: number, dy: number): void {
    const { element } = this;
    const { left, top, width } = element.getBoundingClientRect();
    const [x, y] = [clamp(left + dx, 0, innerWidth - width), clamp(top + dy, 0, innerHeight - 60)];
    element.classList.add('floating');
    Object.assign(element.style, {
      left: `${x}px`,
      top: `${y}px`,
      width: `${width}px`,
      maxHeight: `calc(100dvh - ${y + 8}px)`,
    });
  }

  private listenForMoves(): void {
    const { grip } = this;
    let last: { x: number; y: number } | undefined;
    grip.addEventListener('pointerdown', ({ pointerId, x, y }) => {
      grip.setPointerCapture(pointerId);
      last = { x, y };
      this.dragged = false;
    });
    grip.addEventListener('lostpointercapture', () => {
      last = undefined;
    });
    grip.addEventListener('pointermove', ({ x, y }) => {
      if (!last || (!this.dragged && Math.hypot(x - last.x, y - last.y) < DRAG_PIXELS)) return;
      this.dragged = true;
      this.moveBy(x - last.x, y - last.y);
      last = { x, y };
    });
    grip.addEventListener('keydown', (event) => {
      this.dragged = false;
      if (!Object.hasOwn(KEY_STEPS, event.key)) return;
      event.preventDefault();
      this.moveBy(...KEY_STEPS[event.key]);
    });
  }
}
