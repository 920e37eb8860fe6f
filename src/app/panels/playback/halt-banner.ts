import type { RunListener } from '../../player/run-listener.ts';
import { byId } from '../../shell/dom.ts';
import { banner, dismissBanner } from '../../shell/messages.ts';
import type { Status } from '../../worker/protocol.ts';

/** The banners that say why the run has stopped. */
const TOPICS = ['halt', 'script', 'crash'];

/** Says why a rule has paused the run, and takes down any such banner once the run is no longer where it stopped. */
export class HaltBanner implements RunListener {
  private readonly moments = new WeakMap<HTMLElement, string>();

  show({ halt, run, tick, edits, fastForward }: Status): void {
    if (halt) banner('halt', halt.message, halt.failed ? { 'Save this run': () => byId('save').click() } : {});
    for (const topic of TOPICS) {
      const element = document.getElementById(`banner-${topic}`);
      if (!element) continue;
      // A rule's message is wanted while its cause is being tuned away.
      const moment = `${run} ${tick} ${topic === 'halt' ? '' : edits}`;
      const stoppedAt = this.moments.get(element);
      if (stoppedAt === undefined && !fastForward) this.moments.set(element, moment);
      else if (stoppedAt !== undefined && stoppedAt !== moment) dismissBanner(topic);
    }
  }
}
