import type Phaser from 'phaser';
import type { Frame } from '../../../sandbox/render/frame.ts';
import type { LayerPicture } from '../../../sandbox/render/layers.ts';

const FRAGMENT = `
#pragma phaserTemplate(shaderName)
precision highp float;
uniform sampler2D uStrengths;
uniform sampler2D uPalette;
uniform float uUsedWidth;
varying vec2 outTexCoord;
void main () {
  float strength = texture2D(uStrengths, vec2(outTexCoord.x * uUsedWidth, 1.0 - outTexCoord.y)).r;
  gl_FragColor = texture2D(uPalette, vec2((strength * 255.0 + 0.5) / 256.0, 0.5));
}`;

const STRENGTHS = 256;

type Texture = Phaser.Renderer.WebGL.Wrappers.WebGLTextureWrapper;

function upload(texture: Texture, bytes: Uint8Array): void {
  const { width, height, wrapS, wrapT, minFilter, magFilter, format } = texture;
  texture.update(bytes, width, height, false, wrapS, wrapT, minFilter, magFilter, format);
}

/** Red, green, blue and opacity for each strength. They are premultiplied, so one with no opacity adds light. */
function paletteBytes({ palette, colour }: LayerPicture, addsLight: boolean): Uint8Array {
  const bytes = new Uint8ClampedArray(4 * STRENGTHS);
  for (let strength = 0; strength < STRENGTHS; strength++) {
    const argb = palette ? palette[strength] : (strength << 24) | colour;
    const opacity = argb >>> 24;
    for (let channel = 0; channel < 3; channel++)
      bytes[4 * strength + channel] = (((argb >>> (16 - 8 * channel)) & 255) * opacity) / 255;
    bytes[4 * strength + 3] = addsLight ? 0 : opacity;
  }
  return new Uint8Array(bytes.buffer);
}

let texturesMade = 0;

/** Draws a byte for each tile as one quad. */
export class TileLayerView {
  version = -1;
  private readonly scene: Phaser.Scene;
  private readonly key = `tiles ${texturesMade++}`;
  private readonly paletteKey = `${this.key} palette`;
  private readonly texture: Texture;
  private readonly palette: Texture;
  private readonly quad: Phaser.GameObjects.Shader;
  private readonly tiles: NonNullable<Frame['tiles']>;
  /** WebGL wants each row of a texture to start on a multiple of four bytes. */
  private readonly paddedColumns: number;
  private readonly padded: Uint8Array;
  private colouring = '';

  constructor(scene: Phaser.Scene, tiles: NonNullable<Frame['tiles']>, glows: boolean) {
    const renderer = scene.renderer as Phaser.Renderer.WebGL.WebGLRenderer;
    const { gl } = renderer;
    const { columns, rows, size } = tiles;
    const filter = glows ? gl.LINEAR : gl.NEAREST;
    const edge = gl.CLAMP_TO_EDGE;
    this.scene = scene;
    this.tiles = tiles;
    this.paddedColumns = Math.ceil(columns / 4) * 4;
    this.padded = new Uint8Array(this.paddedColumns * rows);
    const addTexture = (key: string, format: number, bytes: Uint8Array, width: number, height: number): Texture => {
      const texture = renderer.createTexture2D(
        0,
        filter,
        filter,
        edge,
        edge,
        format,
        bytes,
        width,
        height,
        false,
        true,
        false,
      );
      scene.textures.addGLTexture(key, texture);
      return texture;
    };
    this.texture = addTexture(this.key, gl.LUMINANCE, this.padded, this.paddedColumns, rows);
    this.palette = addTexture(this.paletteKey, gl.RGBA, new Uint8Array(4 * STRENGTHS), STRENGTHS, 1);
    const initialUniforms = {
      uStrengths: 0,
      uPalette: 1,
      uUsedWidth: columns / this.paddedColumns,
    };
    this.quad = scene.add
      .shader({ name: 'LayerPicture', fragmentSource: FRAGMENT, initialUniforms }, 0, 0, columns * size, rows * size, [
        this.key,
        this.paletteKey,
      ])
      .setOrigin(0, 0);
  }

  show(layer: LayerPicture, depth: number, light = false): void {
    const { padded, paddedColumns } = this;
    const { columns, rows } = this.tiles;
    const { values, version, colour } = layer;
    if (this.quad.depth !== depth) this.quad.setDepth(depth);
    const colouring = `${colour} ${light}`;
    if (colouring !== this.colouring || (layer.palette && values))
      upload(this.palette, paletteBytes(layer, layer.glows && !light));
    this.colouring = colouring;
    if (!values) return;
    for (let row = 0; row < rows; row++)
      padded.set(values.subarray(row * columns, (row + 1) * columns), row * paddedColumns);
    upload(this.texture, padded);
    this.version = version;
  }

  destroy(): void {
    this.quad.destroy();
    this.scene.textures.remove(this.key);
    this.scene.textures.remove(this.paletteKey);
  }
}
