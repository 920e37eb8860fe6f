/** A line of index.json, which the build writes beside the packed built-ins. */
export interface CatalogueEntry {
  /** What `run` and `include` take: its file's name, without the extension. */
  readonly id: string;
  readonly name: string;
  readonly about: string;
  readonly featured: boolean;
  readonly tries: readonly string[];
  /** The heading of its subject. The catalogue is in the order of these. */
  readonly shelf: string;
}

export const CATALOGUE_FILE = 'index.json';

/** Built-ins under this folder are for including, and are not listed. */
export const LIBRARY_FOLDER = 'library';

/** What a new scenario starts from. */
export const TEMPLATE = `${LIBRARY_FOLDER}/template`;

/** Whether a reference has the form of a built-in's name, which can never lead out of their folder. */
export function couldBeBuiltIn(reference: string): boolean {
  return /^(library\/)?[\w-]+$/.test(reference);
}

/** The built-in that opens when none is asked for. */
export function featuredIn(catalogue: readonly CatalogueEntry[]): CatalogueEntry {
  return catalogue.find(({ featured }) => featured) ?? catalogue[0];
}
