/** Packs scenarios/*.yaml into public/scenarios, from where the page and the package load them. */

import { mkdir, readdir, rm } from 'node:fs/promises';
import { dirname, join, sep } from 'node:path';
import { InputError } from '../engine/base/errors.ts';
import { readScenarioBytes, writeWhole } from '../src/host/node/files.ts';
import { CATALOGUE_FILE, type CatalogueEntry, couldBeBuiltIn, LIBRARY_FOLDER } from '../src/scenario/catalogue.ts';
import { compile } from '../src/scenario/compile.ts';
import { type FileFinder, readScenario } from '../src/scenario/load.ts';
import { isScriptName } from '../src/scenario/script-files.ts';
import { NO_SUBJECT, SUBJECTS } from '../src/scenario/subjects.ts';
import { packScenario } from '../src/scenario/write.ts';
import { defaultRegistry } from '../systems/schedule.ts';
import { renewPicture } from './gallery-picture.ts';

const HEADINGS: readonly string[] = [...Object.values(SUBJECTS), NO_SUBJECT];

async function filesIn(folder: string, extension: string): Promise<string[]> {
  const files = await readdir(folder, { recursive: true });
  return files
    .filter((file) => file.endsWith(extension))
    .map((file) => file.slice(0, -extension.length).replaceAll(sep, '/'));
}

/** The gallery's pictures take far longer than the rest, and only the page needs them. */
export async function packScenarios(root: string, { pictures }: { pictures: boolean }): Promise<void> {
  const [sources, packed] = [join(root, 'scenarios'), join(root, 'public', 'scenarios')];
  const find: FileFinder = async (id) => {
    if (isScriptName(id)) return { name: `scenarios/${id}`, content: await readScenarioBytes(join(sources, id)) };
    if (!couldBeBuiltIn(id)) throw new InputError(`"${id}" is no name for a built-in: use letters, digits and hyphens`);
    return { name: `scenarios/${id}.yaml`, content: await readScenarioBytes(join(sources, `${id}.yaml`)) };
  };
  const ids = (await filesIn(sources, '.yaml')).sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
  const catalogue: CatalogueEntry[] = [];
  for (const id of ids) {
    const scenario = await readScenario(await find(id, undefined), defaultRegistry, find);
    const path = join(packed, `${id}.msgpack`);
    await mkdir(dirname(path), { recursive: true });
    await writeWhole(path, packScenario(scenario));
    const { name, about, view } = compile(scenario);
    if (dirname(id) === LIBRARY_FOLDER) continue;
    const shelf = view.subject ? SUBJECTS[view.subject] : NO_SUBJECT;
    catalogue.push({ id, name, about, featured: view.featured, tries: view.tries, shelf });
    if (pictures) await renewPicture(scenario, join(packed, `${id}.png`), join(root, '.cache', 'pictures'));
  }
  catalogue.sort((a, b) => HEADINGS.indexOf(a.shelf) - HEADINGS.indexOf(b.shelf));
  for (const ending of ['.msgpack', '.png'])
    for (const id of await filesIn(packed, ending)) if (!ids.includes(id)) await rm(join(packed, id + ending));
  await writeWhole(join(packed, CATALOGUE_FILE), `${JSON.stringify(catalogue, null, 2)}\n`);
}
