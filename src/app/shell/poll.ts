import type { Status } from '../worker/protocol.ts';
import { toastError } from './messages.ts';

/** Asks the worker for something when it may have changed, but no more often than it is worth. */
export class Poll {
  private readonly milliseconds: number;
  private readonly work: () => Promise<void>;
  private readonly onError: (error: unknown) => void;
  private asked: string | undefined;
  private busy = false;
  private notBefore = 0;

  constructor(milliseconds: number, work: () => Promise<void>, onError = toastError) {
    this.onError = onError;
    this.milliseconds = milliseconds;
    this.work = work;
  }

  /** `choices` are whatever else the answer depends on. */
  refresh({ revision, hash }: Status, ...choices: unknown[]): void {
    const question = JSON.stringify([revision, choices]);
    const now = performance.now();
    if (this.busy || question === this.asked || (hash === undefined && now < this.notBefore)) return;
    this.asked = question;
    this.busy = true;
    this.work()
      .finally(() => {
        this.busy = false;
        // In a large world an answer takes long, and most of the worker's time should still go to the run.
        this.notBefore = now + Math.max(this.milliseconds, 4 * (performance.now() - now));
      })
      .catch(this.onError);
  }
}
