/** Turns Ctrl-C into a request that a long loop can honour between ticks. A second Ctrl-C ends the program at once. */
export class Interrupt {
  requested = false;
  private readonly listener = (): void => {
    this.requested = true;
    this.release();
  };

  constructor() {
    process.on('SIGINT', this.listener).on('SIGTERM', this.listener);
  }

  /** Lets any waiting signal be delivered. */
  breathe(): Promise<void> {
    return new Promise((resolve) => setImmediate(resolve));
  }

  release(): void {
    process.off('SIGINT', this.listener).off('SIGTERM', this.listener);
  }
}
