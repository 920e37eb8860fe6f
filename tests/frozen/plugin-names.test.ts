/** A plugin that was written against the first release may have any name that the release did not. */
import { readFileSync } from 'node:fs';
import { defaultRegistry, defineSystem, defineTrait, extendRegistry, loadScenario, quantity, Sandbox } from 'ecotone';
import { expect, test } from 'vitest';

/** Those of the first release stand before its built-ins, and all later lines after them. */
const promised = readFileSync(new URL('interface.txt', import.meta.url), 'utf8');
const released = promised.slice(0, promised.indexOf('\nbuilt-in ')).split('\n');
const later = (kind, all) => all.map(({ name }) => name).filter((name) => !released.includes(`${kind} ${name}`));

test.each([
  ...later('trait', defaultRegistry.traits).map((name) => [name, 'mine']),
  ...later('system', defaultRegistry.systems).map((name) => ['mine', name]),
])('a plugin with the trait %s and the system %s runs, and can be tuned and saved', async (name, systemName) => {
  const seen = [];
  const trait = defineTrait({ name, about: '', params: { rate: quantity({ default: 1, about: '' }) } });
  const run = (_world, { params }) => void seen.push(params.rate);
  const systems = [defineSystem({ name: systemName, phase: 'growth', about: '', trait, run })];
  const registry = extendRegistry(defaultRegistry, { traits: [trait], systems });
  const document = { format: 1, species: { dot: { [name]: { rate: 3 } } }, populate: [{ species: 'dot' }] };
  const sandbox = await Sandbox.create(await loadScenario(document, { registry }));
  sandbox.step();
  sandbox.set(`species.dot.${name}.rate`, 5);
  (await Sandbox.restore(sandbox.save(), { registry })).step();
  expect(seen).toEqual([3, 5]);
});

test('a plugin cannot have the name of a released trait or system', () => {
  for (const kind of ['trait', 'system']) {
    const stock = defaultRegistry[`${kind}s`].filter(({ name }) => released.includes(`${kind} ${name}`));
    expect(stock.length).toBeGreaterThan(30);
    for (const one of stock)
      expect(() => extendRegistry(defaultRegistry, { [`${kind}s`]: [one] })).toThrow(`are called ${one.name}`);
  }
});
