import { useSite } from '../../host/browser/fetching.ts';
import { NO_SITE, SITE_ELEMENT, type Site, type SiteWorld, worldFile } from '../../host/site/site.ts';
import type { Source } from '../worker/protocol.ts';

const written = document.getElementById(SITE_ELEMENT)?.textContent;

/** The site that this page is part of. Under the development server there is none. */
export const site: Site = written ? JSON.parse(written) : NO_SITE;
useSite(site);

export function sourceOf({ id }: SiteWorld): Source {
  return { served: worldFile(id, 'msgpack') };
}

/** A site that is one file does not carry every picture. */
export function pictureAddress(path: string): string | undefined {
  if (!site.files) return path;
  return site.files[path] && `data:image/png;base64,${site.files[path]}`;
}
