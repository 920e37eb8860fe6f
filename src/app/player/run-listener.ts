import type { Frame } from '../../sandbox/render/frame.ts';
import type { Description, Status } from '../worker/protocol.ts';

/** A piece of the page that follows the run. */
export interface RunListener {
  /** A run has been opened or restarted. `describe` follows. */
  startRun?(description: Description, status: Status): void;
  /** The run's species or settings have changed. */
  describe?(description: Description): void;
  /** The picture of the world has changed. */
  drawn?(frame: Frame): void;
  /** Called with every answer from the worker. */
  show?(status: Status): void;
}
