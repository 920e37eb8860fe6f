import { onTestFinished } from 'vitest';
import { BuilderApi } from '../../src/app/worker/api/builder-api.ts';
import { CommandApi } from '../../src/app/worker/api/command-api.ts';
import { CompareApi } from '../../src/app/worker/api/compare-api.ts';
import { EditorApi } from '../../src/app/worker/api/editor-api.ts';
import { ExperimentApi } from '../../src/app/worker/api/experiment-api.ts';
import { FileApi } from '../../src/app/worker/api/file-api.ts';
import { FrameApi } from '../../src/app/worker/api/frame-api.ts';
import { ProjectApi } from '../../src/app/worker/api/project-api.ts';
import { QueryApi } from '../../src/app/worker/api/query-api.ts';
import { RunApi } from '../../src/app/worker/api/run-api.ts';
import { SetsApi } from '../../src/app/worker/api/sets-api.ts';
import { OpenRun } from '../../src/app/worker/open-run.ts';
import { SCENARIO_DRAFT } from '../../src/app/worker/protocol.ts';
import { bytesOf } from './worlds.ts';

export const PAGE = 'http://127.0.0.1/';

/** The page's worker, called as the page calls it. */
export class PageWorker {
  state = new OpenRun();
  run = new RunApi(this.state);
  command = new CommandApi(this.state);
  editor = new EditorApi(this.state);
  sets = new SetsApi(this.state);
  builder = new BuilderApi(this.state);
  project = new ProjectApi(this.state);
  file = new FileApi(this.state);
  query = new QueryApi(this.state);
  experiment = new ExperimentApi(this.state);
  compare = new CompareApi(this.state);
  frame = new FrameApi(this.state);

  constructor() {
    onTestFinished(() => this.state.isOpen && this.state.playback.dispose());
  }

  static async on(text, options = {}) {
    const worker = new PageWorker();
    await worker.run.open(PAGE, { bytes: typeof text === 'string' ? bytesOf(text) : text }, options);
    worker.state.playback.pause();
    return worker;
  }

  get description() {
    return this.frame.next({}, '').description;
  }

  async settle() {
    while (this.state.playback.fastForward || !this.state.playback.isInStep)
      await new Promise((resolve) => setImmediate(resolve));
  }

  step(ticks) {
    this.run.runFor(ticks);
    return this.settle();
  }

  seek(tick) {
    this.run.seek(tick);
    return this.settle();
  }

  undo() {
    this.run.undo();
    return this.settle();
  }

  redo() {
    this.run.redo();
    return this.settle();
  }

  async text() {
    return (await this.editor.text()).text;
  }

  async type(change) {
    const { base, text } = await this.editor.text();
    this.editor.keepDraft(this.state.opening, SCENARIO_DRAFT, { base, text: change(text) });
  }

  async exported() {
    return new TextDecoder().decode((await this.file.exportScenario('yaml')).content);
  }

  /** Another worker, as after a reload, with this one's project. */
  async reloaded() {
    const worker = new PageWorker();
    await worker.run.resume(structuredClone(this.project.setAside()));
    return worker;
  }

  /** Another worker, with the file that Save gives. */
  async reopened(form = 'msgpack') {
    return PageWorker.on((await this.file.save(form)).content);
  }
}
