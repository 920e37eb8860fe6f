/** It is loaded only when an arena is run. */

import { type ArenaOptions, type ArenaResult, runArena } from '../../../experiment/arena/arena.ts';
import type { ArenaEntry } from '../../../experiment/arena/samples.ts';
import { Sandbox } from '../../../sandbox/sandbox.ts';
import type { ArenaRequest, ArenaSide } from '../protocol.ts';
import { readSource } from '../sources.ts';
import { inSlices } from './experiment-api.ts';

export async function answer(
  page: string,
  { save, first, second, ...options }: ArenaRequest,
  onProgress: ArenaOptions['onProgress'],
): Promise<ArenaResult> {
  const entryFor = async (side: ArenaSide): Promise<ArenaEntry> => {
    if (typeof side !== 'object') return side;
    // Two in the store may have one name in their files, and are told apart by the names that they are kept under.
    const kept = await readSource(page, { bytes: side.bytes });
    return { ...kept, document: { ...kept.document, name: side.name } };
  };
  const sandbox = await Sandbox.create(await readSource(page, { bytes: save }));
  const sides = { first: await entryFor(first), second: await entryFor(second) };
  return runArena(sandbox, { ...options, ...sides, onProgress, slice: inSlices });
}
