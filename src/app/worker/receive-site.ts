import type { Registry } from '../../../engine/define/registry.ts';
import { carriedFile, useSite } from '../../host/browser/fetching.ts';
import type { Site } from '../../host/site/site.ts';
import { useRegistry } from './registry.ts';

/** The first message that the page's worker gets, ahead of any call. `page` is the page's address. */
export interface SiteMessage {
  readonly site: Site;
  readonly page: string;
}

async function loadPlugins({ site, page }: SiteMessage): Promise<Registry> {
  const { inlineAddress, registryWith } = await import('../../host/site/site-plugins.ts');
  return registryWith(site.plugins, (plugin) =>
    site.files ? inlineAddress(plugin, carriedFile) : new URL(plugin.modules[plugin.modules.length - 1], page).href,
  );
}

export function receiveSite(): void {
  const receive = ({ data }: MessageEvent<SiteMessage>): void => {
    useSite(data.site);
    if (data.site.plugins.length > 0) useRegistry(loadPlugins(data));
  };
  addEventListener('message', receive, { once: true });
}
