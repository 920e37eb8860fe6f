import type { RunListener } from '../../player/run-listener.ts';
import { byId } from '../../shell/dom.ts';
import { banner, dismissBanner } from '../../shell/messages.ts';
import type { Status } from '../../worker/protocol.ts';

/** Says why a rule has paused the run, for as long as that stands where it was paused. */
export class HaltBanner implements RunListener {
  private moment: string | undefined;

  show({ halt, run, tick }: Status): void {
    const moment = `${run} ${tick}`;
    if (halt) {
      this.moment = moment;
      banner('halt', halt.message, halt.failed ? { 'Save this run': () => byId('save').click() } : {});
    } else if (this.moment !== undefined && this.moment !== moment) {
      this.moment = undefined;
      dismissBanner('halt');
    }
  }
}
