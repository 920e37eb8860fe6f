import { watchScripts } from '../../sandbox/scripts/engine.ts';
import type { ScriptSignal } from './protocol.ts';

const REPEAT_MILLISECONDS = 500;

/** Keeps the page told of which script is running, so that it can name one that never comes back. A message for
 * every call would flood the page, so one stands for all the calls to a script in a slice of work. */
export function signalScripts(): void {
  let [current, postedAt]: [string | null, number] = [null, 0];
  const post = (inScript: string | null): void => {
    [current, postedAt] = [inScript, performance.now()];
    postMessage({ inScript } satisfies ScriptSignal);
  };
  watchScripts({
    before(script): void {
      if (current === null) queueMicrotask(() => post(null));
      if (script !== current || performance.now() > postedAt + REPEAT_MILLISECONDS) post(script);
    },
    after: () => undefined,
  });
}
