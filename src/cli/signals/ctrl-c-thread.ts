/**
 * A thread that takes Ctrl-C while the main one may be deep in a tick, where no listener of its own can run. Node lets
 * a thread hear Ctrl-C only by having it break off a call into node:vm, so each call below waits for one Ctrl-C.
 */

/** Wrappers such as npx and timeout pass on a signal that the command was sent as well. So soon after, it is one. */
export const REPEAT_MILLISECONDS = 50;

/** It is run from its own text, so it can use nothing else of this file's. */
function threadBody(repeatMilliseconds: number): void {
  const { runInNewContext } = process.getBuiltinModule('node:vm');
  const { parentPort } = process.getBuiltinModule('node:worker_threads');
  const sleep = (milliseconds?: number): unknown =>
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
  const untilCtrlC = (work: () => void): void => {
    try {
      runInNewContext('work()', { work }, { breakOnSigint: true });
    } catch {
      // Being broken off is what it waits for.
    }
  };
  const tell = (): void => parentPort?.postMessage(null);
  // Nested, so that there is no moment at which Ctrl-C would end the process unasked.
  untilCtrlC(() => {
    untilCtrlC(() => {
      untilCtrlC(sleep);
      tell();
      sleep(repeatMilliseconds);
    });
    // A repeat may have broken off the telling.
    tell();
    sleep();
  });
  process.kill(process.pid, 'SIGINT');
}

/** Calls `onFirst`, perhaps twice, when the main thread is next free. The second Ctrl-C ends the process. Returns a
 * function that stops the thread. */
export function startCtrlCThread(onFirst: () => void): () => Promise<unknown> {
  const source = `(${threadBody})(${REPEAT_MILLISECONDS})`;
  try {
    const { Worker } = process.getBuiltinModule('node:worker_threads');
    const thread = new Worker(source, { eval: true, execArgv: [], env: {}, stdout: true, stderr: true });
    thread.on('message', onFirst).on('error', () => undefined);
    thread.unref();
    return () => thread.terminate();
  } catch {
    // Where no thread can be had, the main one still hears Ctrl-C between ticks.
    return async () => undefined;
  }
}
