/** Which tests run on the source, and which on the build. */
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import type { TestProjectInlineConfiguration, ViteUserConfig } from 'vitest/config';
import { SOURCE_FOLDERS } from './layers.ts';

/** These start the command or a worker, or read what is shipped. */
const BUILT = [
  'tests/cli/**/*.test.ts',
  'tests/experiment/**/!(library).test.ts',
  'tests/api.test.ts',
  'tests/docs.test.ts',
  'tests/frozen/interface.test.ts',
  'tests/scenario/schema.test.ts',
];
/** A module can be stubbed only in a worker that has not loaded it yet. */
const STUBBED = 'tests/**/*-stubbed.test.ts';
const LONG = 'tests/long/**/*.test.ts';
const PACKAGE = 'tests/package/**/*.test.ts';

/** Whether a test, or anything that it imports, goes past the library's exports into the source. */
function reachesSource(root: string, file: string): boolean {
  if (!file.startsWith('tests/')) return true;
  const imports = readFileSync(join(root, file), 'utf8').matchAll(/(?:from |import\()'(\.[^']*\.ts)'/g);
  return [...imports].some(([, path]) => reachesSource(root, normalizePath(join(dirname(file), path))));
}

/** These can run on either, and are several times quicker on the build, whose hot loops look up no imports. */
function testsOfLibrary(root: string): string[] {
  return readdirSync(join(root, 'tests'), { recursive: true, encoding: 'utf8' })
    .map((path) => normalizePath(join('tests', path)))
    .filter((path) => path.endsWith('.test.ts') && !reachesSource(root, path));
}

/** The source and the build each have their own traits and classes, so a test that mixed them would compare unlike things. */
function refuseImports(root: string, paths: readonly string[], advice: string): Plugin {
  return {
    name: 'refuse-imports',
    enforce: 'pre',
    load(id: string): void {
      if (paths.some((path) => id.startsWith(normalizePath(join(root, path)))))
        throw new Error(`${id} cannot be imported here: ${advice} (tools/test-projects.ts).`);
    },
  };
}

function onSource(root: string, test: TestProjectInlineConfiguration['test']): TestProjectInlineConfiguration {
  return {
    plugins: [refuseImports(root, ['dist/', 'tests/support/server.ts'], 'list this test among those on the build')],
    resolve: {
      alias: [
        { find: /^ecotone$/, replacement: join(root, 'src/index.ts') },
        { find: /^ecotone\/plugin$/, replacement: join(root, 'src/plugin.ts') },
      ],
    },
    test: { maxWorkers: '100%', testTimeout: 240_000, ...test },
  };
}

function onBuild(root: string, test: TestProjectInlineConfiguration['test']): TestProjectInlineConfiguration {
  const source = SOURCE_FOLDERS.map((folder) => `${folder}/`);
  return {
    plugins: [refuseImports(root, source, 'this test runs on the build, so import "ecotone" or make it a unit test')],
    test: { maxWorkers: '100%', server: { deps: { external: [/dist\/(node|browser)/] } }, ...test },
  };
}

export function testProjects(root: string): ViteUserConfig {
  const others = [...BUILT, STUBBED, LONG, PACKAGE];
  // Loading the code again for each file would take longer than most files' tests.
  const library = { include: testsOfLibrary(root), exclude: others, isolate: false };
  return {
    test: {
      projects: [
        onSource(root, {
          name: 'unit',
          include: ['tests/**/*.test.ts'],
          exclude: [...others, ...library.include],
          isolate: false,
        }),
        onSource(root, { name: 'unit-library', ...library }),
        onBuild(root, { name: 'built-library', ...library, testTimeout: 240_000 }),
        onSource(root, { name: 'unit-stubbed', include: [STUBBED] }),
        // Extra certificates would be read at each start of the command, which reaches no network.
        onBuild(root, { name: 'built', include: BUILT, testTimeout: 240_000, env: { NODE_EXTRA_CA_CERTS: '' } }),
        onBuild(root, { name: 'long', include: [LONG], testTimeout: 3_600_000 }),
        onBuild(root, { name: 'package', include: [PACKAGE], testTimeout: 900_000, hookTimeout: 900_000 }),
      ],
      globalSetup: 'tests/support/pack-built-ins.ts',
      // No test imports a scenario, so Vitest cannot tell which of them read it.
      forceRerunTriggers: ['scenarios/**', 'package.json'].map((path) => normalizePath(join(root, path))),
      coverage: {
        provider: 'v8',
        include: SOURCE_FOLDERS.map((folder) => `${folder}/**/*.ts`),
        // Their tests run them in a browser or in another process, where nothing is counted.
        exclude: ['src/app/**', 'src/cli/**'],
        reporter: [['text', { skipFull: true }], 'html'],
        reportsDirectory: '.cache/coverage',
      },
    },
  };
}
