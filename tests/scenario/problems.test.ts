import { expect, test } from 'vitest';
import { bytesOf, problemsOf, scratch } from '../support/worlds.ts';

const FAULTY = `format: 1
knobs:
  food: { value: 80, min: 1, max: 50 }
  pace: 2
world: { width: 30, edges: warp }
regions:
  grove: { tiles: [1, 1, 5, 5] }
species:
  plant:
    edibel: { energy: 3 }
  animal:
    energy: { strat: 5 }
    walk: { cost: $paec }
    graze: { eats: [plnat] }
populate:
  - { species: animal, count: -1 }
  - { species: plant, in: groove }
colour: red
`;

test('a bad file gets every problem, each with its file, line, field and remedy', async () => {
  const path = scratch()('bad.yaml', FAULTY);
  const lines = (await problemsOf(path)).map((line) => line.replace(path, 'bad.yaml'));
  expect(lines).toEqual([
    'bad.yaml:3:11: knobs.food.value: expected a number from 1 to 50, but found 80',
    'bad.yaml:5:21: world.edges: expected one of wrap, wall, but found "warp". Did you mean "wrap"?',
    'bad.yaml:10:5: species.plant.edibel: unknown trait "edibel". Did you mean "edible"?',
    'bad.yaml:12:15: species.animal.energy.strat: unknown field "strat". Did you mean "start"?',
    'bad.yaml:13:13: species.animal.walk.cost: there is no knob called "paec". Did you mean "pace"?',
    'bad.yaml:14:14: species.animal.graze.eats: there is no species or tag called "plnat". Did you mean "plant"?',
    'bad.yaml:16:24: populate[0].count: expected a whole number from 0 to 2,000,000, but found -1',
    'bad.yaml:17:23: populate[1].in: there is no region called "groove". Did you mean "grove"?',
    expect.stringMatching(/^bad.yaml:18:1: colour: unknown field "colour". Choose from: format, /),
  ]);
});

test('a problem in an included file or in JSON names that file and line', async () => {
  const path = scratch();
  path('inner.json', '{\n  "format": 1,\n  "species": {\n    "moss": { "edible": { "energy": "lots" } }\n  }\n}');
  expect(await problemsOf(path('outer.yaml', 'format: 1\ninclude: [inner.json, gone.yaml]'))).toEqual([
    `${path('outer.yaml')}:2:23: include[1].scenario: ${path('gone.yaml')}: there is no such file or folder`,
    `${path('inner.json')}:4:27: species.moss.edible.energy: expected a number from 0 to 1e12, but found "lots"`,
  ]);
});

test.each([
  ['a trait without what it needs', { species: { a: { turnGenes: {} } } }, 'turnGenes needs a way of moving (walk'],
  [
    'two traits in one seam',
    { species: { a: { energy: {}, edible: {} } } },
    'edible and energy each give it a store of energy',
  ],
  [
    'two borrowed species that each bring a food',
    {
      include: [
        { scenario: 'cells', species: ['cell'] },
        { scenario: 'ants', species: ['nest'] },
      ],
      species: { pile: { extend: 'ant', antennae: false, forager: false, brood: false, marking: false, look: false } },
    },
    'two species declarations are called "food"',
  ],
  [
    'a rooted species that flies',
    { species: { a: { energy: {}, rooted: {}, fly: {} } } },
    'cannot also have a way of moving',
  ],
  [
    'a knob above the knob that limits it',
    { include: [{ scenario: 'jungle', set: { jungleX: 101 } }], regions: {} },
    'may be at most $width',
  ],
  ['a misspelt overlay', { species: { a: { look: { overlays: ['feeler'] } } } }, 'Did you mean "feelers"?'],
  ['a missing field', { species: { a: { energy: {}, graze: {} } } }, 'the field "eats" is missing'],
  ['a circle of extends', { species: { a: { extend: 'b' }, b: { extend: 'a' } } }, 'cannot extend itself: a -> b -> a'],
  [
    'a clash with an include',
    { include: ['jungle'], species: { plant: {} } },
    '"plant" is also the name of an included species',
  ],
  [
    'an override that it cannot take',
    { species: { a: {} }, populate: [{ species: 'a', genome: {} }] },
    'a has no genome',
  ],
  [
    'a genome of the wrong size',
    { include: ['jungle'], populate: [{ species: 'animal', genome: { turns: [1] } }] },
    'expected 8 genes',
  ],
  ['a spot outside the world', { species: { a: {} }, populate: [{ species: 'a', at: [101, 5] }] }, 'outside the world'],
  ['a region made of itself', { regions: { a: { of: ['a'] } } }, 'made of itself'],
  ['a name that a spreadsheet would run', { species: { '=1+1': {} } }, 'beginning with a letter'],
  [
    'a scheduled change that needs a restart',
    { include: ['jungle'], schedule: [{ at: 5, set: { width: 200 } }] },
    'schedule[0].set: width needs a restart',
  ],
  [
    'a scheduled value out of range',
    { include: ['jungle'], schedule: [{ at: 5, set: { plantEnergy: 0 } }] },
    'from 1 to 1000',
  ],
  ['too many tiles', { world: { width: 4097 }, species: { a: { rooted: {} } } }, 'over the limit of 4096 x 4096'],
  [
    'too many founders',
    { species: { a: {} }, populate: [{ species: 'a', count: 2e6 }, { species: 'a' }] },
    'over the limit of 2,000,000 entities',
  ],
])('%s is refused with the reason', async (_what, document, reason) => {
  expect(await problemsOf(document)).toContainEqual(expect.stringContaining(reason));
});

test.each([
  ['a repeated key', 'format: 1\nname: a\nname: b', /:3:1: name: this key is repeated from line 2/],
  ['a repeated key in JSON', '{"format": 1,\n"name": "a", "name": "b"}', /:2:14: name: this key is repeated/],
  ['a tab', 'format: 1\nworld:\n\twidth: 5', /:3:1: this line is indented with a tab/],
  ['a decimal comma', 'format: 1\nworld:\n  width: 20,5', /:3:3: .*decimal point/],
  ['a decimal comma in braces', 'format: 1\nworld: { width: 20,5 }', /:2:20: .*decimal comma/],
  ['the wrong letter case', 'format: 1\nWorld: {}', /:2:1: .*Did you mean "world"\? Letter case/],
  ['curly quotes', 'format: 1\nworld: { edges: “wrap” }', /:2:10: .*curly/],
  ['an unquoted colour', 'format: 1\nspecies:\n  a:\n    look:\n      colour: #ff0000', /:5:7: .*quote it/],
  [
    'an unquoted colour in braces',
    'format: 1\nspecies:\n  a:\n    look: { colour: #ff0000 }\nname: a',
    /:4:1: .*quote the colour/,
  ],
  ['broken JSON', '{"format": 1,\n"name" "a"}', /:2:8: not valid JSON: colon expected/],
  ['NaN in JSON', '{"format": 1,\n"name": NaN}', /:2:9: expected a finite number/],
  ['no format', 'name: a', /format: expected 2, but found nothing/],
  ['an empty file', '', /it is empty/],
])('%s gets a message with the cause and the line', async (_what, text, message) => {
  expect((await problemsOf(bytesOf(text)))[0]).toMatch(message);
});
