import { mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { loadScenario, Sandbox, writeScenario } from 'ecotone';
import { expect, test } from 'vitest';
import { faultOf, mind } from '../support/scripts.ts';
import { builtIn, problemsOf, scratch } from '../support/worlds.ts';

const REMEMBER = mind("return { memory: { word: 'café' } };");
const worldWith = (file) => `# My world
format: 1
knobs: { start: 5 }
species:
  bug:
    energy: { start: $start }
    script: { file: ${file} }
populate: [{ species: bug }]
`;

async function wordOf(source) {
  const sandbox = await builtIn(source);
  sandbox.step();
  return sandbox.agents()[0].memory.word;
}

test.each(['msgpack', 'yaml', 'json'])('a script file is embedded in the %s form', async (form) => {
  const path = scratch();
  path('mind.js', Buffer.from(`\ufeff${REMEMBER.replaceAll('\n', '\r\n')}`, 'utf16le'));
  const bytes = await writeScenario(await loadScenario(path('world.yaml', worldWith('mind.js'))), form);
  rmSync(path('mind.js'));
  expect(await wordOf(bytes)).toBe('café');
  if (form === 'yaml') expect(new TextDecoder().decode(bytes)).toContain('# My world');
});

test("an included scenario's script is looked for beside that scenario", async () => {
  const path = scratch();
  mkdirSync(path('inner'));
  path('inner/mind.js', REMEMBER);
  path('inner/world.yaml', worldWith('mind.js'));
  expect(await wordOf(path('outer.yaml', 'format: 1\ninclude: [inner/world.yaml]'))).toBe('café');
});

test('a save exports its text with its comments and its file, when the file has gone', async () => {
  const path = scratch();
  path('mind.js', REMEMBER);
  const sandbox = await builtIn(path('world.yaml', worldWith('mind.js')), { set: { start: 9 } });
  rmSync(path('mind.js'));
  const exported = await (await Sandbox.restore(sandbox.save())).exported();
  expect(exported.source).toBe(worldWith('mind.js').replace('start: 5', 'start: 9'));
  expect(await wordOf(await writeScenario(exported, 'msgpack'))).toBe('café');
});

test("a fault names the script's file", async () => {
  const path = scratch();
  path('mind.js', mind('oops();'));
  expect(faultOf(await builtIn(path('world.yaml', worldWith('mind.js')))).message).toMatch(/^mind\.js, line 2: /);
});

test('a scenario can embed nothing but a script in or below its own folder', async () => {
  const path = scratch();
  mkdirSync(path('shared'));
  path('outside.js', REMEMBER);
  path('shared/diary.txt', 'I propose');
  path('shared/settings.js', 'export const word = "private";');
  path('shared/large.js', REMEMBER + ' '.repeat(256_000));
  symlinkSync(path('shared/diary.txt'), path('shared/link.js'));
  for (const [file, message] of [
    ['diary.txt', 'expected the path of a .js file'],
    ['../outside.js', "must be in the scenario's folder"],
    [path('outside.js'), "must be in the scenario's folder"],
    ['link.js', 'a link to something other than a script'],
    ['settings.js', 'has no function called propose'],
    ['large.js', 'over the limit of 256 kB'],
    ['missing.js', 'no such file'],
    ['large.js, source: x', 'either file or source'],
  ]) {
    const problems = await problemsOf(path('shared/world.yaml', worldWith(file)));
    expect(problems).toEqual([
      expect.stringMatching(new RegExp(`world.yaml:7:15: species.bug.script.file: .*${message}`)),
    ]);
  }
});
