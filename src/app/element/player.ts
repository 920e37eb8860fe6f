import type { Remote } from 'comlink';
import type { Json } from '../../../engine/base/json.ts';
import { ColourKeys } from '../panels/view/colour-keys.ts';
import { Connection, Interrupted, type Session } from '../player/connection.ts';
import { FrameLoop } from '../player/frame-loop.ts';
import type { RunListener } from '../player/run-listener.ts';
import type { Description, Status } from '../worker/protocol.ts';
import type { Emit } from './events.ts';
import type { Extra } from './extra.ts';
import { Legend } from './legend.ts';
import { isMoving, type Parts } from './parts.ts';
import { Picture } from './picture.ts';
import type { Extras, ExtrasRequest, OpenRequest } from './requests.ts';
import { startElementWorker } from './start-worker.ts';
import type { WorldApi } from './worker/world-api.ts';

export type WorldSession = Session & { readonly world: Remote<WorldApi> };

export interface PlayerOutlets {
  readonly emit: Emit;
  /** Shows a fault to the reader, and tells the article of it. */
  fail(error: unknown): void;
}

/** One opened scenario of an element, on the page's own connection, frame loop and stage. */
export class Player {
  status: Status | undefined;
  private readonly parts: Parts;
  private readonly outlets: PlayerOutlets;
  private readonly connection: Connection;
  private readonly session: WorldSession;
  private readonly loop: FrameLoop;
  private readonly picture: Picture;
  private readonly extras = new Map<keyof Extras, { readonly asked: string; readonly extra: Extra }>();
  private description: Description | undefined;
  private opened: Description | undefined;
  private extrasAsked = 0;
  private begun = false;
  /** Why it was closed, or its worker ended. */
  private ending: unknown;

  constructor(parts: Parts, outlets: PlayerOutlets) {
    this.parts = parts;
    this.outlets = outlets;
    this.connection = new Connection(startElementWorker, (reason) => {
      this.close(new Error(reason));
      if (this.begun) outlets.fail(this.ending);
    });
    this.session = this.connection.session as WorldSession;
    const own: RunListener = { describe: (one) => this.describe(one), show: (status) => this.show(status) };
    this.loop = new FrameLoop(this.session, {
      listeners: [new Legend(parts.legend), new ColourKeys(parts.colourKeys), own],
      drawing: () => ({ hidden: this.description?.view.hide, colourBy: this.description?.view.colourBy }),
      following: () => false,
      onUnresponsive: () => undefined,
      onSettled: () => undefined,
      onError: (error) => this.onError(error),
    });
    this.picture = new Picture(parts, this.loop, ([x, y]) => outlets.emit('tap', { x, y }));
  }

  get closed(): boolean {
    return this.ending !== undefined;
  }

  /** Leaves it paused, and says whether it is one that plays as it opens. */
  open(request: OpenRequest): Promise<boolean> {
    return this.act(({ world }) => world.open(request));
  }

  /** Ends when a link has been replayed. */
  async begin(plays: () => boolean): Promise<void> {
    if (this.status?.fastForward) this.parts.wait('Replaying…');
    await this.act(({ world }) => world.settle());
    if (plays()) await this.session.run.play();
    this.begun = true;
    this.parts.wait();
    this.parts.show(this.status, true);
    this.outlets.emit('ready', { name: this.description?.name ?? '', seed: this.status?.seed ?? 0 });
    await this.loop.refresh();
  }

  /** Ends once the outcome is on show. */
  async act<Result>(work: (session: WorldSession) => Promise<Result>): Promise<Result> {
    try {
      return await work(this.session);
    } catch (error) {
      throw error instanceof Interrupted ? this.ending : error;
    } finally {
      await this.loop.refresh();
    }
  }

  setAwake(awake: boolean): Promise<void> {
    if (this.closed) return Promise.resolve();
    this.act(({ world }) => world.sleep(!awake)).catch(() => undefined);
    return this.picture.setAwake(awake);
  }

  /** Their code is loaded only if they are asked for. */
  async showExtras(request: ExtrasRequest): Promise<void> {
    const [{ parts, session }, turn] = [this, ++this.extrasAsked];
    const { controls, chart } = await this.act(({ world }) => world.extras(request));
    const [withControls, withChart] = await Promise.all([
      controls.length > 0 ? import('./controls.ts') : undefined,
      chart && import('./world-chart.ts'),
    ]);
    if (turn !== this.extrasAsked || this.closed) return;
    const options = { session, onChoose: () => undefined, onError: (error: unknown) => this.onError(error) };
    const tuning = { opened: this.opened as Description, set: this.setByReader.bind(this) };
    this.replace('controls', controls, withControls && (() => new withControls.Controls(parts, controls, tuning)));
    this.replace('chart', chart, withChart && (() => new withChart.WorldChart(parts, chart ?? [], options)));
  }

  close(reason: unknown): void {
    if (this.closed) return;
    this.ending = reason;
    this.connection.close();
    this.picture.remove();
    for (const { extra } of this.extras.values()) extra.remove();
    for (const list of [this.parts.legend, this.parts.colourKeys]) list.replaceChildren();
    this.status = undefined;
    this.parts.show(undefined, false);
  }

  private replace(name: keyof Extras, wanted: unknown, make: (() => Extra) | undefined): void {
    const [asked, old] = [JSON.stringify(wanted), this.extras.get(name)];
    if (old && old.asked === asked) return;
    old?.extra.remove();
    this.extras.delete(name);
    if (!make) return;
    const extra = make();
    this.extras.set(name, { asked, extra });
    if (this.description) extra.describe?.(this.description);
  }

  private async setByReader(name: string, value: Json): Promise<void> {
    await this.act(({ world }) => world.set(name, value));
    this.parts.unsayFault();
    this.outlets.emit('change', { name, value });
  }

  private onError(error: unknown): void {
    if (!this.closed) this.outlets.fail(error);
  }

  private describe(description: Description): void {
    this.description = description;
    this.opened ??= description;
    this.picture.world.ariaLabel = `${description.name}. ${description.about}`.trim();
    for (const { extra } of this.extras.values()) extra.describe?.(description);
  }

  private show(status: Status): void {
    const { parts, status: before } = this;
    const { emit, fail } = this.outlets;
    const { tick, counts, run, halt, fault, messages, warnings } = status;
    const starts = isMoving(status) && !isMoving(before);
    this.status = status;
    for (const { extra } of this.extras.values()) extra.show?.(status);
    parts.show(status, this.begun);
    if (this.begun && (starts || run !== before?.run)) parts.say('');
    const news = [...(halt ? [halt.message] : []), ...messages];
    if (news.length > 0) parts.say(news.join('\n'));
    for (const message of [...(halt?.failed ? [halt.message] : []), ...(fault ? [fault.whole] : []), ...warnings])
      fail(new Error(message));
    if (!this.begun) return;
    if (status.playing && !before?.playing) emit('play', { tick });
    if (tick !== before?.tick || run !== before.run) emit('tick', { tick, counts });
    if (!status.playing && before?.playing) emit('pause', { tick });
  }
}
