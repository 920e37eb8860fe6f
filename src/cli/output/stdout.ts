import { fstatSync, writeFileSync } from 'node:fs';
import { reasonOf } from '../../host/node/files.ts';
import { reportFailure } from './failures.ts';

function send(text: string): Promise<void> {
  return new Promise((resolve, reject) => {
    const { fd } = process.stdout;
    // Node's stream takes no notice when a disk has room for only part of a write.
    if (fstatSync(fd).isFile()) resolve(writeFileSync(fd, text));
    else process.stdout.write(text, (error) => (error ? reject(error) : resolve()));
  });
}

/** Standard output, which a reader such as `head` may close early. */
export class Stdout {
  /** Nothing more is written, because the reader has gone, which is no failure, or because a write has failed. */
  closed = false;

  /** Resolves once the text is handed over, so a slow reader holds the run back and memory stays flat. A failure is
   * reported, and not thrown. */
  async write(text: string): Promise<void> {
    if (this.closed || text === '') return;
    await send(text).catch((error: NodeJS.ErrnoException) => {
      // A terminal that has hung up gives EIO. Windows gives EOF for a closed pipe.
      const readerLeft = ['EPIPE', 'EOF'].includes(error.code ?? '') || (error.code === 'EIO' && process.stdout.isTTY);
      if (!readerLeft && !this.closed) reportFailure(`cannot write the output: ${reasonOf(error)}`);
      this.closed = true;
    });
  }
}
