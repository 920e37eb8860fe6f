import { transfer } from 'comlink';
import type { Json, JsonRecord } from '../../../engine/json.ts';
import type { LedgerReport } from '../../../engine/ledger.ts';
import { defaultRegistry } from '../../../systems/schedule.ts';
import { fetchFile, pageFinder, readUserFile } from '../../host/browser/scenarios.ts';
import type { Measures } from '../../sandbox/measures.ts';
import type { Frame, FrameRequest } from '../../sandbox/picture/frame.ts';
import type { LegendEntry, Toggle } from '../../sandbox/picture/looks.ts';
import type { Diets } from '../../sandbox/relations.ts';
import { Sandbox, type SandboxOptions } from '../../sandbox/sandbox.ts';
import type { Control } from '../../scenario/controls.ts';
import { type FileFinder, readScenario } from '../../scenario/load.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { type Presentation, speedOf } from '../../scenario/sections/view.ts';
import { type FileForm, writeScenario } from '../../scenario/write.ts';
import type { Columns } from './history.ts';
import { type Errand, Player } from './player.ts';

export type Opening = { readonly builtIn: string } | { readonly served: string } | { readonly files: readonly File[] };

/** What the panels are built from. */
export interface Description extends Presentation {
  readonly knobs: readonly Control[];
  readonly parameters: readonly Control[];
  readonly legend: readonly LegendEntry[];
  readonly toggles: readonly Toggle[];
  readonly diets: Diets;
  readonly world: Sandbox['tiles'];
}

export interface Status {
  /** Rises with each run opened or restarted. */
  readonly run: number;
  /** Rises with those, and also when a world is added, which brings new species and controls. */
  readonly cast: number;
  readonly tick: number;
  readonly seed: number;
  readonly playing: boolean;
  readonly speed: number;
  readonly errand: Errand | undefined;
  readonly counts: Readonly<Record<string, number>>;
  /** Only while the world stands still, as it takes a pass over everything. */
  readonly hash: string | undefined;
  readonly messages: readonly string[];
}

/** Each part but the status is there only if it has changed since the last glance. */
export interface Glance {
  readonly status: Status;
  readonly description?: Description;
  readonly frame?: Frame;
  readonly populations?: Columns;
  readonly ledger?: LedgerReport;
  readonly measures?: Measures;
}

/** Figures that take a pass over every entity, and so are worked out only while they are on show. */
export type Wanted = Readonly<Record<'measures' | 'ledger', boolean>>;

const PLOT_MILLISECONDS = 200;

/** Of several files given together, the one to open is the first that none of the others includes. */
async function openFiles(files: readonly File[], find: FileFinder): Promise<Scenario> {
  const included = new Set<string>();
  const noting: FileFinder = async (reference, from) => {
    const file = await find(reference, from);
    included.add(file.name);
    return file;
  };
  const read = async (file: File): Promise<Scenario> => readScenario(await readUserFile(file), defaultRegistry, noting);
  const attempts = files.map(read);
  await Promise.allSettled(attempts);
  return attempts[files.findIndex(({ name }) => !included.has(name))] ?? attempts[0];
}

/** The worker's side of the page: it owns the sandbox. A request that fails leaves the open run as it was. */
export class Session {
  private player: Player | undefined;
  private run = 0;
  private cast = 0;
  private edits = 0;
  private readonly shown = { frame: '', populations: '', plottedAt: 0, knobs: undefined as unknown };
  private hashed = { moment: '', hash: '' };

  /** `page` is the page's own address, beside which the built-ins lie. */
  async open(page: string, opening: Opening, options: SandboxOptions = {}): Promise<void> {
    const find = pageFinder(page, 'files' in opening ? opening.files : []);
    let scenario: Scenario;
    if ('files' in opening) scenario = await openFiles(opening.files, find);
    else {
      const file = 'served' in opening ? await fetchFile(page, opening.served) : await find(opening.builtIn, undefined);
      scenario = await readScenario(file, defaultRegistry, find);
    }
    const sandbox = await Sandbox.create(scenario, options);
    const { presentation } = sandbox;
    // A save waits to be looked at, unless it is only how the server hands over a fresh start.
    const waits = scenario.run !== undefined && !('served' in opening && sandbox.tick === 0);
    this.adopt(sandbox, speedOf(presentation), !presentation.view.pauseOnStart && !waits);
  }

  async restart(options: SandboxOptions): Promise<void> {
    const { sandbox, speed, playing } = this.current;
    this.adopt(await sandbox.restarted(options), speed, playing);
  }

  play(): void {
    this.current.play();
  }

  pause(): void {
    this.current.pause();
  }

  runFor(ticks: number): void {
    this.current.runFor(ticks);
  }

  setSpeed(speed: number): void {
    this.current.setSpeed(speed);
  }

  set(name: string, value: Json): void {
    // Even a refusal has the controls redrawn, so that they go back to the values in force.
    this.shown.knobs = undefined;
    const { sandbox } = this.current;
    const speed = speedOf(sandbox.presentation);
    sandbox.set(name, value);
    if (speedOf(sandbox.presentation) !== speed) this.setSpeed(speedOf(sandbox.presentation));
    this.edits++;
  }

  setDiet(eater: string, food: string, eats: boolean): void {
    this.shown.knobs = undefined;
    this.current.sandbox.setDiet(eater, food, eats);
    this.edits++;
  }

  async addWorld(page: string, builtIn: string, entry: JsonRecord & { as: string }): Promise<void> {
    const find = pageFinder(page, []);
    const scenario = await readScenario(await find(builtIn, undefined), defaultRegistry, find);
    try {
      this.current.sandbox.addWorld(scenario, entry);
    } finally {
      // A world that filled up on arrival has thrown, but is there all the same.
      this.shown.knobs = undefined;
      this.cast++;
      this.edits++;
    }
  }

  async save(form: FileForm): Promise<{ bytes: Uint8Array; tick: number; seed: number }> {
    const { sandbox } = this.current;
    const { tick, seed } = sandbox;
    return { bytes: await writeScenario(sandbox.toScenario(), form), tick, seed };
  }

  /** `cast` is the one that the page last saw, and that the request's known layers belong to. */
  glance(request: FrameRequest, cast: number, wanted: Wanted): Glance | undefined {
    const { player, shown } = this;
    if (!player) return undefined;
    const { sandbox } = player;
    const moment = `${this.run} ${this.edits} ${sandbox.tick}`;
    const glance: { -readonly [K in keyof Glance]: Glance[K] } = { status: this.status(player, moment) };
    if (shown.knobs !== sandbox.knobs) {
      const { presentation, knobs, parameters } = sandbox;
      glance.description = {
        ...presentation,
        knobs,
        parameters,
        legend: sandbox.legend(),
        toggles: sandbox.toggles(),
        diets: sandbox.diets(),
        world: sandbox.tiles,
      };
      shown.knobs = knobs;
    }
    const settled = glance.status.hash !== undefined || glance.description !== undefined;
    const figures = JSON.stringify([moment, wanted]);
    if (shown.populations !== figures && (settled || performance.now() > shown.plottedAt + PLOT_MILLISECONDS)) {
      glance.populations = player.populations();
      glance.measures = wanted.measures ? sandbox.measure() : undefined;
      glance.ledger = wanted.ledger ? sandbox.ledger() : undefined;
      shown.populations = figures;
      shown.plottedAt = performance.now();
    }
    const picture = JSON.stringify([moment, request.view, request.scale, request.hidden]);
    if (shown.frame === picture) return glance;
    shown.frame = picture;
    glance.frame = sandbox.frame(cast === this.cast ? request : { ...request, known: {} });
    const layers = glance.frame.layers.flatMap(({ values }) => (values ? [values.buffer] : []));
    return transfer(glance, [glance.frame.sprites.buffer, ...layers]);
  }

  private get current(): Player {
    if (!this.player) throw new Error('Open a scenario first.');
    return this.player;
  }

  private adopt(sandbox: Sandbox, speed: number, playing: boolean): void {
    this.player?.dispose();
    this.player = new Player(sandbox, speed);
    this.run++;
    this.cast++;
    if (playing) this.player.play();
  }

  private status(player: Player, moment: string): Status {
    const { sandbox, playing, speed, errand, failure } = player;
    const still = !playing && !errand;
    if (still && this.hashed.moment !== moment) this.hashed = { moment, hash: sandbox.hash() };
    const messages = [...sandbox.takeNotices().map(({ message }) => message), ...(failure ? [failure] : [])];
    player.failure = undefined;
    const { tick, seed } = sandbox;
    const hash = still ? this.hashed.hash : undefined;
    return {
      run: this.run,
      cast: this.cast,
      tick,
      seed,
      playing,
      speed,
      errand,
      counts: sandbox.counts(),
      hash,
      messages,
    };
  }
}
