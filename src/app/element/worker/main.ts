/** The entry of an element's worker, which has those of the page's APIs that an element uses. */

import { expose } from 'comlink';
import { ChartApi } from '../../worker/api/chart-api.ts';
import { CommandApi } from '../../worker/api/command-api.ts';
import { FrameApi } from '../../worker/api/frame-api.ts';
import { QueryApi } from '../../worker/api/query-api.ts';
import { RunApi } from '../../worker/api/run-api.ts';
import { holdLock } from '../../worker/hold-lock.ts';
import { OpenRun } from '../../worker/open-run.ts';
import { signalScripts } from '../../worker/script-signals.ts';
import { WorldApi } from './world-api.ts';

const openRun = new OpenRun();
const [run, command] = [new RunApi(openRun), new CommandApi(openRun)];

signalScripts();
// Nothing may be awaited before this, or the element's first call is lost.
expose({
  run,
  command,
  frame: new FrameApi(openRun),
  query: new QueryApi(openRun),
  chart: new ChartApi(openRun),
  world: new WorldApi(openRun, run, command),
  holdLock,
});
