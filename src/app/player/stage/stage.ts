import Phaser from 'phaser';
import type { Frame, FrameRequest } from '../../../sandbox/render/frame.ts';
import type { Description } from '../../worker/protocol.ts';
import { DrawThrottle } from './draw-throttle.ts';
import { drawLabels } from './labels.ts';
import type { Viewpoint } from './viewpoint.ts';
import { SURROUND_COLOUR, WorldScene } from './world-scene.ts';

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

/** The view of the world. It draws only when the frame or the viewpoint has changed, so a paused page is idle. */
export class Stage {
  private readonly viewpoint: Viewpoint;
  private readonly labels: HTMLCanvasElement;
  private readonly throttle = new DrawThrottle();
  private readonly resizes = new ResizeObserver(([{ contentRect }]) => this.viewpoint.resize(contentRect));
  private readonly game: Phaser.Game;
  private readonly scene: WorldScene;
  private frame: Frame | undefined;
  private spare: ArrayBuffer | undefined;
  private drawn = '';
  private opening = '';
  private following = false;

  private constructor(game: Phaser.Game, scene: WorldScene, options: StageOptions) {
    this.viewpoint = options.viewpoint;
    this.labels = options.labels;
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
        backgroundColor: SURROUND_COLOUR,
        scale: { mode: Phaser.Scale.NONE, width: 1, height: 1, expandParent: false },
        render: { mipmapFilter: 'LINEAR_MIPMAP_LINEAR' },
        input: { mouse: false, touch: false, keyboard: false },
        audio: { noAudio: true },
        autoFocus: false,
        banner: false,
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
    return { view, scale, known: this.scene.layerVersions, spare };
  }

  /** A restart of the same scenario leaves the view where it is. */
  startRun({ opening, view: { scale, camera } }: Description): void {
    this.scene.dropLayers();
    if (opening !== this.opening)
      this.viewpoint.fit(scale, camera && { x: camera[0], y: camera[1], width: camera[2], height: camera[3] });
    this.opening = opening;
  }

  /** Keeps the marked creature in the middle, and as it begins to, goes close enough for that to be worth it. */
  follow(following: boolean): void {
    const { viewpoint, frame } = this;
    if (following && !this.following && viewpoint.box.width > viewpoint.world.width / 2) viewpoint.zoom(2.5);
    if (following && frame?.mark) viewpoint.centreOn(...frame.mark);
    this.following = following;
  }

  show(frame: Frame): void {
    this.frame = frame;
    this.scene.show(frame);
    this.spare = frame.sprites.buffer;
    this.viewpoint.resize(this.viewpoint.screen, frame);
    this.drawn = '';
  }

  draw(): void {
    const { game, frame, viewpoint } = this;
    const density = window.devicePixelRatio;
    const [width, height] = [viewpoint.screen.width, viewpoint.screen.height].map((size) =>
      Math.max(1, Math.round(size * density)),
    );
    const picture = [viewpoint.x, viewpoint.y, viewpoint.scale, width, height].join();
    if (game.loop.running) game.loop.sleep();
    if (!frame || !this.throttle.mayDraw(frame.sprites.count) || picture === this.drawn) return;
    this.drawn = picture;
    if (game.scale.width !== width || game.scale.height !== height) game.scale.resize(width, height);
    this.scene.setCamera(viewpoint, density, frame.tiles);
    game.step(performance.now(), 0);
    drawLabels(this.labels, frame.labels, viewpoint, density);
  }
}
