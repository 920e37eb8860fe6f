import { InputError } from '../../../../engine/base/errors.ts';
import type { Json } from '../../../../engine/base/json.ts';
import { wholeNumber } from '../../../../engine/define/params.ts';
import { loadScenario } from '../../../host/browser/loading.ts';
import { argument } from '../../../sandbox/arguments.ts';
import { Sandbox } from '../../../sandbox/sandbox.ts';
import { Laboratory } from '../../../sandbox/timeline/laboratory.ts';
import type { Command } from '../../../scenario/command-types.ts';
import { LINK_MARK } from '../../../scenario/link-mark.ts';
import type { CommandApi } from '../../worker/api/command-api.ts';
import type { RunApi } from '../../worker/api/run-api.ts';
import type { OpenRun } from '../../worker/open-run.ts';
import { readyFor } from '../../worker/project/packing.ts';
import { Project } from '../../worker/project/project.ts';
import type { Extras, ExtrasRequest, OpenRequest } from '../requests.ts';
import { readChart, readControls, readKnobs, readSeed, readSpeed } from './attributes.ts';

const TICKS = wholeNumber({ min: 0, about: '' });
const WAIT_MILLISECONDS = 4;

/** What an element asks of its worker that the page does not. A worker opens one world. */
export class WorldApi {
  private readonly openRun: OpenRun;
  private readonly run: RunApi;
  private readonly command: CommandApi;
  private asleep = false;
  private changes = 0;

  constructor(openRun: OpenRun, run: RunApi, command: CommandApi) {
    this.openRun = openRun;
    this.run = run;
    this.command = command;
  }

  /** It is left paused. Says whether it is one that plays as it opens, which a save or a link to a later tick is not. */
  async open(request: OpenRequest): Promise<boolean> {
    const { openRun } = this;
    const { base, scenario: reference, text } = request;
    const [seed, set] = [readSeed(request.seed), await readKnobs(request.knobs)];
    if (reference?.includes(LINK_MARK)) {
      if (seed !== undefined || Object.keys(set).length > 0)
        throw new InputError('A link has its own seed and knobs, so leave out those attributes.');
      await this.run.openLink(reference);
      const { playing } = openRun.playback;
      if (playing) openRun.playback.pause();
      this.sleep(this.asleep);
      return playing;
    }
    if (!reference && text === undefined)
      throw new InputError('Give it a scenario attribute, or a scenario inside <script type="text/yaml">.');
    const scenario = await loadScenario(reference || new Blob([text as string]), { base });
    const sandbox = await Sandbox.create(scenario, { seed, set });
    openRun.open(new Project(new Laboratory(sandbox)));
    this.sleep(this.asleep);
    return !scenario.run && !sandbox.presentation.view.pauseOnStart;
  }

  /** Takes the speed, and says which controls and measures are meant. */
  extras({ controls, chart, speed }: ExtrasRequest): Extras {
    const { sandbox, playback } = this.openRun;
    const extras = { controls: readControls(controls, sandbox), chart: readChart(chart, sandbox) };
    playback.setSpeed(readSpeed(speed, sandbox));
    return extras;
  }

  sleep(asleep: boolean): void {
    this.asleep = asleep;
    if (this.openRun.isOpen) this.openRun.playback.hold(asleep);
  }

  step(ticks: number): Promise<void> {
    this.run.runFor(argument('ticks', TICKS, ticks));
    return this.settle();
  }

  seek(tick: number): Promise<void> {
    this.run.seek(argument('tick', TICKS, tick));
    return this.settle();
  }

  /** Ends when no fast-forward is under way. */
  async settle(): Promise<void> {
    while (this.openRun.playback.fastForward) await new Promise((resolve) => setTimeout(resolve, WAIT_MILLISECONDS));
  }

  async restart(seed?: number): Promise<void> {
    await this.run.restart(seed);
    this.sleep(this.asleep);
    this.dropVersions();
  }

  /** If a value can be given only at a start, the run starts again with it. */
  async set(name: string, value: Json): Promise<void> {
    if (value === undefined) throw new InputError(`${name}: expected a value`);
    const [{ project }, values] = [this.openRun, { [name]: value }];
    await readyFor([{ set: values }]);
    try {
      this.command.tune(++this.changes, values);
      if (Object.keys(project.notes.waiting).length > 0) await this.restart();
    } finally {
      project.notes.waiting = {};
      this.openRun.stale = true;
    }
  }

  async apply(command: Command): Promise<void> {
    await readyFor([command]);
    this.command.apply(++this.changes, command);
  }

  hash(): string {
    return this.openRun.sandbox.hash();
  }

  link(): string {
    return this.openRun.sandbox.link();
  }

  save(): Uint8Array {
    return this.openRun.sandbox.save();
  }

  /** The page stores the runs that restarts replace. Here nobody would take them. */
  private dropVersions(): void {
    this.openRun.toStore.length = 0;
  }
}
