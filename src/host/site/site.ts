/** What a page is told of the site that it is part of, and the names of a site's files. */
import type { Settings } from '../../scenario/scenario.ts';

export interface SiteWorld {
  /** What `?scenario=` takes, and its files' name. */
  readonly id: string;
  readonly name: string;
  readonly about: string;
  readonly tries: readonly string[];
  readonly seed?: number;
  readonly set?: Settings;
}

export interface SitePlugin {
  readonly name: string;
  /** Paths, each after those that it imports. The last is the plugin's own. */
  readonly modules: readonly string[];
}

/** It is written into the page by whoever publishes or serves that. No scenario, link or address has a say in it. */
export interface Site {
  /** Changes with any of a folder's files. */
  readonly version?: string;
  /** The page opens on the first. */
  readonly worlds: readonly SiteWorld[];
  readonly plugins: readonly SitePlugin[];
  /** A site that is one file carries what a folder would hold, by path and in base64. */
  readonly files?: Readonly<Record<string, string>>;
}

/** What the service worker is to keep. */
export interface OfflinePlan {
  readonly version: string;
  /** Checksums by path. */
  readonly files: Readonly<Record<string, number>>;
  /** Addresses whose content changes while the version stays. Only `ecotone serve` has a list of them. */
  readonly live?: readonly string[];
}

export const NO_SITE: Site = { worlds: [], plugins: [] };

/** The ids of the elements that hold the `Site` as JSON, and the code of a site that is one file. */
export const SITE_ELEMENT = 'ecotone-site';
export const PROGRAM_ELEMENT = 'ecotone-program';
/** The name of a meta tag in the copy of the page that is shown when its host cannot be reached. */
export const COPY_TAG = 'ecotone-offline-copy';

export const PAGE_FILE = 'index.html';
export const BUILD_FILE = 'build.json';
/** Not .webmanifest, which some hosts do not serve. */
export const MANIFEST_FILE = 'manifest.json';
export const SERVICE_WORKER_FILE = 'service-worker.js';
export const WORLDS_FOLDER = 'worlds';
export const PLUGINS_FOLDER = 'plugins';

export function worldFile(id: string, extension: 'msgpack' | 'png'): string {
  return `${WORLDS_FOLDER}/${id}.${extension}`;
}

/** Whether the file's name changes whenever its content does. */
export function isNamedByContent(path: string): boolean {
  return path.startsWith('assets/') || path.startsWith(`${PLUGINS_FOLDER}/`);
}

/** An address that no other version of the site uses for other content, so that no cache can mix two. */
export function versioned(path: string, version: string | undefined): string {
  if (version === undefined || isNamedByContent(path)) return path;
  return `${path}${path.includes('?') ? '&' : '?'}v=${version}`;
}
