/** Standard output, which a reader such as `head` may close early. */
export class Stdout {
  /** The reader has gone, so nothing more is written. That is no failure. */
  closed = false;

  constructor() {
    // Failures arrive through each write's callback; without a listener they would also be thrown.
    process.stdout.on('error', () => undefined);
  }

  /** Resolves once the text is handed over, so a slow reader holds the run back and memory stays flat. */
  write(text: string): Promise<void> {
    if (this.closed || text === '') return Promise.resolve();
    return new Promise((resolve, reject) => {
      process.stdout.write(text, (error?: NodeJS.ErrnoException | null) => {
        this.closed ||= error?.code === 'EPIPE';
        if (error && !this.closed) reject(new Error(`cannot write the output: ${error.message}`));
        else resolve();
      });
    });
  }
}
