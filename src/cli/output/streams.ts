import { closeSync, fstatSync } from 'node:fs';

/** Node aborts as it exits if it cannot restore the settings of a terminal that has hung up, unless that is closed. */
function closeLostTerminals(): void {
  for (const descriptor of [0, 1, 2]) {
    try {
      if (fstatSync(descriptor).isCharacterDevice() && !process.getBuiltinModule('node:tty').isatty(descriptor))
        closeSync(descriptor);
    } catch {
      // It is closed already.
    }
  }
}

/** Work must not end because nobody can read its messages. Stdout learns of its own failures from each write. */
export function ignoreStreamErrors(): void {
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);
  process.on('exit', closeLostTerminals);
}
