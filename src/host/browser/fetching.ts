/** What lies beside the page on its server. */
import { InputError } from '../../../engine/base/errors.ts';
import { CATALOGUE_FILE, type CatalogueEntry } from '../../scenario/catalogue.ts';
import type { ScenarioFile } from '../../scenario/load.ts';

async function fetchBeside(page: string, path: string): Promise<Response> {
  const response = await fetch(new URL(path, page)).catch(() => undefined);
  if (response?.status === 422) throw new InputError(await response.text());
  if (!response?.ok) throw new Error(`Could not fetch ${path}. Is the server still running?`);
  return response;
}

export async function fetchFile(page: string, path: string, name = path): Promise<ScenarioFile> {
  return { name, content: new Uint8Array(await (await fetchBeside(page, path)).arrayBuffer()) };
}

export async function fetchCatalogue(page: string): Promise<CatalogueEntry[]> {
  return (await fetchBeside(page, `scenarios/${CATALOGUE_FILE}`)).json();
}
