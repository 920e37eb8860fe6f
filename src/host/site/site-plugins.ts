/** Running the plugins of a site. The command runs them in the same way, to try what the page will get. */
import { InputError, messageOf } from '../../../engine/base/errors.ts';
import type { Registry } from '../../../engine/define/registry.ts';
import { defaultRegistry } from '../../../systems/schedule.ts';
import { toBase64 } from '../../scenario/formats/base64.ts';
import { withPlugin } from '../plugins.ts';
import { PLUGINS_FOLDER, type SitePlugin } from './site.ts';

/** The global from which the module that stands in for `ecotone/plugin` takes its exports. */
export const KIT_GLOBAL = 'ecotoneKit';

/** How one module of a site's plugins names another, quotes and all. */
export function specifierOf(path: string): string {
  return JSON.stringify(`.${path.slice(PLUGINS_FOLDER.length)}`);
}

/** An address for a plugin that has no server: each module is a data: URL, inside those that import it. */
export function inlineAddress({ modules }: SitePlugin, read: (path: string) => Uint8Array): string {
  const addresses = new Map<string, string>();
  for (const path of modules) {
    let code = new TextDecoder().decode(read(path));
    for (const [other, address] of addresses) code = code.replaceAll(specifierOf(other), `"${address}"`);
    addresses.set(path, `data:text/javascript;base64,${toBase64(new TextEncoder().encode(code))}`);
  }
  return [...addresses.values()][modules.length - 1];
}

export async function registryWith(
  plugins: readonly SitePlugin[],
  addressOf: (plugin: SitePlugin) => string,
): Promise<Registry> {
  let registry = defaultRegistry;
  for (const plugin of plugins) {
    try {
      Object.assign(globalThis, { [KIT_GLOBAL]: await import('../kit.ts') });
      registry = await withPlugin(registry, addressOf(plugin));
    } catch (error) {
      const reason = messageOf(error).replace(/data:text\/javascript[\w;,+/=]+/g, 'its code');
      throw new InputError(`cannot load the plugin ${plugin.name}: ${reason}`);
    }
  }
  return registry;
}
