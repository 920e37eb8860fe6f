/** Finding scenarios on disk: the built-ins, and users' files with what they include. */
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { InputError } from '../../../engine/errors.ts';
import type { Registry } from '../../../engine/registry.ts';
import { defaultRegistry } from '../../../systems/schedule.ts';
import { CATALOGUE_FILE, type CatalogueEntry, couldBeBuiltIn } from '../../scenario/catalogue.ts';
import { type FileFinder, readScenario } from '../../scenario/load.ts';
import { show, suggest } from '../../scenario/problems.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { readScenarioBytes } from './files.ts';
import { packagePath } from './paths.ts';

export function builtInPath(file = ''): string {
  return packagePath('public', 'scenarios', file);
}

export function listScenarios(): CatalogueEntry[] {
  const path = builtInPath(CATALOGUE_FILE);
  if (!existsSync(path)) throw new Error('The built-in scenarios are not packed yet. Run: npm run build');
  return JSON.parse(readFileSync(path, 'utf8'));
}

/** A built-in's name wins over a file of the same name, which can be had as ./name. */
const findFile: FileFinder = async (reference, from) => {
  const packed = builtInPath(`${reference}.msgpack`);
  if (couldBeBuiltIn(reference) && existsSync(packed))
    return { name: reference, content: await readScenarioBytes(packed) };
  const path = from?.id && !isAbsolute(reference) ? join(dirname(from.name), reference) : reference;
  if (couldBeBuiltIn(reference) && !existsSync(path)) {
    const ids = listScenarios().map(({ id }) => id);
    throw new InputError(`there is no built-in scenario or file called ${show(reference)}. ${suggest(reference, ids)}`);
  }
  const content = await readScenarioBytes(path);
  return { name: path, id: realpathSync(path), content };
};

export interface LoadOptions {
  /** The traits and systems to use, if not just the built-in ones. */
  readonly registry?: Registry;
}

/**
 * Loads and checks a scenario or a save, given a built-in's name, a path, a file's bytes, or the document as a plain
 * object. Throws an InputError, which for a faulty file is a ScenarioError listing every problem.
 */
export async function loadScenario(source: string | Uint8Array | object, options: LoadOptions = {}): Promise<Scenario> {
  const file = typeof source === 'string' ? await findFile(source, undefined) : { name: 'scenario', content: source };
  return readScenario(file, options.registry ?? defaultRegistry, findFile);
}
