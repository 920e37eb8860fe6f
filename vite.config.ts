import { relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { defineConfig, mergeConfig, type ViteUserConfig } from 'vitest/config';
import { copyFile } from './tools/copy-file.ts';
import { pageScenarios } from './tools/page-scenarios.ts';
import { pageSite } from './tools/page-site.ts';
import { phaserParts } from './tools/phaser-parts.ts';
import { startUpScript } from './tools/start-up-script.ts';
import { testProjects } from './tools/test-projects.ts';
import { uplotLocale } from './tools/uplot-locale.ts';
import { workerLicences } from './tools/worker-licences.ts';

const at = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

const QUICKJS = '@jitl/quickjs-wasmfile-release-sync';

/**
 * The simulation goes in one file, because a hot loop looks up afresh whatever it imports from another. That file needs
 * nothing of Node's, and is all that `ecotone/plugin` loads.
 */
const SIMULATION = {
  name: 'simulation',
  priority: 1,
  test: (id: string): boolean =>
    /^(engine|components|systems)[\\/](?!language[\\/]check)|^src[\\/](plugin|deprecated)\.ts$/.test(
      relative(at('.'), id),
    ),
};

/** The rest of what the library and the command both start with. The bundler would make two dozen files, slow to load. */
const CORE = {
  name: 'core',
  tags: ['$initial' as const],
  minShareCount: 2,
  test: (id: string): boolean =>
    /experiment[\\/](grade|ending|stop)\.ts$/.test(id) ||
    !/[\\/](commander|csv-parse|@noble|src[\\/](cli|experiment))[\\/]|(kit|sweep-[a-z]+)\.ts$/.test(id),
};

/** What the command starts with and shares with the parts that it loads later. */
const COMMAND = {
  name: 'command',
  tags: ['$initial' as const],
  minShareCount: 2,
  test: /[\\/](commander|src[\\/]cli)[\\/]/,
};

/** V8 looks up a constant that a file exports at every use, even inside that file. Later passes take those made from others. */
const INLINE_CONSTANTS = { inlineConst: { mode: 'all', pass: 3 } } as const;

/** Dependencies are bundled in, which halves the command's start-up time. */
function forNode(input: Record<string, string>, outDir: string): ViteUserConfig {
  return {
    publicDir: false,

    resolve: {
      alias: {
        acorn: at('src/host/node/lazy-acorn.ts'),
        // For Node, this has tables of legacy encodings, which take time to load and are never used.
        '@exodus/bytes/encoding-browser.js': at('node_modules/@exodus/bytes/encoding-lite.js'),
        // For Node, msgpackr loads a native addon, which cannot be bundled, and fflate loads worker threads.
        msgpackr: at('node_modules/msgpackr/index.js'),
        fflate: at('node_modules/fflate/esm/browser.js'),
      },
    },
    // QuickJS looks for its WebAssembly beside its own file.
    ssr: { noExternal: true, external: [QUICKJS] },
    build: {
      ssr: true,
      target: 'node20',
      outDir,
      license: { fileName: 'licences.md' },
      // Turned into variables, top-level constants would be looked up afresh in every hot loop.
      rolldownOptions: {
        input,
        optimization: INLINE_CONSTANTS,
        output: {
          chunkFileNames: 'chunks/[name]-[hash].js',
          topLevelVar: false,
          // Node reads through all of it at every start, and does so sooner without comments and in ASCII.
          charset: 'ascii',
          comments: { legal: true, annotation: false, jsdoc: false },
          codeSplitting: { groups: [SIMULATION, CORE, COMMAND] },
        },
      },
    },
  };
}

const page: ViteUserConfig = {
  root: at('src/app'),
  // The CSV packages' entries for Node lean on Buffer.
  resolve: {
    alias: { 'csv-stringify/sync': 'csv-stringify/browser/esm/sync', 'csv-parse/sync': 'csv-parse/browser/esm/sync' },
  },
  publicDir: at('public'),
  base: './',
  plugins: [pageScenarios(at('.')), startUpScript(at('src/app/start-up.ts')), uplotLocale(), phaserParts(), pageSite()],
  server: { host: '127.0.0.1' },
  optimizeDeps: { exclude: [QUICKJS] },
  worker: { format: 'es', plugins: () => [workerLicences()] },
  build: {
    outDir: at('dist/page'),
    emptyOutDir: true,
    license: { fileName: 'licences.md' },
    // The program of a published file has everything in it.
    chunkSizeWarningLimit: 7000,
    rolldownOptions: {
      output: { codeSplitting: { groups: [{ name: 'dockview', test: /node_modules[\\/]dockview/ }] } },
    },
  },
};

/**
 * `ecotone/browser` and `ecotone/element`, as files that another bundler can take or a host can serve as they are. They
 * lie in one folder, so that any of them finds the worker beside it. Built as for a server, they are left with their
 * plain `import()` and `new URL()`, which is what other bundlers look for.
 */
function forBrowsers(input: Record<string, string>, groups: (typeof SIMULATION)[]): ViteUserConfig {
  return {
    publicDir: false,
    resolve: page.resolve,
    ssr: { noExternal: true, target: 'webworker' },
    build: {
      ssr: true,
      target: 'es2022',
      minify: true,
      outDir: 'dist/browser',
      rolldownOptions: {
        input,
        // Otherwise an entry also exports what the other files need of it.
        preserveEntrySignatures: 'strict',
        optimization: INLINE_CONSTANTS,
        output: { chunkFileNames: '[name]-[hash].js', topLevelVar: false, codeSplitting: { groups } },
      },
    },
  };
}

const browserLibrary = mergeConfig(
  forBrowsers(
    { browser: at('src/browser.ts'), plugin: at('src/plugin.ts'), worker: at('src/app/element/worker/main.ts') },
    [SIMULATION],
  ),
  {
    plugins: [copyFile(at(`node_modules/${QUICKJS}/dist/emscripten-module.wasm`))],
    build: { emitAssets: true, license: { fileName: 'licences.md' } },
  },
);

/** Built apart from its worker, so that an article's own thread loads none of the simulation. */
const element = mergeConfig(forBrowsers({ element: at('src/element.ts') }, []), {
  plugins: [uplotLocale(), phaserParts()],
  build: { emptyOutDir: false, license: { fileName: 'element-licences.md' } },
});

export default defineConfig(({ mode }) => {
  if (mode === 'node')
    return forNode(
      {
        index: at('src/index.ts'),
        plugin: at('src/plugin.ts'),
        cli: at('src/cli/main.ts'),
        'sweep-worker': at('src/host/node/sweep-worker.ts'),
        'kernel-thread': at('src/host/node/kernel-thread.ts'),
      },
      'dist/node',
    );
  if (mode === 'browser') return browserLibrary;
  if (mode === 'element') return element;
  if (mode === 'bench') return forNode({ bench: at('bench/main.ts') }, '.cache/bench');
  return mode === 'test' ? testProjects(at('.')) : page;
});
