/** What the package's declarations promise. After a change that is meant, `npm run api` renews tests/api-report.md. */
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as library from 'ecotone';
import * as browser from 'ecotone/browser';
import * as element from 'ecotone/element';
import * as plugin from 'ecotone/plugin';
import { expect, test } from 'vitest';
import { apiReport } from '../tools/api-report.ts';
import { scratch } from './support/worlds.ts';

const DEPRECATED = readFileSync('dist/types/src/deprecated.d.ts', 'utf8');
const deprecated = [...DEPRECATED.matchAll(/\/\*\* @deprecated .+ \*\/\s+(?:type )?(\w+)/g)].map(([, name]) => name);
const exported = new Map(Object.entries(library));
const unlikeLibrary = (parts) => Object.keys(parts).filter((name) => parts[name] !== exported.get(name));

test('every public signature, and every type that one leads to, is as the report has it', async () => {
  await expect(apiReport('.', scratch()())).toMatchFileSnapshot('api-report.md');
});

test('both entries give the same traits and classes', () => {
  expect(unlikeLibrary(plugin)).toEqual([]);
});

test('the entries for a browser export the library less what needs Node, and the element, and nothing else', async () => {
  const needNode = ['loadPlugins', 'guardScripts', 'Watchdog'];
  const pluginInBrowser = await import('../dist/browser/plugin.js');
  expect([...Object.keys(browser), ...needNode].sort()).toEqual(Object.keys(library).sort());
  expect(Object.keys(pluginInBrowser).sort()).toEqual(Object.keys(plugin).sort());
  expect(pluginInBrowser.Energy).toBe(browser.Energy);
  expect(Object.keys(element)).toEqual(['EcotoneWorld']);
});

test('a function is handed the plugin entry, and beyond that only what is declared as deprecated', async () => {
  const code = `export default (kit) =>
    ({ traits: [{ ...kit.defineTrait({ name: 'probe', about: 'Keeps the kit.', params: {} }), kit }] });`;
  const { traits } = await library.loadPlugins([scratch()('plugin.mjs', code)]);
  const { kit } = traits.find(({ name }) => name === 'probe');
  expect(Object.keys(kit).sort()).toEqual(
    [...Object.keys(plugin), ...deprecated.filter((name) => name in library)].sort(),
  );
  expect(unlikeLibrary(kit)).toEqual([]);
});

test('the plugin entry loads nothing but its own files, so it needs no Node', () => {
  const files = new Set(['dist/node/plugin.js']);
  for (const file of files) {
    for (const [, target] of readFileSync(file, 'utf8').matchAll(/^(?:import|export) (?:.* from )?"(.+)";$/gm)) {
      expect(target, file).toMatch(/^\./);
      files.add(join(dirname(file), target));
    }
  }
  expect(files.size).toBeGreaterThan(1);
});
