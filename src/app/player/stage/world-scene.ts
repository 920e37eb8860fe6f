import Phaser from 'phaser';
import type { Frame } from '../../../sandbox/render/frame.ts';
import { groundOf, onLight } from '../../../sandbox/render/light.ts';
import type { Sprites } from '../../../sandbox/render/painter.ts';
import { type Atlas, addAtlas } from './atlas.ts';
import { SpriteLayer } from './sprite-layer.ts';
import { TileLayerView } from './tile-layer.ts';
import type { Viewpoint } from './viewpoint.ts';

const BORDER_COLOUR = 0x2b3945;
/** Tiles are ruled once each is this many pixels wide. */
const RULED_FROM = 22;
const DEPTH = { ground: 0, regions: 1, layers: 2, trails: 3, sprites: 4, border: 5 };

/** Draws frames. It knows nothing of species or traits. */
export class WorldScene extends Phaser.Scene {
  private readonly tileLayers = new Map<string, TileLayerView>();
  private readonly onReady: () => void;
  private ground!: Phaser.GameObjects.Graphics;
  private border!: Phaser.GameObjects.Graphics;
  private drawn:
    | { shapes: string; atlas: Atlas; regions: SpriteLayer; sprites: SpriteLayer; trails?: SpriteLayer }
    | undefined;

  constructor(onReady: () => void) {
    super('world');
    this.onReady = onReady;
  }

  create(): void {
    this.ground = this.add.graphics().setDepth(DEPTH.ground);
    this.border = this.add.graphics().setDepth(DEPTH.border);
    this.onReady();
  }

  get layerVersions(): Record<string, number> {
    return Object.fromEntries([...this.tileLayers].map(([name, { version }]) => [name, version]));
  }

  dropLayers(keep: readonly string[] = []): void {
    for (const [name, view] of this.tileLayers) {
      if (keep.includes(name)) continue;
      view.destroy();
      this.tileLayers.delete(name);
    }
  }

  /** Those of the last frame shown, or of a moment on the way to it. */
  showSprites(sprites: Sprites, trails?: Sprites): void {
    const { drawn } = this;
    if (!drawn) return;
    drawn.sprites.show(sprites);
    if (trails) {
      drawn.trails ??= new SpriteLayer(this, drawn.atlas, DEPTH.trails);
      drawn.trails.show(trails);
    } else {
      drawn.trails?.destroy();
      drawn.trails = undefined;
    }
  }

  /** All but its sprites. */
  showGround(frame: Frame): void {
    this.spriteLayers(frame).regions.show(frame.ground);
    this.dropLayers(frame.layers.map(({ name }) => name));
    frame.layers.forEach((layer, place) => {
      if (frame.tiles && !this.tileLayers.has(layer.name))
        this.tileLayers.set(layer.name, new TileLayerView(this, frame.tiles, layer.glows));
      this.tileLayers.get(layer.name)?.show(layer, DEPTH.layers + place / frame.layers.length, frame.light);
    });
  }

  /** `density` is device pixels to a CSS pixel. */
  setCamera(viewpoint: Viewpoint, density: number, { tiles, light }: Frame): void {
    const { x, y, scale, world, box } = viewpoint;
    this.cameras.main.setZoom(scale * density).centerOn(x, y);
    const hairline = 1 / scale;
    this.ground.clear().fillStyle(groundOf({ light })).fillRect(0, 0, world.width, world.height);
    if (tiles && tiles.size * scale >= RULED_FROM) {
      const lines = (from: number, span: number): number[] =>
        Array.from({ length: Math.ceil(span / tiles.size) }, (_, i) => (Math.ceil(from / tiles.size) + i) * tiles.size);
      this.ground.fillStyle(light ? 0 : 0xffffff, 0.04);
      for (const at of lines(box.x, box.width)) this.ground.fillRect(at, box.y, hairline, box.height);
      for (const at of lines(box.y, box.height)) this.ground.fillRect(box.x, at, box.width, hairline);
    }
    this.drawBorder(world, 3 * hairline, light ? onLight(BORDER_COLOUR) : BORDER_COLOUR);
  }

  /** They are made afresh for a frame with other shapes. */
  private spriteLayers({ shapes }: Frame): Record<'regions' | 'sprites', SpriteLayer> {
    if (this.drawn?.shapes === JSON.stringify(shapes)) return this.drawn;
    const atlas = addAtlas(this.textures, shapes);
    this.drawn?.regions.destroy();
    this.drawn?.sprites.destroy();
    this.drawn?.trails?.destroy();
    const [regions, sprites] = [DEPTH.regions, DEPTH.sprites].map((depth) => new SpriteLayer(this, atlas, depth));
    this.drawn = { shapes: JSON.stringify(shapes), atlas, regions, sprites };
    return this.drawn;
  }

  /** It covers whatever hangs over the world's edge, as far as the stage's canvas shows. */
  private drawBorder({ width, height }: Viewpoint['world'], thickness: number, colour: number): void {
    this.border
      .clear()
      .fillStyle(colour)
      .fillRect(-thickness, -thickness, width + 2 * thickness, thickness)
      .fillRect(-thickness, height, width + 2 * thickness, thickness)
      .fillRect(-thickness, 0, thickness, height)
      .fillRect(width, 0, thickness, height);
  }
}
