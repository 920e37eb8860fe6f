/** The layers of the source and what each may import. `npm run lint` checks them, with tools/imports. */

export interface Layer {
  /** Folders and files. A file is in the layer whose path is the longest that holds it. */
  readonly paths: readonly string[];
  /** The other layers that it may import. */
  readonly uses: readonly string[];
  /** `core` is CORE_PACKAGES alone, and `headless` is any but PAGE_PACKAGES. */
  readonly packages: 'core' | 'headless' | 'any';
  /** Whether it may import Node's own modules. */
  readonly node: boolean;
}

const SIMULATION = ['sandbox', 'scenario', 'systems', 'components', 'engine'];
const PORTABLE = ['kit', 'experiment', ...SIMULATION];

// biome-ignore format: a layer a line, from the top down
export const LAYERS: Readonly<Record<string, Layer>> = {
  library:    { paths: ['src/index.ts'],   packages: 'headless', node: true,  uses: ['portable', 'nodeHost', 'host', ...PORTABLE] },
  browser:    { paths: ['src/browser.ts'], packages: 'headless', node: false, uses: ['portable', 'host'] },
  portable:   { paths: ['src/portable.ts'], packages: 'headless', node: false, uses: PORTABLE },
  element:    { paths: ['src/element.ts'], packages: 'any',      node: false, uses: ['app'] },
  app:        { paths: ['src/app'],        packages: 'any',      node: false, uses: ['host', ...PORTABLE] },
  cli:        { paths: ['src/cli'],        packages: 'headless', node: true,  uses: ['nodeHost', 'host', ...PORTABLE] },
  nodeHost:   { paths: ['src/host/node'],  packages: 'headless', node: true,  uses: ['host', ...PORTABLE] },
  host:       { paths: ['src/host'],       packages: 'headless', node: true,  uses: ['nodeHost', ...PORTABLE] },
  kit:        { paths: ['src/plugin.ts', 'src/deprecated.ts', 'src/host/kit.ts'],
                                           packages: 'core',     node: false, uses: SIMULATION },
  experiment: { paths: ['src/experiment'], packages: 'headless', node: false, uses: SIMULATION },
  sandbox:    { paths: ['src/sandbox'],    packages: 'headless', node: false, uses: ['scenario', 'systems', 'components', 'engine'] },
  scenario:   { paths: ['src/scenario'],   packages: 'headless', node: false, uses: ['components', 'engine'] },
  systems:    { paths: ['systems'],        packages: 'core',     node: false, uses: ['components', 'engine'] },
  components: { paths: ['components'],     packages: 'core',     node: false, uses: ['engine'] },
  engine:     { paths: ['engine'],         packages: 'core',     node: false, uses: [] },
};

/** Every file in these must be in a layer. */
export const SOURCE_FOLDERS: readonly string[] = ['engine', 'components', 'systems', 'src'];

/** Not code, so any layer may import from them. */
export const DATA: readonly string[] = ['package.json', 'scenarios', 'README.md?raw'];

export const CORE_PACKAGES: readonly string[] = ['acorn', 'bitecs', 'zod/mini'];
export const PAGE_PACKAGES: readonly string[] = ['phaser', 'tweakpane', '@tweakpane', 'uplot', 'comlink', 'dockview'];

/** Only these may be passed on with `export *`, since all that they hold was listed on purpose. */
export const EXPORT_LISTS: readonly string[] = [
  'src/portable.ts',
  'src/plugin.ts',
  'src/deprecated.ts',
  'src/host/kit.ts',
];
