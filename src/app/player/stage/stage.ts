import Phaser from 'phaser';
import { formatColour } from '../../../../engine/base/colour.ts';
import type { Box } from '../../../../engine/space/area.ts';
import type { Frame, FrameRequest } from '../../../sandbox/render/frame.ts';
import { groundOf } from '../../../sandbox/render/light.ts';
import type { Description, Status } from '../../worker/protocol.ts';
import { isLight } from '../colour-scheme.ts';
import { DrawThrottle } from './draw-throttle.ts';
import { LabelLayer } from './labels.ts';
import { MOST_SMOOTHED_SPEED, type Moment, SmoothMotion, type TrackedFrame } from './motion.ts';
import { STOCK_TEXTURES } from './stock-textures.ts';
import { Trails } from './trails.ts';
import { PICK_PIXELS, type Viewpoint } from './viewpoint.ts';
import { WorldScene } from './world-scene.ts';

export interface StageOptions {
  /** The canvas is put inside this, and follows its size. */
  readonly element: HTMLElement;
  /** Lies over the element. */
  readonly labels: HTMLCanvasElement;
  readonly viewpoint: Viewpoint;
  /** The browser has taken away the WebGL context. */
  onContextLost(): void;
  onContextRestored(): void;
}

/** A browser allows a page some 16 contexts, and counts those that it has not yet collected. */
function release(context: WebGLRenderingContext): void {
  context.getExtension('WEBGL_lose_context')?.loseContext();
}

/** What a viewer may switch on and off. */
export interface StageLooks {
  /** At low speeds, creatures move smoothly between ticks. */
  smooth: boolean;
  trails: boolean;
  /** Regions and placed worlds are labelled. */
  places: boolean;
}

/** The view of the world. It draws only when something has changed, so a paused page is idle. Outside the world its
 * canvas is cut away, so that the page's own background shows there in any theme. */
export class Stage {
  readonly looks: StageLooks = { smooth: true, trails: false, places: true };
  private readonly reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  private readonly element: HTMLElement;
  private readonly viewpoint: Viewpoint;
  private readonly labels: LabelLayer;
  private readonly throttle = new DrawThrottle();
  private readonly resizes = new ResizeObserver(([{ contentRect }]) => this.viewpoint.resize(contentRect));
  private readonly game: Phaser.Game;
  private readonly scene: WorldScene;
  private frame: Frame | undefined;
  private motion: SmoothMotion | undefined;
  private trails: Trails | undefined;
  private shown: Pick<Moment, 'labels' | 'mark'> = { labels: [] };
  private speed = Number.POSITIVE_INFINITY;
  /** That of the last frame that was tracked. */
  private tick = 0;
  private cutTo = '';
  private spare: ArrayBuffer | undefined;
  private drawn = '';
  private following = false;

  private constructor(game: Phaser.Game, scene: WorldScene, options: StageOptions) {
    this.element = options.element;
    this.viewpoint = options.viewpoint;
    this.labels = new LabelLayer(options.labels);
    this.viewpoint.aim = (point) =>
      this.motion?.trueAt(...point, PICK_PIXELS / this.viewpoint.scale, performance.now()) ?? point;
    this.game = game;
    this.scene = scene;

    this.resizes.observe(options.element);
    game.renderer.on(Phaser.Renderer.Events.LOSE_WEBGL, () => options.onContextLost());
    game.renderer.on(Phaser.Renderer.Events.RESTORE_WEBGL, () => {
      options.onContextRestored();
      this.drawn = '';
    });
  }

  static create(options: StageOptions): Promise<Stage> {
    const probe = document.createElement('canvas').getContext('webgl');
    if (!probe) {
      return Promise.reject(
        new Error(
          'This browser has no WebGL, so the world cannot be drawn. It still runs, and the plot and controls work.',
        ),
      );
    }
    release(probe);
    return new Promise((resolve) => {
      const scene = new WorldScene(() => resolve(new Stage(game, scene, options)));
      const game = new Phaser.Game({
        type: Phaser.WEBGL,
        parent: options.element,
        scale: { mode: Phaser.Scale.NONE, width: 1, height: 1, expandParent: false },
        render: { mipmapFilter: 'LINEAR_MIPMAP_LINEAR' },
        input: { mouse: false, touch: false, keyboard: false },
        audio: { noAudio: true },
        autoFocus: false,
        banner: false,
        ...STOCK_TEXTURES,
        scene,
      });
    });
  }

  destroy(): void {
    const { gl } = this.game.renderer as Phaser.Renderer.WebGL.WebGLRenderer;
    this.resizes.disconnect();
    this.game.destroy(true);
    // Phaser does the work in its next step, and its own loop is asleep.
    this.game.step(performance.now(), 0);
    release(gl);
  }

  /** What to ask the worker for. It hands back the last frame's buffer, which must then be transferred. */
  request(): FrameRequest {
    const { spare } = this;
    const { box, scale } = this.viewpoint;
    this.spare = undefined;
    // A margin is drawn too, so that a pan has something to show before the next frame comes.
    const view = {
      x: box.x - box.width / 4,
      y: box.y - box.height / 4,
      width: 1.5 * box.width,
      height: 1.5 * box.height,
    };
    const { trails, places } = this.looks;
    const [labelled, tracked] = [places ? 'places' : 'names', trails || this.smooths] as const;
    const [known, light] = [this.scene.layerVersions, isLight(this.element)];
    return { view, scale, known, spare, enlarged: true, labelled, tracked, light };
  }

  /** A restart of the same scenario leaves the view where it is. */
  startRun({ opening, view: { scale, camera } }: Description): void {
    this.scene.dropLayers();
    this.motion = undefined;
    this.trails = undefined;
    if (opening !== this.viewpoint.opening)
      this.viewpoint.fit(scale, camera && { x: camera[0], y: camera[1], width: camera[2], height: camera[3] });
    this.viewpoint.opening = opening;
  }

  /** Keeps the marked creature in the middle, and as it begins to, goes close enough for that to be worth it. */
  follow(following: boolean): void {
    const { viewpoint, shown } = this;
    if (following && !this.following && viewpoint.box.width > viewpoint.world.width / 2) viewpoint.zoom(2.5);
    // A creature that is on its way is kept up with as it is drawn.
    if (following && shown.mark && !(this.motion && this.following)) viewpoint.centreOn(...shown.mark);
    this.following = following;
  }

  /** To be called with every answer from the worker, whether or not it has a frame. */
  show(frame: Frame | undefined, { tick, speed, playing }: Pick<Status, 'tick' | 'speed' | 'playing'>): void {
    this.speed = speed;
    if (frame) {
      this.scene.showGround(frame);
      this.viewpoint.resize(this.viewpoint.screen, frame);
      this.drawn = '';
      if (frame.tracks) this.track(frame as TrackedFrame, tick);
      else this.showAsItIs(frame);
      this.frame = frame;
    }
    if (!playing || !this.smooths) this.motion?.stop();
  }

  /** Takes another stage's camera and looks. */
  mirror({ viewpoint: { x, y, scale }, looks }: Stage): void {
    Object.assign(this.looks, looks);
    Object.assign(this.viewpoint, { x, y, scale });
  }

  draw(): void {
    const { game, frame, viewpoint, motion } = this;
    const [now, density] = [performance.now(), window.devicePixelRatio];
    const [width, height] = [viewpoint.screen.width, viewpoint.screen.height].map((size) =>
      Math.max(1, Math.round(size * density)),
    );
    const picture = (): string =>
      [viewpoint.x, viewpoint.y, viewpoint.scale, width, height, motion?.share(now), this.looks.trails].join();
    if (game.loop.running) game.loop.sleep();
    if (!frame || !this.throttle.mayDraw(frame.sprites.count) || picture() === this.drawn) return;
    if (motion) this.showMoment(frame as TrackedFrame, motion.at(now));
    this.drawn = picture();
    if (game.scale.width !== width || game.scale.height !== height) game.scale.resize(width, height);
    this.scene.setCamera(viewpoint, density, frame);
    game.step(now, 0);
    this.cutAwaySurround();
    this.labels.draw(this.shown.labels, viewpoint, density, frame.light);
  }

  /** In CSS pixels. */
  get worldOnScreen(): Box {
    return this.viewpoint.worldOnScreen();
  }

  /** Copies what is on show of the world, as large as fits, into the middle of another canvas. */
  copyTo(target: CanvasRenderingContext2D): void {
    const { game, viewpoint, labels } = this;
    // WebGL keeps a picture only until the browser has shown it.
    game.step(performance.now(), 0);
    const { x, y, width, height } = viewpoint.worldOnScreen();
    const room = target.canvas;
    const zoom = Math.min(room.width / width, room.height / height);
    const to = [
      (room.width - zoom * width) / 2,
      (room.height - zoom * height) / 2,
      zoom * width,
      zoom * height,
    ] as const;
    target.fillStyle = formatColour(groundOf(this.frame ?? {}));
    target.fillRect(0, 0, room.width, room.height);
    for (const canvas of labels.canvas.hidden ? [game.canvas] : [game.canvas, labels.canvas]) {
      const density = canvas.width / viewpoint.screen.width;
      target.drawImage(canvas, x * density, y * density, width * density, height * density, ...to);
    }
  }

  private get smooths(): boolean {
    return this.looks.smooth && this.speed <= MOST_SMOOTHED_SPEED && !this.reducedMotion.matches;
  }

  private showAsItIs(frame: Frame): void {
    this.motion = undefined;
    this.trails = undefined;
    this.shown = frame;
    this.scene.showSprites(frame.sprites);
    this.spare = frame.sprites.buffer;
  }

  /** Its buffer is drawn from until the next tick's move has ended, so it is not handed back. */
  private track(frame: TrackedFrame, tick: number): void {
    this.motion ??= new SmoothMotion(frame, tick);
    this.motion.show(frame, tick, this.speed, performance.now());
    this.trails?.add(frame, tick);
    this.tick = tick;
  }

  private showMoment(frame: TrackedFrame, moment: Moment): void {
    if (!this.looks.trails) this.trails = undefined;
    else if (!this.trails) {
      this.trails = new Trails();
      this.trails.add(frame, this.tick);
    }
    this.shown = moment;
    this.scene.showSprites(moment.sprites, this.trails?.sprites(frame, moment.poses, this.viewpoint.scale));
    if (this.following && moment.mark) this.viewpoint.centreOn(...moment.mark);
  }

  private cutAwaySurround(): void {
    const { screen } = this.viewpoint;
    const { x, y, width, height } = this.viewpoint.worldOnScreen(1);
    const cutTo = `inset(${y}px ${screen.width - x - width}px ${screen.height - y - height}px ${x}px)`;
    if (cutTo !== this.cutTo) this.game.canvas.style.clipPath = cutTo;
    this.cutTo = cutTo;
  }
}
