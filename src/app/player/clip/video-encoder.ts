import {
  BufferTarget,
  CanvasSource,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  WebMOutputFormat,
} from 'mediabunny';
import { MOST_CLIP_BYTES } from '../../../sandbox/render/clip-limits.ts';
import type { ClipEncoder } from './encoder.ts';

/** Many small things that move need more than a film does. */
const BITS_A_SECOND = 6_000_000;
/** For the frames that are still in the encoder, and the file's index. */
const RESERVE_BYTES = 5_000_000;

/** MP4 where the browser can make it, since slides take that, and otherwise WebM. */
export async function videoEncoder({ canvas }: CanvasRenderingContext2D): Promise<ClipEncoder> {
  const { width, height } = canvas;
  const codec = await getFirstEncodableVideoCodec(['avc', 'vp8', 'vp9'], { width, height, bitrate: BITS_A_SECOND });
  if (!codec)
    throw new Error(
      `This browser cannot make a video${isSecureContext ? '' : ' on a page that is not served over HTTPS'}. Record a GIF instead.`,
    );
  const format = codec === 'avc' ? new Mp4OutputFormat() : new WebMOutputFormat();
  const output = new Output({ format, target: new BufferTarget() });
  let [bytes, elapsed] = [0, 0];
  const source = new CanvasSource(canvas, {
    codec,
    bitrate: BITS_A_SECOND,
    onEncodedPacket({ byteLength }) {
      bytes += byteLength;
    },
  });
  output.addVideoTrack(source);
  await output.start();
  return {
    extension: format.fileExtension,
    async add(milliseconds) {
      await source.add(elapsed / 1000, milliseconds / 1000);
      elapsed += milliseconds;
      return bytes < MOST_CLIP_BYTES - RESERVE_BYTES;
    },
    async finish() {
      await output.finalize();
      return new Blob([output.target.buffer as ArrayBuffer], { type: format.mimeType });
    },
    close() {
      if (output.state === 'started') void output.cancel();
    },
  };
}
