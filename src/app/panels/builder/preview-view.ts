import { grouped } from '../../../../engine/base/limits.ts';
import type { Session } from '../../player/connection.ts';
import { button, make, setText } from '../../shell/dom.ts';
import { attempt } from '../../shell/messages.ts';
import type { PreviewFrame } from '../../worker/protocol.ts';
import { showRaster } from '../inspector/pictures.ts';

const TICK_MILLISECONDS = 80;

/** Shows the worker's preview as it runs, with the path of the creature that it follows. */
export class PreviewView {
  readonly element: HTMLElement;
  private readonly session: Session;
  private readonly canvas = make('canvas', { role: 'img', ariaLabel: 'Preview of the species in this world' });
  private readonly caption = make('p', { id: 'preview-state', className: 'note' });
  private readonly control: HTMLButtonElement;
  private paused = matchMedia('(prefers-reduced-motion: reduce)').matches;
  private state: 'none' | 'new' | 'running' | 'ended' = 'none';
  private notBefore = 0;

  constructor(session: Session, again: () => void) {
    const press = (): void => {
      this.paused = this.state !== 'ended' && !this.paused;
      if (this.state === 'ended') again();
      this.label();
    };
    this.session = session;
    this.control = button('', press, { className: 'small' });
    this.element = make('div', { className: 'preview' }, this.canvas, make('div', {}, this.caption, this.control));
    this.reset(false);
  }

  /** To be called when the worker has started a new preview, or has none. */
  reset(exists: boolean): void {
    this.state = exists ? 'new' : 'none';
    if (!exists) {
      this.canvas.classList.add('stale');
      setText(this.caption, 'No preview yet.');
    }
    this.label();
  }

  /** To be called in every animation frame. Most of the worker's time is left for the open run. */
  advance(): void {
    const asked = performance.now();
    if (asked < this.notBefore || !(this.state === 'new' || (this.state === 'running' && !this.paused))) return;
    const ticks = this.state === 'new' ? 0 : 1;
    this.state = 'running';
    this.notBefore = Number.POSITIVE_INFINITY;
    const drawn = this.session.builder.nextPreview(ticks).then((frame) => frame && this.draw(frame));
    attempt(
      drawn.finally(() => {
        this.notBefore = asked + Math.max(TICK_MILLISECONDS, 3 * (performance.now() - asked));
      }),
    );
  }

  private label(): void {
    const word = this.state === 'ended' ? 'Repeat' : this.paused ? 'Play' : 'Pause';
    setText(this.control, word);
    this.control.ariaLabel = `${word} the preview`;
    this.control.hidden = this.state === 'none';
  }

  private draw({ picture, trail, ticks, alive, ending }: PreviewFrame): void {
    if (this.state !== 'running') return;
    this.canvas.classList.remove('stale');
    showRaster(this.canvas, picture);
    const context = this.canvas.getContext('2d') as CanvasRenderingContext2D;
    Object.assign(context, { strokeStyle: '#8b96a3c0', lineWidth: 1.5, lineJoin: 'round' });
    for (const point of trail) context.lineTo(...point);
    context.stroke();
    setText(this.caption, `${grouped(alive)} alive after ${ticks} ${ticks === 1 ? 'tick' : 'ticks'}. ${ending ?? ''}`);
    if (ending) this.state = 'ended';
    this.label();
  }
}
