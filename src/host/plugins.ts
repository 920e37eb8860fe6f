/** Taking a plugin's traits and systems into a registry, on any host. */
import { InputError } from '../../engine/base/errors.ts';
import { extendRegistry, type Registry } from '../../engine/define/registry.ts';
import { PHASES } from '../../engine/define/system.ts';
import type { Plugin } from '../plugin.ts';

function isSound({ traits = [], systems = [] }: Partial<Registry>): boolean {
  if (!Array.isArray(traits) || !Array.isArray(systems) || traits.length + systems.length === 0) return false;
  return (
    traits.every((trait) => typeof trait?.name === 'string' && trait.params && trait.columns) &&
    systems.every((system) => typeof system?.bind === 'function' && PHASES.includes(system.phase))
  );
}

/** Runs the module at this address, with all the rights of the program. */
export async function withPlugin(registry: Registry, address: string): Promise<Registry> {
  const plugin: Plugin | undefined = (await import(/* @vite-ignore */ address)).default;
  const added = typeof plugin === 'function' ? await plugin(await import('./kit.ts')) : plugin;
  if (added && isSound(added)) return extendRegistry(registry, added);
  throw new InputError('its default export must be { traits, systems }, or a function from the library to that');
}
