/** The worker's entry. It owns the sandbox, so that a slow tick never holds up the page. */

import { expose } from 'comlink';
import { ArenaApi } from './api/arena-api.ts';
import { BuilderApi } from './api/builder-api.ts';
import { ChartApi } from './api/chart-api.ts';
import { CommandApi } from './api/command-api.ts';
import { CompareApi } from './api/compare-api.ts';
import { EditorApi } from './api/editor-api.ts';
import { ExperimentApi } from './api/experiment-api.ts';
import { FileApi } from './api/file-api.ts';
import { FrameApi } from './api/frame-api.ts';
import { ProjectApi } from './api/project-api.ts';
import { QueryApi } from './api/query-api.ts';
import { RunApi } from './api/run-api.ts';
import { SetsApi } from './api/sets-api.ts';
import { holdLock } from './hold-lock.ts';
import { OpenRun } from './open-run.ts';
import type { WorkerApi } from './protocol.ts';
import { receiveSite } from './receive-site.ts';
import { signalScripts } from './script-signals.ts';
import { allowThreads } from './threads.ts';

const openRun = new OpenRun();
const api: WorkerApi = {
  run: new RunApi(openRun),
  command: new CommandApi(openRun),
  frame: new FrameApi(openRun),
  query: new QueryApi(openRun),
  chart: new ChartApi(openRun),
  project: new ProjectApi(openRun),
  file: new FileApi(openRun),
  editor: new EditorApi(openRun),
  sets: new SetsApi(openRun),
  builder: new BuilderApi(openRun),
  experiment: new ExperimentApi(openRun),
  compare: new CompareApi(openRun),
  arena: new ArenaApi(),
  holdLock,
};

receiveSite();
signalScripts();
allowThreads();
// Nothing may be awaited before this, or the page's first call is lost.
expose(api);
