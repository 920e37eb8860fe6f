/** Making a site in the page, out of the page's own files. */
import { zipSync } from 'fflate';
import { fetchFile } from '../../../host/browser/fetching.ts';
import { wholeFolder } from '../../../host/site/folder.ts';
import { isBuiltInData, type OneFileParts, oneFile, readOneFileParts } from '../../../host/site/one-file.ts';
import { type Publication, type PublishedWorld, readAll, slugOf } from '../../../host/site/publication.ts';
import { PROGRAM_ELEMENT } from '../../../host/site/site.ts';
import { site } from '../../player/page-site.ts';
import { byId } from '../../shell/dom.ts';
import type { Download } from '../../worker/protocol.ts';

export type SiteForm = 'file' | 'folder';

async function read(path: string): Promise<Uint8Array> {
  return (await fetchFile(document.baseURI, path)).content as Uint8Array;
}

async function oneFileParts(): Promise<OneFileParts> {
  if (!site.files) return readOneFileParts(read);
  const builtIns = await readAll(Object.keys(site.files).filter(isBuiltInData), read);
  return { program: byId<HTMLScriptElement>(PROGRAM_ELEMENT).text, builtIns };
}

/** It has this page's plugins. A folder comes as a ZIP file. */
export async function siteDownload(form: SiteForm, title: string, worlds: PublishedWorld[]): Promise<Download> {
  if (!site.files && site.version === undefined)
    throw new Error('Only the built page can publish. Run npm start in place of npm run dev.');
  const modules = site.plugins.flatMap((plugin) => plugin.modules);
  const publication: Publication = {
    title,
    worlds,
    plugins: { list: site.plugins, files: await readAll(modules, read) },
  };
  if (form === 'file') return { name: `${slugOf(title)}.html`, content: oneFile(await oneFileParts(), publication) };
  const files = await wholeFolder(read, publication);
  return { name: `${slugOf(title)}.zip`, content: zipSync(Object.fromEntries(files), { level: 1 }) };
}
