/** The packed form: one standard MessagePack map, whose last entry is a CRC-32 of all the bytes before its value. */
import CRC32 from 'crc-32';
import { Packr, Unpackr } from 'msgpackr';
import { InputError } from '../../../engine/base/errors.ts';
import { isRecord } from '../../../engine/base/json.ts';
import { LIMITS } from '../../../engine/base/limits.ts';
import { FORMAT } from '../scenario.ts';
import { megabytes } from './text.ts';

const CHECKSUM_BYTES = 4;
const INVALID = 'damaged: it is not valid MessagePack';

/** These options keep msgpackr's private extensions out, so that any decoder can read the result. */
export function encode(value: unknown): Uint8Array {
  const packr = new Packr({ useRecords: false, variableMapSize: true, encodeUndefinedAsNil: true });
  // The result is a view of a pool that the next call overwrites.
  return new Uint8Array(packr.pack(value));
}

/** `fault` is what to call bytes that cannot be decoded. */
export function decode(bytes: Uint8Array, fault = INVALID): unknown {
  const unpackr = new Unpackr({
    useRecords: false,
    mapsAsObjects: true,
    structuredClone: false,
    int64AsType: 'number',
  });
  try {
    // A view of its own, because msgpackr leaves a property on the array that it is given.
    return unpackr.unpack(bytes.subarray());
  } catch {
    throw new InputError(`it is ${fault}`);
  }
}

/** `before` is that of any bytes that these follow. */
export function checksumOf(bytes: Uint8Array, before = 0): number {
  return CRC32.buf(bytes, before) >>> 0;
}

/** A MessagePack map begins with a byte that begins no scenario text. */
export function isPacked([first]: Uint8Array): boolean {
  return (first >= 0x80 && first <= 0x8f) || first === 0xde || first === 0xdf;
}

export function requireSmallSave(bytes: number): void {
  if (bytes <= LIMITS.saveBytes) return;
  throw new InputError(`${megabytes(bytes)} is over the limit of ${megabytes(LIMITS.saveBytes)} for a save`);
}

export function newerFormat(format: unknown): string | undefined {
  if (typeof format !== 'number' || !Number.isInteger(format) || format <= FORMAT) return undefined;
  return `it is in format ${format}, which is newer than this version of Ecotone reads (format ${FORMAT}); update Ecotone`;
}

function trailerOf(bytes: Uint8Array): { view: DataView; expected: number } {
  const end = bytes.length - CHECKSUM_BYTES;
  return { view: new DataView(bytes.buffer, bytes.byteOffset + end), expected: checksumOf(bytes.subarray(0, end)) };
}

/** Whether the file ends as every whole one does: with the checksum's key, and a value of the right size. */
function hasTrailer(bytes: Uint8Array): boolean {
  // A small map's header is one byte.
  const entry = encode({ checksum: new Uint8Array(CHECKSUM_BYTES) }).subarray(1);
  const start = bytes.length - entry.length;
  return entry.subarray(0, -CHECKSUM_BYTES).every((byte, i) => bytes[start + i] === byte);
}

export function pack(content: Readonly<Record<string, unknown>>): Uint8Array {
  const bytes = encode({ ...content, checksum: new Uint8Array(CHECKSUM_BYTES) });
  requireSmallSave(bytes.length);
  const { view, expected } = trailerOf(bytes);
  view.setUint32(0, expected);
  return bytes;
}

export function unpack(bytes: Uint8Array): Record<string, unknown> {
  requireSmallSave(bytes.length);
  const decoded = decode(bytes, hasTrailer(bytes) ? INVALID : 'cut short (truncated) or damaged');
  if (!isRecord(decoded)) throw new InputError('it is not a scenario: expected a MessagePack map');
  const { checksum, ...content } = decoded;
  const newer = newerFormat(content.format);
  if (newer) throw new InputError(newer);
  if (!(checksum instanceof Uint8Array) || checksum.length !== CHECKSUM_BYTES) {
    throw new InputError('it has no checksum, so it is damaged or was not written by Ecotone');
  }
  const { view, expected } = trailerOf(bytes);
  if (view.getUint32(0) !== expected) throw new InputError('it is damaged or was altered: its checksum does not match');
  return content;
}
