import { expect, test } from 'vitest';
import { lone, mind } from '../support/scripts.ts';
import { noticesOf, sound } from '../support/worlds.ts';

const logged = (sandbox) => sandbox.takeLogs().map(({ text }) => JSON.parse(text));

const watching = (expression, greed = 3) => ({
  format: 2,
  knobs: { greed },
  world: { width: 10, height: 10, edges: 'wall' },
  terrain: [{ wall: { tiles: [4, 7, 1, 1] } }],
  fields: { grass: '= column' },
  vars: { season: { choices: ['wet', 'dry'] } },
  species: {
    owl: {
      vars: { awake: true },
      vision: { range: 5 },
      script: { source: mind(`console.log(${expression}); return {};`) },
    },
    mouse: { vars: { health: { choices: ['well', 'sick'] } } },
  },
  populate: [
    { species: 'owl', at: [4.5, 5.5], heading: 0 },
    { species: 'mouse', at: [6.5, 3.5], vars: { health: 'sick' } },
  ],
});

test("a script reads the tick, knobs, fields, and its own, others' and the world's variables", async () => {
  const own = 'self.tick, self.knobs.greed, self.worldVars, self.vars, self.fields';
  const sandbox = await sound(watching(`[${own}, self.sensed[0].vars, self.sensed[0].fields]`));
  sandbox.step();
  sandbox.set('greed', 5);
  sandbox.execute("season = 'dry'");
  sandbox.step();
  const rest = [{ awake: true }, { grass: 4 }, { health: 'sick' }, { grass: 6 }];
  expect(logged(sandbox)).toEqual([
    [1, 3, { season: 'wet' }, ...rest],
    [2, 5, { season: 'dry' }, ...rest],
  ]);
  expect(noticesOf(sandbox)).toEqual([]);
});

test('fields can be read at an offset, but not in a wall or beyond the edge', async () => {
  const sandbox = await sound(watching('[[-3, 0], [0, 2], [-5, 0], [NaN, 0]].map(([x, y]) => self.fieldsAt(x, y))'));
  sandbox.step();
  expect(logged(sandbox)).toEqual([[{ grass: 1 }, null, null, null]]);
});

test('a knob is in the hash only if a script names it', async () => {
  const hashesOf = async (expression) =>
    new Set(await Promise.all([3, 4].map(async (greed) => (await sound(watching(expression, greed))).hash())));
  expect([(await hashesOf('self.knobs.greed')).size, (await hashesOf('"greed"')).size]).toEqual([2, 1]);
});

test("under an include a script has that scenario's names and ticks", async () => {
  const scenario = watching('[self.tick, self.knobs.greed, self.worldVars.season, self.fields.grass]');
  const sandbox = await sound({
    knobs: { greed: 9, hunger: 8 },
    world: { width: 10, height: 10 },
    fields: { grass: 77 },
    vars: { season: 1 },
    include: [{ as: 'west', scenario, pace: 2, set: { greed: '$hunger' } }],
  });
  sandbox.step(4);
  expect(logged(sandbox)).toEqual([
    [1, 8, 'wet', 4],
    [2, 8, 'wet', 4],
  ]);
});

test('a script may keep its own notes under these names, which are not written out with a sighting', async () => {
  const body = 'const seen = JSON.stringify(self); self.tick = 9; self.vars = 2;';
  const sandbox = await lone(mind(`${body} console.log([self.tick, self.vars, /vars|tick/.test(seen)]); return {};`));
  sandbox.step();
  expect(logged(sandbox)).toEqual([[9, 2, false]]);
});
