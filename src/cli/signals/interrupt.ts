import { REPEAT_MILLISECONDS, startCtrlCThread } from './ctrl-c-thread.ts';

/** Ctrl-C, `kill`, a closed terminal, and Windows' Ctrl-Break, which other systems never send. */
const STOP_SIGNALS: readonly NodeJS.Signals[] = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK'];

/** Turns a signal into a request that a long loop can honour between ticks. A second one ends the program at once. */
export class Interrupt {
  private readonly controller = new AbortController();
  readonly signal = this.controller.signal;
  private readonly signals: readonly NodeJS.Signals[];
  private stopThread: (() => Promise<unknown>) | undefined;
  private firstAt: number | undefined;

  private readonly listener = (name: NodeJS.Signals): void => {
    this.firstAt ??= performance.now();
    this.controller.abort();
    // A terminal that closes may hang up twice, and nobody is there to mean the second.
    if (name === 'SIGHUP' || performance.now() - this.firstAt < REPEAT_MILLISECONDS) return;
    process.off(name, this.listener);
    // Windows cannot send Ctrl-Break.
    process.kill(process.pid, name === 'SIGBREAK' ? 'SIGKILL' : name);
  };

  constructor(signals = STOP_SIGNALS) {
    this.signals = signals;
  }

  /** Until then, a signal ends the program. */
  listen(): void {
    for (const name of this.signals) process.on(name, this.listener);
  }

  /** The same, for a thread that will run ticks, in which it could not hear a second Ctrl-C. It may be called again. */
  listenDuringTicks(): void {
    if (this.stopThread) return;
    this.listen();
    this.stopThread = startCtrlCThread(() => this.controller.abort());
  }

  get requested(): boolean {
    return this.signal.aborted;
  }

  /** Waits for `work`, but not past a request to stop, and then lets any waiting signal be delivered. */
  async waitFor(work: Promise<void> = Promise.resolve()): Promise<void> {
    await new Promise<void>((resolve, reject) => {
      const done = (): void => resolve();
      this.signal.addEventListener('abort', done);
      work.then(done, reject).finally(() => this.signal.removeEventListener('abort', done));
      if (this.requested) done();
    });
    await new Promise((resolve) => setImmediate(resolve));
  }

  async release(): Promise<void> {
    await this.stopThread?.();
    for (const name of this.signals) process.off(name, this.listener);
  }
}
