import { grouped } from '../../../../engine/base/limits.ts';
import type { Session } from '../../player/connection.ts';
import type { RunListener } from '../../player/run-listener.ts';
import { button, byId, isTyping, onClick, onSubmit } from '../../shell/dom.ts';
import { hasUnenteredText, isLiveField } from '../../shell/live-fields.ts';
import { attempt } from '../../shell/messages.ts';
import { Poll } from '../../shell/poll.ts';
import type { Status, TimelineMark } from '../../worker/protocol.ts';

/** Scrubbing through the run, its commands as marks, and undo and redo. */
export class TimelineBar implements RunListener {
  private readonly session: Session;
  private readonly slider = byId<HTMLInputElement>('timeline-slider');
  private readonly poll = new Poll(500, async () => this.showMarks(await this.session.query.marks()));
  private marks = '';
  private held = false;
  /** A dragged slider asks for many ticks, and only the latest matters. */
  private wanted: number | undefined;
  private seeking = false;

  constructor(session: Session) {
    const { slider } = this;
    this.session = session;
    slider.addEventListener('input', () => this.seek(slider.valueAsNumber));
    slider.addEventListener('pointerdown', () => {
      this.held = true;
    });
    for (const type of ['pointerup', 'pointercancel'])
      window.addEventListener(type, () => {
        this.held = false;
      });
    onSubmit('go-to', () => this.seek(byId<HTMLInputElement>('go-to-tick').valueAsNumber));
    onClick('undo', () => attempt(session.run.undo()));
    onClick('redo', () => attempt(session.run.redo()));
    document.addEventListener('keydown', (event) => {
      const key = event.key.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || !['z', 'y'].includes(key)) return;
      if (isLiveField(event.target) ? hasUnenteredText(event.target) : isTyping(event)) return;
      event.preventDefault();
      byId(key === 'y' || event.shiftKey ? 'redo' : 'undo').click();
    });
  }

  show(status: Status): void {
    const { tick, end, fastForward, canUndo, canRedo } = status;
    const { slider } = this;
    byId<HTMLButtonElement>('undo').disabled = !canUndo;
    byId<HTMLButtonElement>('redo').disabled = !canRedo;
    if (!this.held && !this.seeking) {
      slider.max = String(end);
      slider.valueAsNumber = fastForward?.seeks ? fastForward.to : tick;
      slider.ariaValueText = `tick ${grouped(tick)} of ${grouped(end)}`;
    }
    byId<HTMLInputElement>('go-to-tick').max = String(end);
    byId('marks').style.setProperty('--end', String(Math.max(1, end)));
    byId('past').hidden = tick >= end || fastForward !== undefined;
    if (canUndo || this.marks !== '[]') this.poll.refresh(status);
  }

  private seek(tick: number): void {
    this.wanted = tick;
    if (!this.seeking) attempt(this.send());
  }

  private async send(): Promise<void> {
    this.seeking = true;
    try {
      for (let tick = this.wanted; tick !== undefined; tick = this.wanted) {
        this.wanted = undefined;
        await this.session.run.seek(tick);
      }
    } finally {
      this.seeking = false;
    }
  }

  private showMarks(marks: readonly TimelineMark[]): void {
    if (JSON.stringify(marks) === this.marks) return;
    this.marks = JSON.stringify(marks);
    const elements = marks.map(({ tick, label }) => {
      const title = `Tick ${grouped(tick)}: ${label}`;
      const mark = button('', () => this.seek(tick), { title, ariaLabel: title });
      mark.style.setProperty('--tick', String(tick));
      return mark;
    });
    byId('marks').replaceChildren(...elements);
  }
}
