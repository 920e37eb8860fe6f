import { grouped } from '../../../../engine/base/limits.ts';
import type { Session } from '../../player/connection.ts';
import type { RunListener } from '../../player/run-listener.ts';
import { byId, isTyping, setText } from '../../shell/dom.ts';
import { attempt } from '../../shell/messages.ts';
import { takesSpace } from '../../shell/presses.ts';
import type { Status } from '../../worker/protocol.ts';

/** Ticks a second at each stop of the slider. */
const SPEEDS = [1, 2, 5, 10, 20, 30, 60, 120, 300, 1000, 3000, 10_000, Number.POSITIVE_INFINITY];

function describeSpeed(speed: number): string {
  return Number.isFinite(speed) ? `${grouped(Math.round(speed))} / s` : 'flat out';
}

/** The bar under the world: play, step, speed, "run N ticks", and where the run has got to. */
export class PlaybackBar implements RunListener {
  private readonly play = byId<HTMLButtonElement>('play');
  private readonly speed = byId<HTMLInputElement>('speed');
  private readonly progress = byId<HTMLProgressElement>('progress');
  private status: Status | undefined;
  private idleAt = 0;

  constructor(session: Session) {
    const toggle = (): void =>
      attempt(this.status?.playing || this.status?.fastForward ? session.run.pause() : session.run.play());
    const step = (): void => attempt(session.run.runFor(1));
    this.play.addEventListener('click', toggle);
    byId('step').addEventListener('click', step);
    byId('cancel').addEventListener('click', () => attempt(session.run.pause()));
    this.speed.max = String(SPEEDS.length - 1);
    this.speed.addEventListener('input', () => attempt(session.run.setSpeed(SPEEDS[this.speed.valueAsNumber])));
    byId('run-for').addEventListener('submit', (event) => {
      event.preventDefault();
      attempt(session.run.runFor(byId<HTMLInputElement>('run-for-ticks').valueAsNumber));
    });
    document.addEventListener('keydown', (event) => {
      const act = event.key === ' ' ? toggle : event.key === '.' ? step : undefined;
      if (!act || isTyping(event) || (act === toggle && takesSpace(event))) return;
      event.preventDefault();
      act();
    });
  }

  /** Until there is a run, the bar has nothing to act on. */
  startRun(): void {
    this.play.closest('footer')?.removeAttribute('inert');
  }

  show(status: Status): void {
    const { tick, playing, speed, fastForward, hash, run } = status;
    const moving = playing || fastForward !== undefined;
    this.play.classList.toggle('moving', moving);
    this.play.ariaLabel = moving ? 'Pause' : 'Play';
    const elsewhere = speed !== this.status?.speed && document.activeElement !== this.speed;
    if (run !== this.status?.run || elsewhere) this.speed.valueAsNumber = SPEEDS.findIndex((stop) => stop >= speed);
    this.speed.ariaValueText = describeSpeed(speed);
    setText(byId('speed-text'), describeSpeed(speed));
    setText(byId('tick'), grouped(tick));
    setText(byId('run-seed'), String(status.seed));
    setText(byId('hash'), hash ?? '');
    if (!fastForward) this.idleAt = performance.now();
    // A single step or a short seek is a fast-forward too, but over too soon to be worth a bar.
    const long = fastForward !== undefined && performance.now() > this.idleAt + 250;
    byId('run-for').hidden = long;
    byId('run-for-progress').hidden = !long;
    if (long) this.progress.value = (tick - fastForward.from) / (fastForward.to - fastForward.from);
    this.status = status;
  }
}
