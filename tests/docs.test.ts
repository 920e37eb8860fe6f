import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Slugger from 'github-slugger';
import { expect, test } from 'vitest';
import { ecotone } from './support/command.ts';
import { CLI } from './support/server.ts';
import { builtIn, bytesOf, scratch } from './support/worlds.ts';

const PAGES = [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
/** An example that begins with a file's name is one of a sequence, which the page's commands then use. */
const FILE_NAME = /^(?:#|\/\/) ([\w-]+\.(?:yaml|js))\n/;
const examples = (language) =>
  PAGES.flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(new RegExp(`\`\`\`${language}\\n(.*?)\`\`\``, 'gs'))].map(([, code]) => [
      page,
      code,
    ]),
  );

test.each(examples('yaml').filter(([, code]) => !FILE_NAME.test(code)))(
  'a scenario in %s runs',
  async (_page, code) => {
    const sandbox = await builtIn(bytesOf(code));
    sandbox.step(50);
    expect(sandbox.takeNotices()).toEqual([]);
  },
);

test.each(examples('js').filter(([, code]) => !FILE_NAME.test(code)))('a program in %s runs', (_page, code) => {
  expect(spawnSync(process.execPath, ['--input-type=module'], { input: code, encoding: 'utf8' })).toMatchObject({
    status: 0,
    stderr: '',
  });
});

test.each(['docs/tutorial.md', 'docs/scripting.md'])('the files and commands of %s work in order', (page) => {
  const path = scratch();
  let commands = 0;
  for (const [, language, code] of readFileSync(page, 'utf8').matchAll(/```(\w+)\n(.*?)```/gs)) {
    const name = FILE_NAME.exec(code)?.[1];
    if (name) path(name, code);
    for (const line of language === 'sh' ? code.trim().split('\n') : []) {
      const words = line.split(' ').slice(1);
      const { status, stderr } = spawnSync(process.execPath, [CLI, ...words], { cwd: path(), encoding: 'utf8' });
      expect([status, stderr], line).toEqual([0, expect.not.stringContaining('Dropped')]);
      commands++;
    }
  }
  expect(commands).toBeGreaterThan(2);
});

test('the experiment file in docs/experiments.md runs as pasted', () => {
  const [[, code]] = examples('yaml').filter(([page]) => page === 'docs/experiments.md');
  const path = scratch();
  const args = ['sweep', path('parting.yaml', code), '--ticks', '2', '--replicates', '1', '--out', path('parting.csv')];
  expect(ecotone(args).status).toBe(0);
  expect(readFileSync(path('parting.csv'), 'utf8').trim().split('\n')).toHaveLength(6);
});

const prose = (page) => readFileSync(page, 'utf8').replace(/```.*?```/gs, '');

test.each(PAGES)('each link from %s to a heading finds it', (page) => {
  const broken = [...prose(page).matchAll(/\]\((?!\w+:)([^)#]*)#([^)]+)\)/g)].filter(([, file, slug]) => {
    const slugs = new Slugger();
    const headings = prose(file ? join(dirname(page), file) : page).matchAll(/^#+ (.*)/gm);
    return ![...headings].some(([, heading]) => slugs.slug(heading) === slug);
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});
