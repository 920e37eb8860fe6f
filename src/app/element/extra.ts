import type { RunListener } from '../player/run-listener.ts';

/** The controls or the charts, which an attribute can bring and take away. */
export interface Extra extends RunListener {
  remove(): void;
}
