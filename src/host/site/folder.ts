/** A site as a folder of static files. */
import { checksumOf } from '../../scenario/formats/packed.ts';
import { siteTag, titleTag } from './markup.ts';
import {
  type Build,
  contentsOf,
  type Files,
  type Publication,
  type Reader,
  readAll,
  readBuild,
} from './publication.ts';
import { BUILD_FILE, MANIFEST_FILE, type OfflinePlan, PAGE_FILE, SERVICE_WORKER_FILE } from './site.ts';

/** The checksums of what was published, by which the next publishing tells its own files from anyone else's. */
export const RECORD_FILE = 'published.json';

/** What `ecotone serve` adds to a site. */
export interface Serving {
  /** Markup for the page's head. */
  readonly tags: string;
  readonly live: readonly string[];
}

const encoded = (text: string): Uint8Array => new TextEncoder().encode(text);

function checksumsOf(files: Files): Record<string, number> {
  return Object.fromEntries([...files].map(([path, content]) => [path, checksumOf(content)]));
}

function manifestOf(name: string): object {
  const icons = [192, 512].map((side) => ({ src: `icon-${side}.png`, sizes: `${side}x${side}`, type: 'image/png' }));
  const colour = '#0b1015';
  return { name, start_url: './', display: 'standalone', background_color: colour, theme_color: colour, icons };
}

/** The files in which one site differs from another. The page comes last, as it should be written. */
export function siteFiles(build: Build, publication: Publication, serving?: Serving): Files {
  const { site, files } = contentsOf(publication);
  files.set(BUILD_FILE, encoded(JSON.stringify(build)));
  files.set(MANIFEST_FILE, encoded(JSON.stringify(manifestOf(publication.title))));
  // Some hosts serve no .md, and one file that is refused would keep the whole site from working offline.
  const kept = Object.entries({ ...build.files, ...checksumsOf(files) }).filter(([path]) => !path.endsWith('.md'));
  const version = checksumOf(encoded(JSON.stringify([kept, site, serving]))).toString(36);
  const plan: OfflinePlan = { version, files: Object.fromEntries(kept), live: serving?.live };
  files.set(
    SERVICE_WORKER_FILE,
    encoded(`self.plan = ${JSON.stringify(plan)};\nimportScripts(${JSON.stringify(build.offline)});\n`),
  );
  const head = [
    titleTag(publication.title),
    `<link rel="manifest" href="${MANIFEST_FILE}" crossorigin="use-credentials">`,
    '<link rel="apple-touch-icon" href="icon-192.png">',
    siteTag({ ...site, version }) + (serving?.tags ?? ''),
  ];
  return files.set(PAGE_FILE, encoded(build.html.replace(/<title>.*<\/title>/, () => head.join('\n    '))));
}

export async function wholeFolder(read: Reader, publication: Publication): Promise<Files> {
  const build = await readBuild(read);
  const files: Files = new Map([
    // Without this, GitHub Pages would put the folder through Jekyll.
    ['.nojekyll', new Uint8Array()],
    ...(await readAll(Object.keys(build.files), read)),
    ...siteFiles(build, publication),
  ]);
  return files.set(RECORD_FILE, encoded(`${JSON.stringify({ ecotone: checksumsOf(files) }, null, 2)}\n`));
}
