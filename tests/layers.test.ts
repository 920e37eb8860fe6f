import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { checkImports } from '../tools/imports/check.ts';
import { SOURCE_FOLDERS } from '../tools/layers.ts';
import { scratch } from './support/worlds.ts';

function projectOf(files) {
  const path = scratch();
  for (const folder of [...SOURCE_FOLDERS, ...Object.keys(files).map(dirname)])
    mkdirSync(path(folder), { recursive: true });
  for (const [file, code] of Object.entries(files)) path(file, `${code}\n`);
  return path;
}

const problemsIn = (files) => checkImports(projectOf(files)());
const cyclesIn = (files) => problemsIn(files).map((problem) => problem.split('\n')[0].replace('Import cycle: ', ''));

test.each([
  ['engine/a.ts', "import '../components/motion/walk.ts';", 'engine may not use components'],
  ['engine/a.ts', "import type { A } from '../systems/a.ts';", 'engine may not use systems'],
  ['engine/a.ts', "type A = import('../systems/a.ts').A;", 'engine may not use systems'],
  ['engine/a.ts', "await import('../systems/a.ts');", 'engine may not use systems'],
  ['engine/a.ts', "export { a } from '../systems/a.ts';", 'engine may not use systems'],
  ['engine/a.ts', "import 'yaml';", 'no package but acorn, bitecs, zod/mini'],
  ['components/a.ts', "import '../systems/schedule.ts';", 'components may not use systems'],
  ['systems/a.ts', "import 'zod';", 'no package but'],
  ['systems/a.ts', "import '../src/scenario/load.ts';", 'systems may not use scenario'],
  ['src/scenario/a.ts', "import '../../systems/schedule.ts';", 'scenario may not use systems'],
  ['src/sandbox/a.ts', "import 'node:fs';", 'must run in a browser'],
  ['src/sandbox/a.ts', "import 'fs';", 'must run in a browser'],
  ['src/sandbox/a.ts', "import '../experiment/plan.ts';", 'sandbox may not use experiment'],
  ['src/sandbox/a.ts', "import '../../tools/layers.ts';", 'it is in no layer'],
  ['src/experiment/a.ts', "import '../host/pacing.ts';", 'experiment may not use host'],
  ['src/plugin.ts', "import './host/node/files.ts';", 'kit may not use nodeHost'],
  ['src/host/a.ts', "import '../cli/main.ts';", 'host may not use cli'],
  ['src/cli/a.ts', "import '@tweakpane/core';", 'only the page'],
  ['src/cli/a.ts', "import '../index.ts';", 'cli may not use library'],
  ['src/cli/a.ts', "import 'ecotone';", 'that is the build'],
  ['src/app/a.ts', "import '../cli/main.ts';", 'app may not use cli'],
  ['src/app/a.ts', "import '../host/node/files.ts';", 'app may not use nodeHost'],
  ['src/app/a.ts', "import 'node:fs';", 'must run in a browser'],
  ['src/index.ts', "export * from '../engine/a.ts';", 'list the names'],
  ['src/plugin.ts', "export type * from '../engine/a.ts';", 'list the names'],
  ['engine/a.ts', "export * as b from './b.ts';", 'list the names'],
  ['src/novel/a.ts', '', 'is in no layer'],
])('%s is refused for: %s', (file, code, reason) => {
  expect(problemsIn({ [file]: code })).toEqual([expect.stringMatching(`^${file}:1 .*${reason}`)]);
});

test('imports that point downwards pass', () => {
  const files = {
    'systems/a.ts': "import '../engine/a.ts'; import 'bitecs'; import 'zod/mini';",
    'src/scenario/a.ts': "import 'yaml';",
    'src/cli/a.ts': "import 'node:fs'; import '../host/node/a.ts';",
    'src/app/a.ts': "import 'phaser'; import '../host/a.ts';",
    'src/index.ts': "export * from './host/kit.ts';",
  };
  expect(problemsIn(files)).toEqual([]);
});

test('files may not import each other in a circle', () => {
  const files = {
    'engine/a.ts': "import './b.ts';",
    'engine/b.ts': "export { c } from './c.ts';",
    'engine/c.ts': "await import('./a.ts');",
  };
  expect(cyclesIn(files)).toEqual(['engine/a.ts -> engine/b.ts -> engine/c.ts -> engine/a.ts']);
});

test('nor may folders, or a folder and a file beside it, though no file comes back to itself', () => {
  expect(cyclesIn({ 'engine/x/a.ts': "import '../y/b.ts';", 'engine/y/deep/c.ts': "import '../../x/d.ts';" })).toEqual([
    'engine/x -> engine/y -> engine/x',
  ]);
  expect(cyclesIn({ 'src/app/x/a.ts': "import './y/b.ts';", 'src/app/x/y/c.ts': "import '../a.ts';" })).toEqual([
    'src/app/x/a.ts -> src/app/x/y -> src/app/x/a.ts',
  ]);
});

test('an import closes no circle if the compiler erases it', () => {
  const closedBy = (code) => cyclesIn({ 'engine/a.ts': "import './b.ts';", 'engine/b.ts': code });
  expect(closedBy("import type { A } from './a.ts'; export type { B } from './a.ts';")).toEqual([]);
  expect(closedBy("import { type A } from './a.ts';")).toHaveLength(1);
});

test('the check fails as a command, and names the line', () => {
  const cwd = projectOf({ 'engine/a.ts': "// Ünïcödé, which is longer in bytes: ————————\nimport 'yaml';\n\n\n" })();
  expect(spawnSync(process.execPath, [resolve('tools/imports/main.js')], { cwd, encoding: 'utf8' })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('engine/a.ts:2 imports yaml'),
  });
});

test('the linter refuses inexact maths or the host in the simulation', () => {
  const breaches = {
    'systems/sine.ts': 'export const a = Math.sin(1);',
    'systems/power.ts': 'export const a = (x: number) => x ** 3;',
    'systems/chance.ts': 'export const a = Math.random();',
    'src/sandbox/clock.ts': 'export const a = Date.now();',
    'src/sandbox/page.ts': 'export const a = document.title;',
  };
  const path = projectOf({ ...breaches, 'systems/fine.ts': 'export const a = Math.sqrt(2);' });
  for (const file of ['biome.json', '.gitignore', 'tools/exact-maths.grit']) cpSync(file, path(file));
  const biome = resolve('node_modules/@biomejs/biome/bin/biome');
  const { stdout } = spawnSync(process.execPath, [biome, 'lint', '--reporter=github'], {
    cwd: path(),
    encoding: 'utf8',
  });
  const refused = [...stdout.matchAll(/^::error .*?file=([^,]+)/gm)].map(([, file]) => file.replace(`${path()}/`, ''));
  expect(new Set(refused)).toEqual(new Set(Object.keys(breaches)));
});
