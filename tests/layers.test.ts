import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from './support/worlds.ts';

const BREACHES = {
  'engine/up.ts': "import '../components/motion/walk.ts';",
  'engine/package.ts': "import 'yaml';",
  'components/up.ts': "import '../systems/schedule.ts';",
  'systems/sine.ts': 'export const a = Math.sin(1);',
  'systems/power.ts': 'export const a = (x: number) => x ** 3;',
  'systems/chance.ts': 'export const a = Math.random();',
  'src/scenario/up.ts': "import '../../systems/schedule.ts';",
  'src/sandbox/node.ts': "import 'node:fs';",
  'src/sandbox/clock.ts': 'export const a = Date.now();',
  'src/sandbox/page.ts': 'export const a = document.title;',
  'src/host/up.ts': "import '../cli/main.ts';",
  'src/app/across.ts': "import '../cli/main.ts';",
};

test('the linter refuses imports that point upwards, and inexact maths or the host in the simulation', () => {
  const path = scratch();
  for (const file of ['biome.json', '.gitignore', 'tools/exact-maths.grit']) cpSync(file, path(file));
  const files = { ...BREACHES, 'systems/fine.ts': "import '../engine/math/exact.ts';\nexport const a = Math.sqrt(2);" };
  for (const [file, code] of Object.entries(files)) {
    mkdirSync(resolve(path(file), '..'), { recursive: true });
    path(file, `${code}\n`);
  }
  const biome = resolve('node_modules/@biomejs/biome/bin/biome');
  const { stdout } = spawnSync(process.execPath, [biome, 'lint', '--reporter=github'], {
    cwd: path(),
    encoding: 'utf8',
  });
  const refused = [...stdout.matchAll(/^::error .*?file=([^,]+)/gm)].map(([, file]) => file.replace(`${path()}/`, ''));
  expect(new Set(refused)).toEqual(new Set(Object.keys(BREACHES)));
});
