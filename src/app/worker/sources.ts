/** Reading whatever the page asks to open. */

import { InputError } from '../../../engine/base/errors.ts';
import { fetchFile } from '../../host/browser/fetching.ts';
import { pageFinder, readUserFile } from '../../host/browser/scenarios.ts';
import { type FileFinder, readScenario } from '../../scenario/load.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { isScriptName } from '../../scenario/script-files.ts';
import { findKept } from './kept-scenarios.ts';
import { EDITED_FILE, type Source } from './protocol.ts';
import { workerRegistry } from './registry.ts';

/** A scenario in the page can include only the files opened with it, the built-ins and the user's kept scenarios. */
function finderFor(page: string, files: readonly File[] = []): FileFinder {
  const find = pageFinder(page, files);
  return async (reference, from) => {
    try {
      return await find(reference, from);
    } catch (error) {
      const kept = await findKept(reference).catch(() => undefined);
      if (!kept) throw error;
      return { name: reference, content: kept.bytes };
    }
  };
}

/** Of several files given together, the one to open is the first scenario that none of the others includes. */
async function openFiles(files: readonly File[], find: FileFinder): Promise<Scenario> {
  const included = new Set<string>();
  const noting: FileFinder = async (...asked) => {
    const file = await find(...asked);
    included.add(file.name);
    return file;
  };
  const read = async (file: File): Promise<Scenario> =>
    readScenario(await readUserFile(file), await workerRegistry(), noting);
  const attempts = files.map(read);
  await Promise.allSettled(attempts);
  return attempts[files.findIndex(({ name }) => !included.has(name) && !isScriptName(name))] ?? attempts[0];
}

/** `page` is the page's own address, beside which the built-ins lie. */
export async function readSource(page: string, source: Source): Promise<Scenario> {
  if ('files' in source) return openFiles(source.files, finderFor(page, source.files));
  const find = finderFor(page);
  if ('bytes' in source)
    return readScenario({ name: 'what was kept', content: source.bytes }, await workerRegistry(), find);
  const file =
    'served' in source
      ? await fetchFile(page, source.served, source.served.split('?')[0])
      : await find(source.builtIn, undefined);
  return readScenario(file, await workerRegistry(), find);
}

/** The files that the text names are looked for first in the scenarios that it came from, where they are embedded. */
export async function readText(page: string, text: string, origins: readonly Scenario[]): Promise<Scenario> {
  const { embeddedFinder } = await import('../../scenario/rewrite.ts');
  const find = origins.reduceRight((otherwise, origin) => embeddedFinder(origin, otherwise), finderFor(page));
  const scenario = await readScenario(
    { name: EDITED_FILE, content: new TextEncoder().encode(text) },
    await workerRegistry(),
    find,
  );
  if (scenario.run) throw new InputError('This is a save. Open it as a file.');
  return scenario;
}
