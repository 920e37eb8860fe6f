/** What a site is made from: the built page, and the worlds and plugins that are added to it. */
import { BUILD_FILE, type Site, type SitePlugin, type SiteWorld, worldFile } from './site.ts';

/** Contents by path. */
export type Files = Map<string, Uint8Array>;

/** Gives one of the built page's files. */
export type Reader = (path: string) => Promise<Uint8Array>;

/** What build.json holds. Every site has it, so that its page can publish another. */
export interface Build {
  /** index.html before any site is written into it. */
  readonly html: string;
  /** The checksum of each file that is the same in every site. */
  readonly files: Readonly<Record<string, number>>;
  /** The paths of the whole page as one script, and of the service worker's code. */
  readonly program: string;
  readonly offline: string;
}

export interface PublishedWorld extends Omit<SiteWorld, 'id'> {
  /** What its id is made from, if not its name. */
  readonly stem?: string;
  /** A packed scenario or save. */
  readonly bytes: Uint8Array;
  readonly picture?: Uint8Array;
}

export interface Plugins {
  readonly list: readonly SitePlugin[];
  readonly files: Files;
}

export interface Publication {
  readonly title: string;
  readonly worlds: readonly PublishedWorld[];
  readonly plugins: Plugins;
}

export const PLAIN_PAGE: Publication = { title: 'Ecotone', worlds: [], plugins: { list: [], files: new Map() } };

export const LONGEST_TITLE = 100;

export async function readBuild(read: Reader): Promise<Build> {
  return JSON.parse(new TextDecoder().decode(await read(BUILD_FILE)));
}

export async function readAll(paths: readonly string[], read: Reader): Promise<Files> {
  const files: Files = new Map();
  for (const path of paths) files.set(path, await read(path));
  return files;
}

/** A name that is safe in an address and on any disk. Windows keeps some for devices, whatever their extension. */
export function slugOf(text: string): string {
  const words = text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z0-9]+/g) ?? ['world'];
  return words
    .join('-')
    .slice(0, 60)
    .replace(/^(con|prn|aux|nul|com\d|lpt\d)$/, '$1-world');
}

/** What the page is to be told, and the files that this names. */
export function contentsOf({ worlds, plugins }: Publication): { site: Site; files: Files } {
  const files: Files = new Map(plugins.files);
  const listed = worlds.map(({ stem, bytes, picture, ...world }): SiteWorld => {
    const slug = slugOf(stem ?? world.name);
    let id = slug;
    for (let n = 2; files.has(worldFile(id, 'msgpack')); n++) id = `${slug}-${n}`;
    files.set(worldFile(id, 'msgpack'), bytes);
    if (picture) files.set(worldFile(id, 'png'), picture);
    return { id, ...world };
  });
  return { site: { worlds: listed, plugins: plugins.list }, files };
}
