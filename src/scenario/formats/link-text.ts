/** A link's content as text: a packed file, deflated, in base64url. Four bytes go before it: the version of link that
 * it takes to read it, and its inflated size. */

import { deflateSync, inflateSync } from 'fflate';
import { InputError } from '../../../engine/base/errors.ts';
import type { JsonRecord } from '../../../engine/base/json.ts';
import { fromBase64, toBase64 } from './base64.ts';
import { encode, pack, unpack } from './packed.ts';
import { toPlain } from './plain.ts';
import { requireShortText } from './text.ts';

/** The first carries its scenarios, and the second may name built-ins. Between them is 1, which is 2 with no dictionary. */
export const [CARRYING, NAMING] = [0, 2];
const HEAD_BYTES = 4;
/** What most links say, and so need not spell out. To change it takes a new version. */
// biome-ignore format: one list
const USUAL_WORDS = [
  'species.', 'populate.', 'systems.', 'place', 'species', 'count', 'remove', 'wall', 'tiles', 'add', 'scenario',
  'builtIn', 'replay', 'seed', 'log', 'at', 'set', 'tick', 'hash', 'format', 'checksum',
];

function dictionaryFor(version: number): Uint8Array | undefined {
  return version === NAMING ? encode(USUAL_WORDS) : undefined;
}

/** `size` is that of the content before it is deflated. */
export function toLinkText(
  content: Readonly<Record<string, unknown>>,
  version: number,
): { text: string; size: number } {
  const packed = pack(content);
  const deflated = deflateSync(packed, { level: 9, dictionary: dictionaryFor(version) });
  const textWith = (padding: number): string => {
    const bytes = new Uint8Array(HEAD_BYTES + deflated.length + padding);
    new DataView(bytes.buffer).setUint32(0, packed.length);
    bytes.set([version]);
    bytes.set(deflated, HEAD_BYTES);
    return toBase64(bytes).replaceAll('+', '-').replaceAll('/', '_').replace(/=+$/, '');
  };
  const text = textWith(0);
  // Chat programs leave a last - or _ out of the link.
  return { text: /[-_]$/.test(text) ? textWith(1) : text, size: packed.length };
}

export function fromLinkText(text: string): JsonRecord {
  const bytes = fromBase64(text.replaceAll('-', '+').replaceAll('_', '/'), 'it');
  if (bytes[0] > NAMING) throw new InputError('it is damaged, or from a newer version of Ecotone');
  const size = bytes.length > HEAD_BYTES ? new DataView(bytes.buffer).getUint32(0) & 0xffffff : 0;
  requireShortText(size);
  let packed: Uint8Array;
  try {
    // With room of a fixed size, data that inflates to more than it declares cannot use more memory.
    packed = inflateSync(bytes.subarray(HEAD_BYTES), {
      out: new Uint8Array(size),
      dictionary: dictionaryFor(bytes[0]),
    });
  } catch {
    throw new InputError('it is cut short or damaged');
  }
  return toPlain(unpack(packed)) as JsonRecord;
}
