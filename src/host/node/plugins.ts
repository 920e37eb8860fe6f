/** Loading a user's own traits and systems. A plugin is a program like any other: it runs with the user's rights. */
import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { InputError } from '../../../engine/base/errors.ts';
import { extendRegistry, type Registry } from '../../../engine/define/registry.ts';
import { PHASES } from '../../../engine/define/system.ts';
import { defaultRegistry } from '../../../systems/schedule.ts';
import type { Plugin } from '../../plugin.ts';
import { reasonOf } from './files.ts';

function isSound({ traits = [], systems = [] }: Partial<Registry>): boolean {
  if (!Array.isArray(traits) || !Array.isArray(systems) || traits.length + systems.length === 0) return false;
  return (
    traits.every((trait) => typeof trait?.name === 'string' && trait.params && trait.columns) &&
    systems.every((system) => typeof system?.bind === 'function' && PHASES.includes(system.phase))
  );
}

async function additionsOf(path: string): Promise<Partial<Registry>> {
  if (!statSync(path).isFile()) throw new InputError('it is not an ordinary file');
  const plugin: Plugin | undefined = (await import(/* @vite-ignore */ pathToFileURL(resolve(path)).href)).default;
  const added = typeof plugin === 'function' ? await plugin(await import('../kit.ts')) : plugin;
  if (added && isSound(added)) return added;
  throw new InputError('its default export must be { traits, systems }, or a function from the library to that');
}

/** The default registry with each file's additions, in order. Throws an InputError that names a faulty file. */
export async function loadPlugins(paths: readonly string[] = []): Promise<Registry> {
  let registry = defaultRegistry;
  for (const path of paths) {
    try {
      registry = extendRegistry(registry, await additionsOf(path));
    } catch (error) {
      throw new InputError(`cannot load the plugin ${path}: ${reasonOf(error)}`);
    }
  }
  return registry;
}
