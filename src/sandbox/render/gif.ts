import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import { MOST_CLIP_BYTES } from './clip-limits.ts';

const MOST_COLOURS = 255;
/** The GIF standard's code for drawing the next frame over this one. */
const KEEP_UNDERNEATH = 1;

/** Makes a looping GIF a frame at a time. Each frame holds only the pixels that have changed, in colours of its own. */
export class GifWriter {
  private readonly width: number;
  private readonly height: number;
  private readonly encoder = GIFEncoder({ auto: false });
  private readonly parts: Uint8Array<ArrayBuffer>[] = [];
  private last: Uint32Array | undefined;
  /** One byte is kept back for the end mark. */
  private room: number;

  constructor(width: number, height: number, mostBytes = MOST_CLIP_BYTES) {
    this.width = width;
    this.height = height;
    this.room = mostBytes - 1;
  }

  /** `pixels` are red, green and blue, with or without alpha. Gives false, and adds nothing, if the file is full. */
  add(pixels: Uint8ClampedArray, milliseconds: number): boolean {
    const { width, height, encoder, last } = this;
    const channels = pixels.length / (width * height);
    const [colours, changes] = [new Uint32Array(width * height), new Uint32Array(width * height)];
    let count = 0;
    for (let pixel = 0, at = 0; pixel < colours.length; pixel++, at += channels) {
      colours[pixel] = pixels[at] | (pixels[at + 1] << 8) | (pixels[at + 2] << 16);
      if (colours[pixel] !== last?.[pixel]) changes[count++] = colours[pixel];
    }
    const changed = new Uint8Array(changes.slice(0, Math.max(1, count)).buffer);
    const palette = quantize(changed, MOST_COLOURS);
    const [nearest, unchanged] = [applyPalette(changed, palette), palette.length];
    const indexes = new Uint8Array(colours.length);
    for (let pixel = 0, next = 0; pixel < colours.length; pixel++)
      indexes[pixel] = colours[pixel] === last?.[pixel] ? unchanged : nearest[next++];

    encoder.reset();
    if (!last) encoder.writeHeader();
    encoder.writeFrame(indexes, width, height, {
      palette: [...palette, [0, 0, 0]],
      delay: milliseconds,
      transparent: last !== undefined,
      transparentIndex: unchanged,
      dispose: KEEP_UNDERNEATH,
      first: !last,
    });
    const part = encoder.bytes();
    if (part.length > this.room) return false;
    this.room -= part.length;
    this.parts.push(part);
    this.last = colours;
    return true;
  }

  /** The file so far, in parts. */
  finish(): Uint8Array<ArrayBuffer>[] {
    this.encoder.reset();
    this.encoder.finish();
    return [...this.parts, this.encoder.bytes()];
  }
}
