import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { referencePage } from '../tools/reference.ts';
import { builtIn, bytesOf } from './support/worlds.ts';

const PAGES = [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const examples = (language) =>
  PAGES.flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(new RegExp(`\`\`\`${language}\\n(.*?)\`\`\``, 'gs'))].map(([, code]) => [
      page,
      code,
    ]),
  );

test('the reference is up to date with the declarations', async () => {
  await expect(referencePage()).toMatchFileSnapshot('../docs/reference.md');
});

test.each(examples('yaml'))('a scenario in %s runs', async (_page, code) => {
  const sandbox = await builtIn(bytesOf(code.includes('format:') ? code : `format: 1\n${code}`));
  sandbox.step(50);
  expect(sandbox.takeNotices()).toEqual([]);
});

test.each(examples('js'))('a program in %s runs', (_page, code) => {
  expect(spawnSync(process.execPath, ['--input-type=module'], { input: code, encoding: 'utf8' })).toMatchObject({
    status: 0,
    stderr: '',
  });
});
