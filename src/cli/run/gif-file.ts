import { GIF_FRAME_MILLISECONDS, MOST_CLIP_BYTES } from '../../sandbox/render/clip-limits.ts';
import { GifWriter } from '../../sandbox/render/gif.ts';
import { rasteriseWhole, scaleOfWhole } from '../../sandbox/render/whole.ts';
import type { Sandbox } from '../../sandbox/sandbox.ts';
import { printable } from '../../scenario/problems.ts';
import { reportFailure } from '../output/failures.ts';
import { OutputFile } from '../output/output-file.ts';

/** A run's GIF, with a frame at the start, at each multiple of `every` and at the end. It is drawn as the scenario's
 * `view` says. */
export class GifFile {
  private readonly file: OutputFile;
  private readonly sandbox: Sandbox;
  private readonly options: {
    readonly every: number;
    readonly pixels: number;
    readonly light?: boolean;
    readonly mostBytes?: number;
  };
  /** One for every frame, which must all be of one size. */
  private readonly scale: number;
  private writer: GifWriter | undefined;
  private lastTick = -1;
  private isFull = false;

  constructor(path: string, sandbox: Sandbox, options: GifFile['options']) {
    this.file = new OutputFile(path);
    this.sandbox = sandbox;
    this.options = options;
    this.scale = scaleOfWhole(sandbox, options.pixels);
    this.addFrame();
  }

  update(): void {
    if (this.sandbox.tick % this.options.every === 0) this.addFrame();
  }

  /** Says whether it was written. */
  write(): Promise<boolean> {
    return this.file.write(() => {
      this.addFrame();
      return this.writer?.finish() ?? [];
    });
  }

  private addFrame(): void {
    const { sandbox } = this;
    const { light, mostBytes = MOST_CLIP_BYTES } = this.options;
    if (this.isFull || sandbox.tick === this.lastTick) return;
    const { width, height, data } = rasteriseWhole(sandbox, this.scale, { enlarged: true, light });
    this.writer ??= new GifWriter(width, height, mostBytes);
    this.isFull = !this.writer.add(data, GIF_FRAME_MILLISECONDS);
    if (!this.isFull) this.lastTick = sandbox.tick;
    else
      reportFailure(
        `${printable(this.file.path)} ends at tick ${this.lastTick}, where it reached the limit of ${mostBytes / 1e6} MB. Lower --gif-size or raise --gif-every.`,
      );
  }
}
