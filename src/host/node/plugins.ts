/** Loading a user's own traits and systems. A plugin is a program like any other: it runs with the user's rights. */
import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { InputError } from '../../../engine/base/errors.ts';
import type { Registry } from '../../../engine/define/registry.ts';
import { defaultRegistry } from '../../../systems/schedule.ts';
import { withPlugin } from '../plugins.ts';
import { reasonOf } from './files.ts';

/** The default registry with each file's additions, in order. Throws an InputError that names a faulty file. */
export async function loadPlugins(paths: readonly string[] = []): Promise<Registry> {
  let registry = defaultRegistry;
  for (const path of paths) {
    try {
      if (!statSync(path).isFile()) throw new InputError('it is not an ordinary file');
      registry = await withPlugin(registry, pathToFileURL(resolve(path)).href);
    } catch (error) {
      throw new InputError(`cannot load the plugin ${path}: ${reasonOf(error)}`);
    }
  }
  return registry;
}
