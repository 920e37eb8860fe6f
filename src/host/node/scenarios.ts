/** Finding scenarios on disk: the built-ins, and users' files with what they include. */
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { InputError } from '../../../engine/base/errors.ts';
import type { Registry } from '../../../engine/define/registry.ts';
import { defaultRegistry } from '../../../systems/schedule.ts';
import { CATALOGUE_FILE, type CatalogueEntry, couldBeBuiltIn } from '../../scenario/catalogue.ts';
import { type FileFinder, readScenario, type ScenarioFile } from '../../scenario/load.ts';
import { show, suggest } from '../../scenario/problems.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { readScenarioBytes } from './files.ts';
import { packagePath } from './paths.ts';

function builtInPath(file = ''): string {
  return packagePath('public', 'scenarios', file);
}

export function listScenarios(): CatalogueEntry[] {
  const path = builtInPath(CATALOGUE_FILE);
  if (!existsSync(path)) throw new Error('The built-in scenarios are not packed yet. Run: npm run build');
  return JSON.parse(readFileSync(path, 'utf8'));
}

export function isBuiltIn(reference: string): boolean {
  return couldBeBuiltIn(reference) && existsSync(builtInPath(`${reference}.msgpack`));
}

/** A built-in's name wins over a file of the same name, which can be had as ./name. */
async function findFile(reference: string, from?: ScenarioFile, onRead?: LoadOptions['onRead']): Promise<ScenarioFile> {
  if (isBuiltIn(reference))
    return { name: reference, content: await readScenarioBytes(builtInPath(`${reference}.msgpack`)) };
  const path = from?.id && !isAbsolute(reference) ? join(dirname(from.name), reference) : reference;
  onRead?.(path);
  if (couldBeBuiltIn(reference) && !existsSync(path)) {
    const ids = listScenarios().map(({ id }) => id);
    const ending = ['.yaml', '.yml', '.json', '.msgpack'].find((one) => existsSync(path + one));
    const advice = ending ? `Did you mean "${reference}${ending}"?` : suggest(reference, ids);
    throw new InputError(`there is no built-in scenario or file called ${show(reference)}. ${advice}`);
  }
  const content = await readScenarioBytes(path);
  return { name: path, id: realpathSync(path), content };
}

export interface LoadOptions {
  /** The traits and systems to use, if not just the built-in ones. */
  readonly registry?: Registry;
  /** Is told the path of each file, other than a built-in, before it is read. */
  onRead?(path: string): void;
}

/**
 * Loads and checks a scenario or a save, given a built-in's name, a path, a file's bytes, or the document as a plain
 * object. Throws an InputError, which for a faulty file is a ScenarioError listing every problem.
 */
export async function loadScenario(source: string | Uint8Array | object, options: LoadOptions = {}): Promise<Scenario> {
  const find: FileFinder = (reference, from) => findFile(reference, from, options.onRead);
  const file = typeof source === 'string' ? await find(source, undefined) : { name: 'scenario', content: source };
  return readScenario(file, options.registry ?? defaultRegistry, find);
}
