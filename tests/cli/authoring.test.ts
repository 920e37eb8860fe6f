import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import * as library from 'ecotone';
import { expect, onTestFinished, test } from 'vitest';
import { ecotone, lastRow } from '../support/command.ts';
import { mind, shipped } from '../support/scripts.ts';
import { CLI, serve } from '../support/server.ts';
import { builtIn, scratch } from '../support/worlds.ts';

const { loadScenario, Sandbox } = library;

test("new writes the template or a built-in's own text, and never overwrites", () => {
  const path = scratch();
  expect(ecotone(['new', path('a.yaml')]).status).toBe(0);
  expect(ecotone(['new', path('b.yaml'), '--from', 'pucks-ai-1']).status).toBe(0);
  const again = ecotone(['new', path('a.yaml'), '--from', 'jungle']);
  expect(again).toMatchObject({ status: 2, stderr: expect.stringContaining('it exists already') });
  expect(readFileSync(path('a.yaml'))).toEqual(readFileSync('scenarios/library/template.yaml'));
  const upgraded = readFileSync(path('b.yaml'), 'utf8').replace(
    /^format: 2\n(conventions:.*\n( {2}.*\n)+)?/m,
    'format: 1\n',
  );
  expect(upgraded).toBe(readFileSync('scenarios/pucks-ai-1.yaml', 'utf8'));
});

test("the template's rabbits thrive, by their own mind or by the script in its comment", async () => {
  const text = readFileSync('scenarios/library/template.yaml', 'utf8');
  const scripted = text.replace(/ {4}wander.*\n.*\n/, '').replace(/^ {4}# /gm, '    ');
  for (const [source, trait] of [
    [text, 'wander'],
    [scripted, 'script'],
  ]) {
    const sandbox = await builtIn(Buffer.from(source));
    sandbox.step(300);
    expect(sandbox.species[1].traits).toContain(trait);
    expect(sandbox.measure()['rabbit.births']).toBeGreaterThan(10);
  }
});

test('serve tells of each save to a scenario, its includes and its scripts', async () => {
  const path = scratch();
  const inner = (start) => `format: 1\nspecies: { bug: { energy: { start: ${start} }, script: { file: mind.js } } }`;
  path('mind.js', mind('return {};'));
  path('inner.yaml', inner(5));
  const { url, stop } = await serve(path('mine.yaml', 'format: 1\ninclude: [inner.yaml]'));
  onTestFinished(async () => expect(await stop()).toBe(0));
  expect(await (await fetch(url)).text()).toContain('<meta name="ecotone-watching">');
  const listen = async () =>
    (await fetch(`${url}watched.events`)).body.pipeThrough(new TextDecoderStream()).getReader();
  const events = await listen();
  const save = async (name, text) => {
    renameSync(path('draft', text), path(name));
    return (await events.read()).value;
  };
  const served = async () =>
    JSON.stringify((await loadScenario(await (await fetch(`${url}watched.msgpack`)).arrayBuffer())).document);

  expect(await save('inner.yaml', inner(77))).toMatch(/^event: changed\n/);
  expect(await save('mind.js', mind('return {'))).toMatch(
    /^event: problems\ndata: "mind.js:3:1: .*SyntaxError.*"\n\n$/,
  );
  expect((await (await listen()).read()).value).toMatch(/^event: problems/);
  expect(await served()).toContain('"start":77');
  expect(await save('mind.js', mind('return { rotation: 2 };'))).toMatch(/^event: changed\n/);
  expect(await save('mine.yaml', 'format: 1\ninclude: [inner.yaml, later.yaml]')).toContain('no such file');
  expect(await save('later.yaml', 'format: 1\nname: Later')).toMatch(/^event: changed\n/);
  expect(await served()).toMatch(/rotation: 2.*Later/);
});

test('the example plugin adds a trait that can be set, measured and saved', () => {
  const [path, plugin] = [scratch(), ['--plugin', 'examples/torpor.js']];
  const whole = lastRow('examples/winter.yaml', ...plugin, '--ticks', '300');
  expect(whole).toMatchObject({ 'restless.count': 0, 'sleepy.count': 20, 'sleepy.asleep': 20 });
  const awake = lastRow('examples/winter.yaml', ...plugin, '--ticks', '300', '--set', 'species.sleepy.torpor.below=0');
  expect(awake['sleepy.count']).toBe(0);
  lastRow('examples/winter.yaml', ...plugin, '--ticks', '100', '--save', path('s'));
  expect(lastRow(path('s'), ...plugin, '--ticks', '200').hash).toBe(whole.hash);
  expect(ecotone(['schema', ...plugin]).stdout).toContain('"torpor"');
});

test.each([
  ['export default 5;', 'its default export must be'],
  ['export default (kit) => ({ traits: [kit.Walk] });', 'Two traits are called walk'],
  ['export default {', 'Unexpected end of input'],
  [undefined, 'no such file'],
])('the plugin %j is refused', async (code, message) => {
  await expect(library.loadPlugins([scratch()('plugin.mjs', code)])).rejects.toMatchObject({
    name: 'InputError',
    message: expect.stringMatching(new RegExp(`^cannot load the plugin .*plugin.mjs: .*${message}`)),
  });
});

test('the library exports all that the built-in traits and systems take from the engine and from one another', () => {
  const files = ['components', 'systems'].flatMap((folder) =>
    readdirSync(folder, { recursive: true }).flatMap((file) => (file.endsWith('.ts') ? `${folder}/${file}` : [])),
  );
  const imports = files
    // The insides of the rule language are not promised, so what is built on them is left out.
    .filter((file) => !/schedule|rules\/|authored\/|spread-fields|hold-course|program|sexes|choose-mates/.test(file))
    .flatMap((file) => [
      ...readFileSync(file, 'utf8').matchAll(/^import \{([^}]*)\} from '[./]*(?:engine|components)\//gm),
    ]);
  const names = imports.flatMap(([, list]) => list.split(',').map((name) => name.trim().split(' as ')[0]));
  expect(names.length).toBeGreaterThan(100);
  expect(names.filter((name) => name && !name.startsWith('type ') && !(name in library))).toEqual([]);
});

test('a share link is replayed to its tick, through its commands and past a fault', async () => {
  const sandbox = await builtIn('pucks-ai-1', { seed: 4 });
  sandbox.step(5);
  await sandbox.giveScript('user', { source: mind('return;') });
  expect(() => sandbox.step(5)).toThrow();
  await sandbox.giveScript('user', { source: shipped('flock') });
  sandbox.step(14);
  const link = `http://127.0.0.1:4270/${sandbox.link()}`;
  sandbox.step(10);
  const { stdout, stderr } = ecotone(['run', link, '--ticks', '10']);
  expect([stdout, stderr]).toEqual([expect.stringContaining(`tick 30  seed 4  hash ${sandbox.hash()}`), '']);
  sandbox.hash = () => 'from another version';
  expect(ecotone(['run', sandbox.link(), '--ticks', '0'])).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('hash differs'),
  });
  expect(ecotone(['run', link.slice(0, -40)])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('link cannot be read'),
  });
});

test('--checkpoint-every leaves a whole save behind a run that is killed', async () => {
  const save = scratch()('run.msgpack');
  const args = [CLI, 'run', 'jungle', '--ticks', '1e9', '--checkpoint-every', '700', '--save', save];
  const child = spawn(process.execPath, args, { stdio: 'ignore' });
  onTestFinished(() => void child.kill('SIGKILL'));
  await expect.poll(() => existsSync(save), { timeout: 60_000 }).toBe(true);
  child.kill('SIGKILL');
  await once(child, 'exit');
  const [restored, straight] = [await Sandbox.restore(readFileSync(save)), await builtIn('jungle')];
  straight.step(restored.tick);
  expect([restored.tick % 700, restored.hash()]).toEqual([0, straight.hash()]);
});
