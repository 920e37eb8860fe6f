import Phaser from 'phaser';
import type { Frame } from '../../../sandbox/render/frame.ts';
import type { LayerPicture } from '../../../sandbox/render/layers.ts';

const FRAGMENT = `
#pragma phaserTemplate(shaderName)
precision highp float;
uniform sampler2D uStrengths;
uniform vec3 uColour;
uniform float uCovers;
uniform float uUsedWidth;
varying vec2 outTexCoord;
void main () {
  float strength = texture2D(uStrengths, vec2(outTexCoord.x * uUsedWidth, 1.0 - outTexCoord.y)).r;
  gl_FragColor = vec4(uColour * strength, strength * uCovers);
}`;

let texturesMade = 0;

/** Draws a byte for each tile as one quad. Colours are premultiplied, so one with no alpha adds light. */
export class TileLayerView {
  version = -1;
  private readonly scene: Phaser.Scene;
  private readonly key = `tiles ${texturesMade++}`;
  private readonly texture: Phaser.Renderer.WebGL.Wrappers.WebGLTextureWrapper;
  private readonly quad: Phaser.GameObjects.Shader;
  private readonly tiles: NonNullable<Frame['tiles']>;
  /** WebGL wants each row of a texture to start on a multiple of four bytes. */
  private readonly paddedColumns: number;
  private readonly padded: Uint8Array;

  constructor(scene: Phaser.Scene, tiles: NonNullable<Frame['tiles']>, glows: boolean, depth: number) {
    const renderer = scene.renderer as Phaser.Renderer.WebGL.WebGLRenderer;
    const { gl } = renderer;
    const { columns, rows, size } = tiles;
    const filter = glows ? gl.LINEAR : gl.NEAREST;
    const edge = gl.CLAMP_TO_EDGE;
    this.scene = scene;
    this.tiles = tiles;
    this.paddedColumns = Math.ceil(columns / 4) * 4;
    this.padded = new Uint8Array(this.paddedColumns * rows);
    this.texture = renderer.createTexture2D(
      0,
      filter,
      filter,
      edge,
      edge,
      gl.LUMINANCE,
      this.padded,
      this.paddedColumns,
      rows,
      false,
      true,
      false,
    );
    scene.textures.addGLTexture(this.key, this.texture);
    const initialUniforms = { uStrengths: 0, uCovers: glows ? 0 : 1, uUsedWidth: columns / this.paddedColumns };
    this.quad = scene.add
      .shader({ name: 'LayerPicture', fragmentSource: FRAGMENT, initialUniforms }, 0, 0, columns * size, rows * size, [
        this.key,
      ])
      .setOrigin(0, 0)
      .setDepth(depth);
  }

  show({ values, version, colour }: LayerPicture): void {
    const { texture, padded, paddedColumns } = this;
    const { columns, rows } = this.tiles;
    const { redGL, greenGL, blueGL } = Phaser.Display.Color.IntegerToColor(colour);
    this.quad.setUniform('uColour', [redGL, greenGL, blueGL]);
    if (!values) return;
    for (let row = 0; row < rows; row++)
      padded.set(values.subarray(row * columns, (row + 1) * columns), row * paddedColumns);
    texture.update(
      padded,
      paddedColumns,
      rows,
      false,
      texture.wrapS,
      texture.wrapT,
      texture.minFilter,
      texture.magFilter,
      texture.format,
    );
    this.version = version;
  }

  destroy(): void {
    this.quad.destroy();
    this.scene.textures.remove(this.key);
  }
}
