import type Phaser from 'phaser';
import { SPRITE_WORDS, type Sprites } from '../../../sandbox/render/painter.ts';
import type { Atlas } from './atlas.ts';

// Where a member's values lie in the layer's buffer, in 32-bit words. These are Phaser's internals, which is why its
// version is pinned and a browser test looks at the pixels.
const X = 0;
const Y = 4;
const ROTATION = 8;
const SCALE_X = 12;
const SCALE_Y = 16;
const FRAME = 24;
const CORNER_TINTS = 32;

const LEAST_CAPACITY = 256;

/** Draws a frame's sprites in one call, by writing straight into a SpriteGPULayer's buffer. */
export class SpriteLayer {
  private readonly layer: Phaser.GameObjects.SpriteGPULayer;
  private readonly frames: readonly number[];
  private readonly spans: readonly number[];
  private capacity = 0;

  constructor(scene: Phaser.Scene, { key, names, spans }: Atlas, depth: number) {
    this.layer = scene.add.spriteGPULayer(key, LEAST_CAPACITY).setDepth(depth);
    this.spans = spans;
    this.frames = names.map((shape) => (this.layer.frameDataIndices as Record<string, number>)[shape]);
  }

  show({ buffer, count }: Sprites): void {
    const { layer, frames, spans } = this;
    // The whole capacity is uploaded each time, so it shrinks as well as grows.
    if (count > this.capacity || Math.max(count, LEAST_CAPACITY) < this.capacity / 4) this.resize(count);
    const stride = layer.getDataByteSize() / 4;
    const { viewF32: floats, viewU32: words } = this.views;
    const [spriteFloats, spriteWords] = [new Float32Array(buffer), new Uint32Array(buffer)];
    for (let i = 0, from = 0, to = 0; i < count; i++, from += SPRITE_WORDS, to += stride) {
      const shape = spriteFloats[from + 5];
      const tint = spriteWords[from + 6];
      floats[to + X] = spriteFloats[from];
      floats[to + Y] = spriteFloats[from + 1];
      floats[to + SCALE_X] = spriteFloats[from + 2] / spans[shape];
      floats[to + SCALE_Y] = spriteFloats[from + 3] / spans[shape];
      floats[to + ROTATION] = spriteFloats[from + 4];
      floats[to + FRAME] = frames[shape];
      for (let corner = 0; corner < 4; corner++) words[to + CORNER_TINTS + corner] = tint;
    }
    layer.memberCount = count;
    layer.setAllSegmentsNeedUpdate();
  }

  destroy(): void {
    this.layer.destroy();
  }

  private get views(): { viewF32: Float32Array; viewU32: Uint32Array } {
    const { viewF32, viewU32 } = this.layer.submitterNode.instanceBufferLayout.buffer;
    return { viewF32, viewU32 } as { viewF32: Float32Array; viewU32: Uint32Array };
  }

  /** Gives every slot the defaults of a plain member, by doubling copies of the first. */
  private resize(count: number): void {
    this.capacity = Math.max(LEAST_CAPACITY, Math.ceil(1.5 * count));
    this.layer.resize(this.capacity, true).addMember({});
    const words = this.views.viewU32;
    for (let filled = this.layer.getDataByteSize() / 4; filled < words.length; filled *= 2)
      words.copyWithin(filled, 0, filled);
  }
}
