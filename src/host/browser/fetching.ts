/** What lies beside the page on its server, or is carried in a page that is one file. */

import { InputError } from '../../../engine/base/errors.ts';
import { CATALOGUE_FILE, type CatalogueEntry } from '../../scenario/catalogue.ts';
import { fromBase64 } from '../../scenario/formats/base64.ts';
import type { ScenarioFile } from '../../scenario/load.ts';
import { NO_SITE, type Site, versioned } from '../site/site.ts';

const UNKNOWN_TYPE =
  'If the file is there, the host will not serve .msgpack files until it is told their type, application/vnd.msgpack. A world that is published as one file needs none.';

let site = NO_SITE;

/** Tells this thread which site it is part of. */
export function useSite(own: Site): void {
  site = own;
}

/** The files that the command would need for `--plugin`, to do as this page does. */
export function pluginNames(): string[] {
  return site.plugins.map(({ name }) => name);
}

/** One of the files that a site in one file carries. */
export function carriedFile(path: string): Uint8Array {
  const text = site.files?.[path];
  if (text === undefined) throw new InputError(`This page does not hold ${path}.`);
  return fromBase64(text, path);
}

async function fetchBeside(page: string, path: string): Promise<Response> {
  if (site.files) return new Response(carriedFile(path) as BodyInit);
  const response = await fetch(new URL(versioned(path, site.version), page)).catch(() => undefined);
  if (response?.status === 422) throw new InputError(await response.text());
  if (!response) throw new Error(`Could not fetch ${path}. Is the server still running?`);
  // Many hosts answer any address that they do not serve with their front page.
  const isPage = response.headers.get('content-type')?.startsWith('text/html');
  if (response.ok && !isPage) return response;
  const answer = response.ok ? 'sent a web page in its place' : `answered ${response.status}`;
  const advice = path.endsWith('.msgpack') && response.status < 500 ? ` ${UNKNOWN_TYPE}` : '';
  throw new Error(`Could not fetch ${path}: the host ${answer}.${advice}`);
}

export async function fetchFile(page: string, path: string, name = path): Promise<ScenarioFile> {
  return { name, content: new Uint8Array(await (await fetchBeside(page, path)).arrayBuffer()) };
}

export async function fetchCatalogue(page: string): Promise<CatalogueEntry[]> {
  return (await fetchBeside(page, `scenarios/${CATALOGUE_FILE}`)).json();
}
