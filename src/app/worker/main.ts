import { expose } from 'comlink';
import { Authoring } from './authoring.ts';
import { Desk } from './desk.ts';
import { Filing } from './filing.ts';
import { Glancing } from './glancing.ts';
import { Handling } from './handling.ts';
import { Looking } from './looking.ts';
import { Running } from './running.ts';
import { signalScripts } from './script-signals.ts';
import { Trials } from './trials.ts';

const desk = new Desk();
const session = {
  run: new Running(desk),
  handle: new Handling(desk),
  glance: new Glancing(desk),
  look: new Looking(desk),
  file: new Filing(desk),
  author: new Authoring(desk),
  trial: new Trials(desk),
  /** The lock is let go only when this worker ends, which is how the page learns of a crash. */
  hold: (lock: string): Promise<void> =>
    new Promise((held) => void navigator.locks.request(lock, () => new Promise(() => held()))),
};

/** The worker's side of the page: it owns the sandbox. A request that fails leaves the open run as it was. */
export type Facets = typeof session;

signalScripts();
// Nothing may be awaited before this, or the page's first call is lost.
expose(session);
