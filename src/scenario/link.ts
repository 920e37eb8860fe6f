/** A run as text for a URL's fragment. */

import * as z from 'zod/mini';
import { InputError } from '../../engine/base/errors.ts';
import { isRecord, type JsonRecord } from '../../engine/base/json.ts';
import { grouped, LIMITS } from '../../engine/base/limits.ts';
import type { Registry } from '../../engine/define/registry.ts';
import { upgradedLog } from './formats/format-1.ts';
import { CARRYING, fromLinkText, NAMING, toLinkText } from './formats/link-text.ts';
import { newerFormat } from './formats/packed.ts';
import { toPlain } from './formats/plain.ts';
import { LINK_MARK } from './link-mark.ts';
import { linkedDocument, linkedName } from './linked-built-ins.ts';
import { noIncludes, readScenario } from './load.ts';
import type { LogEntry, RunRecord } from './run-record.ts';
import type { Scenario, Settings } from './scenario.ts';
import { FORMAT } from './scenario.ts';

/** All that it takes to run again to the same state, and the hash that this should end on. */
export interface Replay extends Pick<RunRecord, 'seed' | 'set' | 'log' | 'tick'> {
  readonly scenario: Scenario;
  readonly hash: string;
}

/** The fragment, with its #. Throws an InputError if it would be over the limit. */
export function writeLink({ scenario, ...replay }: Replay): string {
  const builtIn = linkedName(scenario);
  let version = builtIn ? NAMING : CARRYING;
  const log = replay.log.map((entry) => {
    // An edit's text is only for the editor, and would soon fill a link.
    if ('edit' in entry) return { ...entry, edit: toPlain({ ...entry.edit, source: undefined }) };
    const name = 'add' in entry && linkedName({ ...scenario, document: entry.add.scenario as JsonRecord });
    if (!name) return entry;
    version = NAMING;
    return { ...entry, add: { ...entry.add, scenario: name } };
  });
  const content = { ...(builtIn ? { builtIn } : scenario.document), replay: { ...replay, log, format: FORMAT } };
  const { text, size } = toLinkText(content, version);
  if (text.length <= LIMITS.linkCharacters && size <= LIMITS.textBytes) return LINK_MARK + text;
  throw new InputError(
    `A link to this run would take ${grouped(text.length)} characters, and the limit is ${grouped(LIMITS.linkCharacters)}.`,
  );
}

function contentOf(link: string): Omit<Replay, 'scenario'> & { document: JsonRecord } {
  const start = link.indexOf(LINK_MARK);
  if (start < 0) throw new InputError(`it has no ${LINK_MARK} in it`);
  // A sentence leaves its punctuation after a link, and a mail program breaks it into lines.
  const text = link.slice(start + LINK_MARK.length).replace(/%[\da-f]{2}|[^\w-]/gi, '');
  if (text.length > LIMITS.linkCharacters)
    throw new InputError(`it is over the limit of ${grouped(LIMITS.linkCharacters)} characters`);
  const { replay, ...document } = fromLinkText(text);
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

async function withAddedWorlds(log: readonly LogEntry[]): Promise<LogEntry[]> {
  const entries = [...log];
  const named = [...entries.entries()].filter(([, entry]) => 'add' in entry && typeof entry.add?.scenario === 'string');
  if (named.length > LIMITS.includes) throw new InputError(`The link adds over ${LIMITS.includes} worlds.`);
  for (const [i, entry] of named as [number, Extract<LogEntry, { add: unknown }>][]) {
    const { source: _source, ...scenario } = await linkedDocument(String(entry.add.scenario));
    entries[i] = { ...entry, add: { ...entry.add, scenario } };
  }
  return entries;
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
  const whole = typeof document.builtIn === 'string' ? await linkedDocument(document.builtIn) : document;
  const scenario = await readScenario({ name: 'the link', content: whole }, registry, noIncludes);
  if (scenario.run) throw new InputError('The link cannot be read: it holds a save.');
  return { ...replay, log: await withAddedWorlds(replay.log), scenario };
}
