import { InputError } from '../../../engine/base/errors.ts';
import { readBuiltFile } from '../../host/node/built-page.ts';
import { readStart, requireWritable } from '../../host/node/files.ts';
import { readPagePlugins } from '../../host/node/page-plugins.ts';
import { wholeFolder } from '../../host/site/folder.ts';
import { oneFile, oneFileStart, readOneFileParts } from '../../host/site/one-file.ts';
import { contentsOf, LONGEST_TITLE, type Publication, type PublishedWorld } from '../../host/site/publication.ts';
import { printable } from '../../scenario/problems.ts';
import type { StartOptions } from '../options.ts';
import { OutputFile } from '../output/output-file.ts';
import { writeSiteFolder } from './site-folder.ts';
import { publishedWorld } from './worlds.ts';

export interface PublishOptions extends StartOptions {
  readonly out: string;
  readonly title?: string;
}

async function writeOneFile(path: string, publication: Publication): Promise<void> {
  const start = oneFileStart(publication.title);
  const file = new OutputFile(path, async (old) => ({
    superseded: readStart(old, Buffer.byteLength(start)) === start,
  }));
  if (await file.write(async () => oneFile(await readOneFileParts(readBuiltFile), publication)))
    process.stderr.write(`Wrote ${printable(path)}. It opens from a disk, and needs no server.\n`);
}

async function writeFolder(path: string, publication: Publication): Promise<void> {
  await writeSiteFolder(path, await wholeFolder(readBuiltFile, publication));
  const lines = contentsOf(publication).site.worlds.map(({ id, name }) => `  ?scenario=${id}  ${printable(name)}\n`);
  process.stderr.write(`Wrote ${printable(path)}. Put it on any web host, where it has:\n${lines.join('')}`);
}

/** Nothing is written unless every world starts. */
export async function publish(sources: readonly string[], options: PublishOptions): Promise<void> {
  const { out, title } = options;
  const isOneFile = /\.html?$/i.test(out);
  if (out === '') throw new InputError('--out needs a folder, or a file that ends in .html');
  if (title !== undefined && (title.trim() === '' || title.length > LONGEST_TITLE))
    throw new InputError(`--title takes 1 to ${LONGEST_TITLE} characters`);
  if (isOneFile) requireWritable(out);
  const plugins = await readPagePlugins(options.plugin);
  const worlds: PublishedWorld[] = [];
  for (const source of sources) worlds.push(await publishedWorld(source, { ...options, registry: plugins.registry }));
  await (isOneFile ? writeOneFile : writeFolder)(out, { title: title ?? worlds[0].name, worlds, plugins });
}
