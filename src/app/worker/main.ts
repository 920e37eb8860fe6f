/** The worker's entry. It owns the sandbox, so that a slow tick never holds up the page. */

import { expose } from 'comlink';
import { Handling } from './api/command-api.ts';
import { Authoring } from './api/editor-api.ts';
import { Trials } from './api/experiment-api.ts';
import { Filing } from './api/file-api.ts';
import { Glancing } from './api/frame-api.ts';
import { Looking } from './api/query-api.ts';
import { Running } from './api/run-api.ts';
import { Desk } from './open-run.ts';
import type { Facets } from './protocol.ts';
import { signalScripts } from './script-signals.ts';

const desk = new Desk();
const api: Facets = {
  run: new Running(desk),
  command: new Handling(desk),
  frame: new Glancing(desk),
  query: new Looking(desk),
  file: new Filing(desk),
  editor: new Authoring(desk),
  experiment: new Trials(desk),
  holdLock: (lock) => new Promise((held) => void navigator.locks.request(lock, () => new Promise(() => held()))),
};

signalScripts();
// Nothing may be awaited before this, or the page's first call is lost.
expose(api);
