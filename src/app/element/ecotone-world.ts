import { messageOf } from '../../../engine/base/errors.ts';
import type { Json } from '../../../engine/base/json.ts';
import type { Value } from '../../sandbox/queries/expressions.ts';
import type { Measures } from '../../sandbox/queries/measures.ts';
import type { Command } from '../../scenario/command-types.ts';
import type { EcotoneWorldEvents, Emit } from './events.ts';
import { isMoving, Parts } from './parts.ts';
import type { Player, WorldSession } from './player.ts';
import type { ExtrasRequest, OpenRequest } from './requests.ts';
import { watchSight } from './sight.ts';

const Base: typeof HTMLElement = globalThis.HTMLElement ?? Object;

/** One opening of a scenario. */
interface Opening {
  readonly ended: AbortController;
  readonly player: Promise<Player>;
}

/**
 * A world in an article. It loads nothing until it nears the screen or is called on, and sleeps while out of sight.
 * Its methods wait until it is ready, and reject with the reason if it cannot be.
 */
// biome-ignore lint/suspicious/noUnsafeDeclarationMerging: the interface only gives types to methods that are inherited
export class EcotoneWorld extends Base {
  static readonly observedAttributes: readonly string[] = [
    'scenario',
    'seed',
    'knobs',
    'paused',
    'speed',
    'controls',
    'chart',
    'theme',
  ];

  readonly #parts = new Parts(this, {
    toggle: () => (isMoving(this.#player?.status) ? this.pause() : this.play()),
    step: () => this.step(),
    restart: () => this.restart(),
  });
  #opening: Opening | undefined;
  #player: Player | undefined;
  #endWatch: (() => void) | undefined;
  #inSight = false;

  /** Asking for it starts the loading, wherever the element is on the page. */
  get ready(): Promise<void> {
    return this.#open().then(() => undefined);
  }

  /** The tick on show. */
  get tick(): number {
    return this.#player?.status?.tick ?? 0;
  }

  /** It stays true while the element sleeps, since the run goes on when that wakes. */
  get playing(): boolean {
    return this.#player?.status?.playing ?? false;
  }

  get asleep(): boolean {
    return !this.#inSight;
  }

  play(): Promise<void> {
    return this.#act(({ run }) => run.play());
  }

  /** It also ends a `step` or a `seek`. */
  pause(): Promise<void> {
    return this.#act(({ run }) => run.pause());
  }

  /** Runs flat out, asleep or not, and then stays paused. It ends early if the run stops by itself. */
  step(ticks = 1): Promise<void> {
    return this.#act(({ world }) => world.step(ticks));
  }

  /** Goes to any tick of the run so far, and stays paused. */
  seek(tick: number): Promise<void> {
    return this.#act(({ world }) => world.seek(tick));
  }

  /** Goes back to tick 0 with the values that have been set, and the same seed unless one is given. */
  async restart(seed?: number): Promise<void> {
    const failed = await this.#opening?.player.then(
      ({ closed }) => closed,
      () => true,
    );
    if (failed) this.#close();
    return this.#act(({ world }) => world.restart(seed));
  }

  /** Sets a knob or a parameter path. One that can be given only at a start restarts the run. */
  set(name: string, value: Json): Promise<void> {
    return this.#act(({ world }) => world.set(name, value));
  }

  apply(command: Command): Promise<void> {
    return this.#act(({ world }) => world.apply(command));
  }

  measure(): Promise<Measures> {
    return this.#act(({ query }) => query.measures());
  }

  evaluate(expression: string): Promise<Value> {
    return this.#act<Value>(({ query }) => query.evaluate(expression, false));
  }

  hash(): Promise<string> {
    return this.#act(({ world }) => world.hash());
  }

  /** The run so far as a fragment, with its #, to put after the address of Ecotone's page. */
  link(): Promise<string> {
    return this.#act(({ world }) => world.link());
  }

  /** The bytes of a .msgpack save. */
  save(): Promise<Uint8Array> {
    return this.#act(({ world }) => world.save());
  }

  /** @internal */
  connectedCallback(): void {
    this.#endWatch ??= watchSight(this, (inSight) => {
      this.#inSight = inSight;
      void this.#player?.setAwake(inSight);
      if (inSight) void this.#open();
    });
  }

  /** @internal One that is only being moved is back before the microtask, and keeps its run. */
  disconnectedCallback(): void {
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#endWatch?.();
      this.#endWatch = undefined;
      this.#inSight = false;
      this.#close();
    });
  }

  /** @internal */
  attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    const player = this.#player;
    if (before === now || name === 'theme' || !this.#opening) return;
    if (name === 'paused') player && !player.closed && this.#parts.attempt(now === null ? this.play() : this.pause());
    else if (player && !player.closed && ['speed', 'controls', 'chart'].includes(name))
      player.showExtras(this.#extras()).then(
        () => this.#parts.unsayFault(),
        (error: unknown) => player.closed || this.#fail(error),
      );
    else {
      this.#close();
      if (this.#inSight) void this.#open();
    }
  }

  readonly #emit: Emit = (type, detail) => void this.dispatchEvent(new CustomEvent(type, { detail }));

  readonly #fail = (error: unknown): void => {
    const message = messageOf(error);
    this.#parts.say(message, true);
    this.#emit('error', { message });
  };

  async #act<Result>(work: (session: WorldSession) => Promise<Result>): Promise<Result> {
    return (await this.#open()).act(work);
  }

  #open(): Promise<Player> {
    if (!this.#opening) {
      const ended = new AbortController();
      this.#opening = { ended, player: this.#start(ended.signal) };
      this.#opening.player.catch((error: unknown) => ended.signal.aborted || this.#fail(error));
    }
    const opening = this.#opening;
    // Whoever waits for a scenario that is replaced before it has opened gets the one that takes its place.
    const waited = opening.player.catch((error: unknown) =>
      opening.ended.signal.aborted && this.isConnected ? this.#open() : Promise.reject(error),
    );
    waited.catch(() => undefined);
    return waited;
  }

  async #start(ended: AbortSignal): Promise<Player> {
    this.#parts.wait('Loading…');
    const { Player } = await import('./player.ts');
    ended.throwIfAborted();
    if (!this.isConnected) throw new Error('Put the <ecotone-world> in the page before calling on it.');
    const player = new Player(this.#parts, { emit: this.#emit, fail: this.#fail });
    ended.addEventListener('abort', () => player.close(ended.reason));
    try {
      const plays = await player.open(this.#request());
      ended.throwIfAborted();
      this.#player = player;
      await Promise.all([player.showExtras(this.#extras()), player.setAwake(this.#inSight)]);
      await player.begin(
        () => plays && !this.hasAttribute('paused') && !matchMedia('(prefers-reduced-motion: reduce)').matches,
      );
      return player;
    } catch (error) {
      player.close(error);
      throw error;
    }
  }

  #close(): void {
    const opening = this.#opening;
    this.#opening = this.#player = undefined;
    opening?.ended.abort(new Error('The <ecotone-world> was removed, or given another scenario.'));
  }

  #request(): OpenRequest {
    const [scenario, seed, knobs] = ['scenario', 'seed', 'knobs'].map((name) => this.getAttribute(name));
    const written = this.querySelector('script[type="text/yaml"], script[type="application/json"]')?.textContent;
    return { base: this.baseURI, scenario, seed, knobs, text: written?.replace(/^\n/, '').trimEnd() };
  }

  #extras(): ExtrasRequest {
    const [controls, chart, speed] = ['controls', 'chart', 'speed'].map((name) => this.getAttribute(name));
    return { controls, chart, speed };
  }
}

type Listener<Type extends keyof EcotoneWorldEvents> = (event: CustomEvent<EcotoneWorldEvents[Type]>) => void;

/** Gives listeners the types of its own events. */
export interface EcotoneWorld {
  addEventListener<Type extends keyof EcotoneWorldEvents>(
    type: Type,
    listener: Listener<Type>,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...values: Parameters<HTMLElement['addEventListener']>): void;
  removeEventListener<Type extends keyof EcotoneWorldEvents>(
    type: Type,
    listener: Listener<Type>,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(...values: Parameters<HTMLElement['removeEventListener']>): void;
}
