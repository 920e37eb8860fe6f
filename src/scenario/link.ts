/** A run as text for a URL's fragment: a packed file, deflated, in base64url. Four bytes go
 * before it: a zero, which is the version of this wrapping, and its inflated size. */

import { deflateSync, inflateSync } from 'fflate';
import * as z from 'zod/mini';
import { InputError } from '../../engine/base/errors.ts';
import { isRecord, type JsonRecord } from '../../engine/base/json.ts';
import { grouped, LIMITS } from '../../engine/base/limits.ts';
import type { Registry } from '../../engine/define/registry.ts';
import { fromBase64, toBase64 } from './formats/base64.ts';
import { upgradedLog } from './formats/format-1.ts';
import { newerFormat, pack, unpack } from './formats/packed.ts';
import { toPlain } from './formats/plain.ts';
import { requireShortText } from './formats/text.ts';
import { LINK_MARK } from './link-mark.ts';
import { noIncludes, readScenario } from './load.ts';
import type { LogEntry, RunRecord } from './run-record.ts';
import type { Scenario, Settings } from './scenario.ts';
import { FORMAT } from './scenario.ts';

/** All that it takes to run again to the same state, and the hash that this should end on. */
export interface Replay extends Pick<RunRecord, 'seed' | 'set' | 'log' | 'tick'> {
  readonly scenario: Scenario;
  readonly hash: string;
}

const SIZE_BYTES = 4;

/** The fragment, with its #. Throws an InputError if it would be over the limit. */
export function writeLink({ scenario, ...replay }: Replay): string {
  // An edit's text is only for the editor, and would soon fill a link.
  const log = replay.log.map((entry) =>
    'edit' in entry ? { ...entry, edit: toPlain({ ...entry.edit, source: undefined }) } : entry,
  );
  const packed = pack({ ...scenario.document, replay: { ...replay, log, format: FORMAT } });
  const deflated = deflateSync(packed, { level: 9 });
  const bytes = new Uint8Array(SIZE_BYTES + deflated.length);
  new DataView(bytes.buffer).setUint32(0, packed.length);
  bytes.set(deflated, SIZE_BYTES);
  const text = toBase64(bytes).replaceAll('+', '-').replaceAll('/', '_').replace(/=+$/, '');
  if (text.length <= LIMITS.linkCharacters && packed.length <= LIMITS.textBytes) return LINK_MARK + text;
  throw new InputError(
    `A link to this run would take ${grouped(text.length)} characters, and the limit is ${grouped(LIMITS.linkCharacters)}.`,
  );
}

function inflated(text: string): Uint8Array {
  if (text.length > LIMITS.linkCharacters)
    throw new InputError(`it is over the limit of ${grouped(LIMITS.linkCharacters)} characters`);
  const bytes = fromBase64(text.replaceAll('-', '+').replaceAll('_', '/'), 'it');
  if (bytes[0] > 0) throw new InputError('it is damaged, or from a newer version of Ecotone');
  const size = bytes.length > SIZE_BYTES ? new DataView(bytes.buffer).getUint32(0) : 0;
  requireShortText(size);
  try {
    // With room of a fixed size, data that inflates to more than it declares cannot use more memory.
    return inflateSync(bytes.subarray(SIZE_BYTES), { out: new Uint8Array(size) });
  } catch {
    throw new InputError('it is cut short or damaged');
  }
}

function contentOf(link: string): Omit<Replay, 'scenario'> & { document: JsonRecord } {
  const start = link.indexOf(LINK_MARK);
  if (start < 0) throw new InputError(`it has no ${LINK_MARK} in it`);
  const { replay, ...document } = toPlain(unpack(inflated(link.slice(start + LINK_MARK.length).trim()))) as JsonRecord;
  const count = z.int().check(z.gte(0));
  const result = z
    .object({
      format: z.optional(count),
      seed: count,
      set: z.custom<Settings>(isRecord),
      log: z.array(z.looseObject({ at: count })),
      tick: count,
      hash: z.string(),
    })
    .safeParse(replay);
  if (!result.success) throw new InputError('it holds no run');
  const { format, ...run } = result.data;
  const { log, tick } = run;
  const newer = newerFormat(format);
  if (newer) throw new InputError(newer);
  if (log.some(({ at }, i) => at > (log[i + 1]?.at ?? tick))) throw new InputError('its commands are out of order');
  return { ...run, log: upgradedLog(log as LogEntry[], format), document };
}

/** Takes a whole address, or just its fragment. */
export async function readLink(link: string, registry: Registry): Promise<Replay> {
  let content: ReturnType<typeof contentOf>;
  try {
    content = contentOf(link);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`The link cannot be read: ${error.message}. Was all of it copied?`);
  }
  const { document, ...replay } = content;
  const scenario = await readScenario({ name: 'the link', content: document }, registry, noIncludes);
  if (scenario.run) throw new InputError('The link cannot be read: it holds a save.');
  return { ...replay, scenario };
}
