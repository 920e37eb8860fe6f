/** The state in a save: a snapshot as MessagePack, deflated. Arrays are kept as a type's name and little-endian bytes. */

import { Deflate, inflateSync } from 'fflate';
import * as z from 'zod/mini';
import type { NumericArray, NumericType } from '../../../engine/base/arrays.ts';
import { ARRAY_TYPES } from '../../../engine/base/arrays.ts';
import { InputError } from '../../../engine/base/errors.ts';
import { isRecord } from '../../../engine/base/json.ts';
import { Gathered } from '../../../engine/state/gathered.ts';
import type { Outline, Snapshot } from '../../../engine/state/snapshot.ts';
import { withLayers } from './format-1.ts';
import { checksumOf, decode, encode, requireSmallSave } from './packed.ts';

export interface PackedState {
  /** Of the inflated bytes. */
  readonly size: number;
  readonly checksum: number;
  readonly bytes: Uint8Array;
}

const TYPE_NAMES = Object.keys(ARRAY_TYPES) as NumericType[];

/** MessagePack's marks for a mapping and for bytes, each of which is followed by a count. msgpackr can only pack a value
 * that is all in memory. */
const [MAP_32, BIN_32] = [0xdf, 0xc6];

function heading(mark: number, count: number): Uint8Array {
  return Uint8Array.of(mark, count >>> 24, count >>> 16, count >>> 8, count);
}

function bytesOf({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array {
  return new Uint8Array(buffer, byteOffset, byteLength);
}

function* encodedArray(type: unknown, byteLength: number, parts: Iterable<ArrayBufferView>): Generator<Uint8Array> {
  yield* [heading(MAP_32, 2), ...['type', type, 'bytes'].map(encode), heading(BIN_32, byteLength)];
  for (const part of parts) yield bytesOf(part);
}

function* encodedParts(value: unknown): Generator<Uint8Array> {
  if (value instanceof Gathered) yield* encodedArray(value.type, value.byteLength, value.parts());
  else if (ArrayBuffer.isView(value))
    yield* encodedArray(
      TYPE_NAMES.find((name) => value instanceof ARRAY_TYPES[name]),
      value.byteLength,
      [value],
    );
  // Lists hold only JSON, so there is no need to look inside them.
  else if (!isRecord(value)) yield encode(value);
  else {
    yield heading(MAP_32, Object.keys(value).length);
    for (const [key, inner] of Object.entries(value)) {
      yield encode(key);
      yield* encodedParts(inner);
    }
  }
}

function arrayOf<T extends NumericType>(type: T): z.ZodMiniType<InstanceType<(typeof ARRAY_TYPES)[T]>> {
  const Type: { new (buffer: ArrayBuffer): NumericArray; BYTES_PER_ELEMENT: number } = ARRAY_TYPES[type];
  const bytes = z.instanceof(Uint8Array).check(z.refine(({ length }) => length % Type.BYTES_PER_ELEMENT === 0));
  return z.pipe(
    z.object({ type: z.literal(type), bytes }),
    // Decoded bytes may start anywhere, so they are copied before they are cast.
    z.transform((saved) => new Type(new Uint8Array(saved.bytes).buffer) as InstanceType<(typeof ARRAY_TYPES)[T]>),
  );
}

function snapshotSchema(): z.ZodMiniType<Snapshot> {
  const count = z.int().check(z.gte(0));
  const byName = <T>(value: z.ZodMiniType<T>): z.ZodMiniType<Record<string, T>> => z.record(z.string(), value);
  const species = z.object({
    size: count,
    made: count,
    clock: count,
    totals: byName(z.number()),
    deathsBy: z.optional(z.array(z.tuple([z.string(), z.number()]))),
    books: byName(z.tuple([z.number(), z.number()])),
    columns: byName(z.union([...TYPE_NAMES.map(arrayOf), z.array(z.json())])),
    blocks: byName(arrayOf('f64')),
    off: z.optional(byName(arrayOf('i32'))),
  });
  return z.object({
    tick: count,
    seed: count,
    nextUid: count,
    helm: z.nullish(z.object({ uid: count, heading: z.optional(z.number()), thrust: z.number() })),
    streams: byName(arrayOf('i32')),
    species: byName(species),
    vars: z.optional(byName(z.number())),
    stop: z.optional(z.object({ tick: count, reason: z.string() })),
    layers: byName(byName(z.union(TYPE_NAMES.map(arrayOf)))),
  });
}

export function deflated(parts: Iterable<Uint8Array>): PackedState {
  const packed: Uint8Array[] = [];
  const deflate = new Deflate({ level: 1 }, (bytes) => packed.push(bytes));
  let [size, checksum] = [0, 0];
  for (const part of parts) {
    size += part.length;
    requireSmallSave(size);
    checksum = checksumOf(part, checksum);
    deflate.push(part);
  }
  deflate.push(new Uint8Array(0), true);
  const bytes = new Uint8Array(packed.reduce((sum, { length }) => sum + length, 0));
  let next = 0;
  for (const part of packed) {
    bytes.set(part, next);
    next += part.length;
  }
  return { size, checksum, bytes };
}

function inflate({ size, bytes }: PackedState): Uint8Array | undefined {
  try {
    // With room of a fixed size, data that inflates to more than it declares cannot use more memory.
    return inflateSync(bytes, { out: new Uint8Array(size) });
  } catch {
    return undefined;
  }
}

/** `what` names it, if it is damaged. */
export function inflated(packed: PackedState, what: string): Uint8Array {
  requireSmallSave(packed.size);
  const plain = inflate(packed);
  if (!plain || checksumOf(plain) !== packed.checksum) throw new InputError(`its ${what} is damaged`);
  return plain;
}

export function packState(state: Outline | Snapshot): PackedState {
  return deflated(encodedParts(state));
}

export function unpackState(state: PackedState): Snapshot {
  const result = snapshotSchema().safeParse(withLayers(decode(inflated(state, 'saved state'))));
  if (result.success) return result.data;
  throw new InputError(`its saved state is malformed at ${result.error.issues[0].path.join('.')}`);
}
