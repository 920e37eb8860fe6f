/** Finding scenarios from a page: the packed built-ins beside it, and files that the user has handed over. */

import { InputError } from '../../../engine/base/errors.ts';
import { couldBeBuiltIn } from '../../scenario/catalogue.ts';
import { isPacked, requireSmallSave } from '../../scenario/formats/packed.ts';
import { requireShortText } from '../../scenario/formats/text.ts';
import type { FileFinder, ScenarioFile } from '../../scenario/load.ts';
import { show, suggest } from '../../scenario/problems.ts';
import { fetchCatalogue, fetchFile } from './fetching.ts';

/** A file over its limit is refused by its size and its first byte, without being read. */
export async function readUserFile(file: File): Promise<ScenarioFile> {
  const first = new Uint8Array(await file.slice(0, 1).arrayBuffer());
  try {
    (isPacked(first) ? requireSmallSave : requireShortText)(file.size);
  } catch (error) {
    throw new InputError(`${file.name}: ${(error as InputError).message}`);
  }
  return { name: file.name, content: new Uint8Array(await file.arrayBuffer()) };
}

/** Nothing but the built-ins and the given files can be reached, whatever a scenario asks to include. */
export function pageFinder(page: string, given: readonly File[]): FileFinder {
  return async (reference) => {
    const file = given.find(({ name }) => name === reference.split('/').at(-1));
    if (file) return readUserFile(file);
    const ids = (await fetchCatalogue(page)).map(({ id }) => id);
    if (couldBeBuiltIn(reference) && (ids.includes(reference) || reference.includes('/'))) {
      return fetchFile(page, `scenarios/${reference}.msgpack`, reference);
    }
    const advice = couldBeBuiltIn(reference) ? suggest(reference, ids) : 'Open or drop both files together.';
    throw new InputError(`${show(reference)} is neither a built-in nor among the files opened. ${advice}`);
  };
}
