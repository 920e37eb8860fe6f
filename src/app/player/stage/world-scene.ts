import Phaser from 'phaser';
import type { Frame } from '../../../sandbox/render/frame.ts';
import { GROUND_COLOUR } from '../../../sandbox/render/palette.ts';
import { addAtlas } from './atlas.ts';
import { SpriteLayer } from './sprite-layer.ts';
import { TileLayerView } from './tile-layer.ts';
import type { Viewpoint } from './viewpoint.ts';

export const SURROUND_COLOUR = 0x0b1015;
const BORDER_COLOUR = 0x2b3945;
/** Tiles are ruled once each is this many pixels wide. */
const RULED_FROM = 22;
const DEPTH = { ground: 0, regions: 1, layers: 2, sprites: 3, surround: 4 };

/** Draws frames. It knows nothing of species or traits. */
export class WorldScene extends Phaser.Scene {
  private readonly tileLayers = new Map<string, TileLayerView>();
  private readonly onReady: () => void;
  private ground!: Phaser.GameObjects.Graphics;
  private surround!: Phaser.GameObjects.Graphics;
  private drawn: { atlas: string; regions: SpriteLayer; sprites: SpriteLayer } | undefined;

  constructor(onReady: () => void) {
    super('world');
    this.onReady = onReady;
  }

  create(): void {
    this.ground = this.add.graphics().setDepth(DEPTH.ground);
    this.surround = this.add.graphics().setDepth(DEPTH.surround);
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

  show(frame: Frame): void {
    const { regions, sprites } = this.spriteLayers(frame);
    regions.show(frame.ground);
    sprites.show(frame.sprites);
    this.dropLayers(frame.layers.map(({ name }) => name));
    frame.layers.forEach((layer, place) => {
      if (frame.tiles && !this.tileLayers.has(layer.name))
        this.tileLayers.set(layer.name, new TileLayerView(this, frame.tiles, layer.glows));
      this.tileLayers.get(layer.name)?.show(layer, DEPTH.layers + place / frame.layers.length);
    });
  }

  /** `density` is device pixels to a CSS pixel. */
  setCamera(viewpoint: Viewpoint, density: number, tiles: Frame['tiles']): void {
    const { x, y, scale, world, box } = viewpoint;
    this.cameras.main.setZoom(scale * density).centerOn(x, y);
    const hairline = 1 / scale;
    this.ground.clear().fillStyle(GROUND_COLOUR).fillRect(0, 0, world.width, world.height);
    if (tiles && tiles.size * scale >= RULED_FROM) {
      const lines = (from: number, span: number): number[] =>
        Array.from({ length: Math.ceil(span / tiles.size) }, (_, i) => (Math.ceil(from / tiles.size) + i) * tiles.size);
      this.ground.fillStyle(0xffffff, 0.04);
      for (const at of lines(box.x, box.width)) this.ground.fillRect(at, box.y, hairline, box.height);
      for (const at of lines(box.y, box.height)) this.ground.fillRect(box.x, at, box.width, hairline);
    }
    // Whatever hangs over the world's edge is covered up, by a thin border and then a wide surround.
    this.surround.clear();
    this.frameWorld(world, 0, hairline, BORDER_COLOUR);
    this.frameWorld(world, hairline, box.width + box.height, SURROUND_COLOUR);
  }

  /** They are made afresh for a frame with other shapes. */
  private spriteLayers({ shapes }: Frame): Record<'regions' | 'sprites', SpriteLayer> {
    if (this.drawn?.atlas === JSON.stringify(shapes)) return this.drawn;
    const atlas = addAtlas(this.textures, shapes);
    this.drawn?.regions.destroy();
    this.drawn?.sprites.destroy();
    const [regions, sprites] = [DEPTH.regions, DEPTH.sprites].map((depth) => new SpriteLayer(this, atlas, depth));
    this.drawn = { atlas: JSON.stringify(shapes), regions, sprites };
    return this.drawn;
  }

  private frameWorld({ width, height }: Viewpoint['world'], gap: number, thickness: number, colour: number): void {
    const outer = gap + thickness;
    this.surround
      .fillStyle(colour)
      .fillRect(-outer, -outer, width + 2 * outer, thickness)
      .fillRect(-outer, height + gap, width + 2 * outer, thickness)
      .fillRect(-outer, -gap, thickness, height + 2 * gap)
      .fillRect(width + gap, -gap, thickness, height + 2 * gap);
  }
}
