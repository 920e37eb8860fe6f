import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { between, expectForAll, expectSameBothWays, walledWorld } from '../support/kernels.ts';
import { builtIn, scratch, sound } from '../support/worlds.ts';

test('any tile rule gives the same in bulk as a tile at a time, in rows of any length', () => {
  const rule = fc.constantFrom(
    'heat = mean(around(2), t => t.heat) + count(cross(1), t => t.heat > 0) / 8',
    'if (chance(0.3) && heat < 0) heat = round(sum(square(1), t => sin(t.heat)))\nelse heat = -heat || column',
    'let part = heat / 2\nif (part > 1) return\nif (any(around(1), t => t.heat >= 9)) part = ceil(part)\nheat = clamp(part, -3, row)',
  );
  const size = fc.record({ width: between(5, 300), height: between(5, 8), edges: fc.constantFrom('wrap', 'wall') });
  const limits = fc.constantFrom({}, { min: -2, max: 3 }, { whole: true });
  const documents = fc.tuple(size, rule, limits, fc.boolean()).map(([world, text, limits, walled]) => ({
    world,
    fields: { heat: { start: '= 20 * random() - 10', ...limits } },
    terrain: walled ? [{ wall: [{ tiles: [0, 1, 2, 2] }] }] : [],
    rules: [{ name: 'change', for: 'tiles', do: text }],
  }));
  return expectForAll(documents, 'workOutTerms');
});

const joined = (...parts) =>
  fc.tuple(...parts.map((part) => (typeof part === 'string' ? fc.constant(part) : part))).map((all) => all.join(''));
const operator = fc.constantFrom(' + ', ' - ', ' * ', ' < ', ' >= ', ' && ', ' || ');

describe('a rule for creatures', () => {
  const VARS = { a: '= uniform(-3, 3)', n: { start: 1, min: -2, max: 5, whole: true }, m: { choices: ['off', 'on'] } };
  const herd = (rule, count = 40, hareVars = VARS) => ({
    vars: { w: 2 },
    fields: { heat: { start: '= random()' } },
    regions: { west: { tiles: [0, 0, 9, 20] } },
    species: {
      hare: { tags: ['dot'], vars: hareVars, energy: { upkeep: '= 20 + n' }, budding: { at: 50, chance: 0.3 } },
      vole: { tags: ['dot'], vars: VARS, wander: {}, fly: {}, pace: 2 },
      stone: { vars: { a: 7 } },
    },
    populate: ['hare', 'stone', 'vole'].map((species) => ({ species, count })),
    rules: [{ name: 'change', for: 'dot', ...rule }],
  });
  const { statements } = fc.letrec((tie) => {
    const [number, block] = [tie('number'), joined('{\n', tie('statements'), '\n}')];
    return {
      number: fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom('a', 'n', 'w', 'energy', 'heading', 'tick', '0.3', "(m == 'on')", 'count(stone)'),
        fc.constantFrom('x', 'radius', 'age', 'children', 'uid', 'heat', 'column', 'is(vole)', 'inside(west)'),
        joined('(', number, operator, number, ')'),
        joined(fc.constantFrom('sin(', 'round(', 'abs(', '-('), number, ')'),
      ),
      statement: fc.oneof(
        { maxDepth: 2 },
        joined(fc.constantFrom('a = ', 'a += ', 'n = ', 'n -= '), number, ' % 9'),
        joined('m = ', number, " ? 'on' : 'off'"),
        joined('if (', number, ') ', fc.oneof(block, joined(block, ' else return'))),
      ),
      statements: fc.array(tie('statement'), { minLength: 1, maxLength: 3 }).map((all) => all.join('\n')),
    };
  });

  test('gives the same in bulk as one at a time, in any order', () => {
    const rule = fc.record({ do: statements, order: fc.constantFrom('random', 'oldest', 'together') });
    const documents = fc.tuple(rule, between(1, 200)).map(([rule, count]) => herd(rule, count));
    return expectForAll(documents, 'workOutTerms');
  });

  test.each([
    ['draws', herd({ do: 'a += random()' })],
    ['sees what those before it did', herd({ do: 'a = mean(dot, o => o.a) + 1' })],
    ["assigns the world's variable", herd({ do: 'w += a' })],
    ['is for species that hold a variable to other limits', herd({ do: 'n += 1' }, 40, { ...VARS, n: 1 })],
  ])('is run one at a time if it %s', async (_why, document) => {
    expect(await expectSameBothWays(() => sound(document), 6)).toEqual([]);
  });

  test('that fails for one stops the run as it does without kernels', async () => {
    const runs = [await sound(herd({ do: 'a = 1 / (a > 0)' })), await sound(herd({ do: 'a = 1 / (a > 0)' }))];
    runs[0].world.kernels.shortestJob = 0;
    runs[1].world.kernels.enabled = false;
    for (const run of runs) expect(() => run.step()).toThrow(/change failed .* is infinite/);
    expect(runs[0].hash()).toBe(runs[1].hash());
  });
});

describe('a rule that sums over neighbours', () => {
  const vars = { a: '= uniform(-3, 3)', b: '= uniform(-3, 3)', m: { choices: ['off', 'on'] } };
  /** They move, breed, and leave corpses, so that entities are used again and birth order is not theirs. */
  const crowd = (rule, count = 40, place = {}) => ({
    ...place,
    species: {
      hare: { tags: ['dot'], vars, energy: { upkeep: '= 25 + 5 * b' }, budding: { at: 40, chance: 0.3 }, corpse: {} },
      vole: { tags: ['dot'], vars, wander: {}, fly: { speed: 0.7 }, pace: 2 },
      stone: {},
    },
    populate: ['hare', 'stone', 'vole'].map((species) => ({ species, count })),
    rules: [
      { name: 'stir', for: 'dot', do: "b = uniform(-3, 3)\nm = chance(0.5) ? 'on' : 'off'" },
      { name: 'change', for: 'dot', ...rule },
    ],
  });
  const rulesWith = (theirs) => {
    const { each } = fc.letrec((tie) => ({
      each: fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom(...theirs, 'o.energy', 'o.heading', "(o.m == 'on')", '(o.m == m)', 'distance(o)'),
        fc.constantFrom('a', 'k', 'sin(b)', 'x', 'tick'),
        joined('(', tie('each'), operator, tie('each'), ')'),
        joined(fc.constantFrom('round(', 'abs(', '-('), tie('each'), ')'),
      ),
    }));
    const near = joined('near(', fc.constantFrom('dot', 'hare'), ', ', fc.constantFrom('0', '2.5', '2 * b', '90'), ')');
    const summary = fc.oneof(
      joined(fc.constantFrom('count(', 'any(', 'sum('), near, ', o => ', each, ')'),
      joined('(mean(', near, ', o => ', each, ') || 0)'),
      joined('count(where(', near, ', o => ', each, '))'),
      fc.constantFrom('count(near(stone, 3))', 'any(near(vole, 1))'),
    );
    return joined('const k = a / 7\na = (k + ', summary, ') % 9\nif (b > 0 && ', summary, ') a -= ', summary, ' % 9');
  };

  test('gives the same in bulk as one at a time, in any order', () => {
    const rule = fc.oneof(
      fc.record({ do: rulesWith(['o.b']), order: fc.constantFrom('random', 'oldest') }),
      fc.record({ do: rulesWith(['o.a', 'o.b']), order: fc.constant('together') }),
    );
    const documents = fc.tuple(rule, between(1, 90), walledWorld).map((parts) => crowd(...parts));
    return expectForAll(documents, 'sumNear');
  });

  test('goes by the lengths of a guest', async () => {
    const path = scratch();
    const rule = { do: 'a = sum(near(dot, 3), o => distance(o)) + x + radius' };
    path('guest.json', JSON.stringify({ format: 2, world: { width: 20, height: 20 }, ...crowd(rule) }));
    const host = {
      format: 2,
      world: { width: 70, height: 60 },
      include: [{ scenario: './guest.json', as: 'guest', scale: 2, in: { tiles: [10, 10, 40, 40] } }],
    };
    const make = () => builtIn(path('host.json', JSON.stringify(host)));
    expect(await expectSameBothWays(make, 6)).toContain('sumNear');
  });

  test.each([
    ['sees what those before it did', 'a = sum(near(dot, 3), o => o.a) % 9'],
    ['takes the sine of what a neighbour has', 'a = sum(near(dot, 3), o => sin(o.b))'],
    ["asks of a neighbour's neighbours", 'a = sum(near(dot, 3), o => count(o.near(dot, 2)))'],
    ['asks again inside its arrow', 'a = sum(near(dot, 3), o => o.b * count(near(dot, 2)))'],
    ["asks from its tile's centre", 'a = count(tile.near(dot, 3))'],
  ])('is run one at a time if it %s', async (_why, text) => {
    expect(await expectSameBothWays(() => sound(crowd({ do: text })), 6)).not.toContain('sumNear');
  });

  test('gives the same in a crowd too dense for the kernel', async () => {
    const make = () => sound(crowd({ do: 'a = count(near(stone, 90))' }, 2001));
    await expectSameBothWays(make, 1);
    const sandbox = await make();
    sandbox.step();
    expect(sandbox.evaluate('highest(hare, o => o.a)')).toBe(2001);
  });

  test.each([
    ['takes the mean of nobody', 'a = mean(near(dot, 0.5), o => o.b)', 40, /a is no number/],
    [
      'goes over its budget',
      `a = count(near(stone, 90), o => b < 9 || ${'b + '.repeat(60)}b)`,
      1400,
      /over its budget/,
    ],
  ])('that %s stops the run as it does without kernels', async (_why, text, count, message) => {
    const runs = [await sound(crowd({ do: text }, count)), await sound(crowd({ do: text }, count))];
    runs[0].world.kernels.shortestJob = 0;
    runs[1].world.kernels.enabled = false;
    for (const run of runs) expect(() => run.step()).toThrow(message);
    expect(runs[0].hash()).toBe(runs[1].hash());
  });
});
