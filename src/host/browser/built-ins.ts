/** The packed built-ins as modules, which any bundler can follow. Each is loaded when it is first asked for. */

import type { CatalogueEntry } from '../../scenario/catalogue.ts';
import { fromBase64 } from '../../scenario/formats/base64.ts';
import type { ScenarioFile } from '../../scenario/load.ts';

const [CATALOGUE] = Object.values(
  import.meta.glob<CatalogueEntry[]>('../../../public/scenarios/index.json', { eager: true, import: 'default' }),
);
const DATA_URLS = import.meta.glob<string>('./**/*.msgpack', {
  base: '../../../public/scenarios',
  query: '?url&inline',
  import: 'default',
});

export function listScenarios(): CatalogueEntry[] {
  return structuredClone(CATALOGUE);
}

/** @internal */
export async function findBuiltIn(name: string): Promise<ScenarioFile | undefined> {
  const url = await DATA_URLS[`./${name}.msgpack`]?.();
  return url === undefined ? undefined : { name, content: fromBase64(url.slice(url.indexOf(',') + 1), name) };
}
