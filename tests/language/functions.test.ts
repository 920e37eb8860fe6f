import { loadScenario, RuleError, Sandbox } from 'ecotone';
import { describe, expect, test } from 'vitest';
import { FUNCTIONS, VALUES } from '../../engine/language/functions.ts';
import { Random } from '../../engine/math/random.ts';
import { bytesOf, expectBalanced, named, RIGHT, sound } from '../support/worlds.ts';

const energy = { start: 10, upkeep: 0 };

/** An 8 x 6 torus with a wall at (5, 1), in which each tile's `id` is 10 * row + column. */
function meadow(more = {}) {
  return sound({
    world: { width: 8, height: 6 },
    knobs: { k: 3 },
    regions: { west: { rect: [0, 0, 4, 6] } },
    terrain: [{ wall: { rect: [5, 1, 1, 1] } }],
    scents: { musk: {} },
    fields: { id: '= 10 * row + column' },
    vars: { out: 0 },
    species: {
      hare: { energy, tags: ['beast'], size: { radius: 0.25 }, vars: { v: 1, mood: { choices: ['calm', 'cross'] } } },
      fox: { energy, tags: ['beast'], vars: { v: 7, w: 4 } },
      bird: { fly: { speed: 1 }, genes: { plume: { alleles: { red: 1, blue: 0 }, diploid: true } } },
    },
    populate: [
      { species: 'hare', name: 'Ann', at: [1.5, 1.5], heading: RIGHT },
      { species: 'hare', name: 'Bob', at: [1.25, 1.5], energy: 20, vars: { v: 2 } },
      { species: 'hare', name: 'Cy', at: [7.5, 1.5], energy: 30, vars: { v: 9, mood: 'cross' } },
      { species: 'fox', name: 'Fay', at: [1.5, 4.5] },
      { species: 'bird', name: 'Jay', at: [3.5, 4.5], heading: 0 },
    ],
    ...more,
  });
}

const BOB = 'best(hare, o => o.v == 2)';
const CY = 'best(hare, o => o.v)';

// biome-ignore format: a group a line
const LOOKS: [string, unknown][] = [
  ['abs(-v)', 1], ['min(3, v, 2)', 1], ['max(v, 5, 2)', 5], ['clamp(v, 2, 3)', 2], ['clamp(9 * v, 2, 3)', 3],
  ['floor(-x)', -2], ['ceil(x)', 2], ['round(x)', 2], ['round(-x)', -1], ['sign(-x)', -1], ['sqrt(9 * v)', 3],
  ['exp(v - 1)', 1], ['log(v)', 0], ['sin(heading)', 1], ['cos(pi * v)', -1], ['atan2(v, 0)', RIGHT],
  ['7 % (v + 3)', 3], ['(v + 1) ** -2', 0.25], ['(-2 * v) ** 3', -8], ['true + true * v', 2], ['!v', false], ['$k * v', 3],
  ['v - 1 || 5', 5], ['v && 4', 4], ["v > 1 ? 'cross' : mood", 'calm'], ["mood !== 'calm'", false], ['v // why', 1],
  ['sum(around(1), t => t.id)', 88], ['count(around(9))', 46], ['sum(square(1), t => t.id)', 99], ['count(square(0))', 1],
  ['sum(cross(2), t => t.id)', 10 + 17 + 12 + 13 + 1 + 51 + 21 + 31], ['count(cross(9))', 11],
  ['offset(-2, -2).id', 57], ['offset(4, 0)', null], ['offset(1, 0).offset(0, 1).id', 22],
  ['ahead(2).id', 13], ['ahead(1, pi / 2).id', 21], ['ahead(4)', null],
  ['count(near(hare, 1.99))', 1], ['count(near(hare, 2))', 2], ['count(near(beast, 3))', 3], ['count(tile.near(hare, 1))', 1],
  ['sum(here(hare), o => o.v)', 2], ['count(offset(0, 3).here(fox))', 1], ['sum(on(square(2), hare), o => o.v)', 11],
  ['count(where(hare, o => o.v > 1))', 2], ["count(hare, o => o.mood == mood)", 2], ["count('hare')", 3], ['count(beast)', 4],
  ['any(fox)', true], ['any(hare, o => o.v > 9)', false], ['mean(hare, o => o.energy)', 20], ['sum(range(0))', 0],
  ['sd(range(2), i => 4 * i)', 2], ['median(hare, o => o.v)', 2], ['median(beast, o => o.v)', 4.5], ['gini(range(4), i => i == 0)', 0.75],
  ['lowest(hare, o => o.v)', 1], ['highest(hare, o => o.v)', 9], ['range(2.5)', [0, 1, 2]],
  ['clusters(cross(2))', 1], ['clusters(where(tiles, t => t.id == 0 || t.id == 11 || t.id == 13))', 2],
  ['clusters(where(tiles, t => t.id == 0 || t.id == 57))', 1], ['clusters(where(tiles, t => false))', 0],
  ['sum(hare, o => { const d = o.v * 2; if (d > 5) return 0; return d })', 6],
  [`${CY}.energy`, 30], ['best(hare, o => 1).v', 1], ['best(here(fox), o => 1)', null], ['nearest(hare).v', 2], ['nearest(around(1)).id', 1],
  [`distance(${CY})`, 2], ['distance(offset(0, 2))', 2], [`bearing(${CY})`, -RIGHT], ['inside(west)', true], [`${CY}.inside(west)`, false],
  ['is(beast)', true], ['is(fox)', false], ["sum(bird, o => copies(o.plume, 'red'))", 2],
  ['energy', 10], ['age', 0], ['radius', 0.25], ['generation', 0], ['children', 0], [`${CY}.uid - uid`, 2], ['y', 1.5],
  [`${BOB}.tile.x`, 1.5], [`${CY}.column`, 7], ['self.row', 1], ['tick', 0], ['width', 8], ['height', 6], ['count(tiles)', 47],
];

/** Ann does the first, after which the second has the value of the third for her. */
// biome-ignore format: a group a line
const ACTS: [string, string, unknown][] = [
  ['turn(pi / -2)', 'heading', 0], ['heading = 1', 'heading', 1], ['forward(2)', 'x', 3.5], ['forward(-2)', 'x', 7.5], ['forward(6)', 'x < 5', true],
  ['moveTo(offset(5, 1))', 'x + 10 * y', 31.5], [`moveTo(${BOB})`, 'x', 1.25], [`${CY}.moveTo(self)`, 'count(here(hare))', 2],
  ['gain(2)', 'energy', 12], ['pay(3)', 'energy', 7], [`out = give(${BOB}, 99)`, `100 * out + ${BOB}.energy`, 1030],
  [`out = take(${BOB}, 99)`, '100 * out + energy', 2030], [`give(${BOB}, -5)`, 'energy', 10],
  [`${BOB}.die('eaten'); out = count(hare) + count(here(hare))`, 'out', 2],
  ['spawn(fox).v = 3', 'sum(here(fox), o => o.v + o.energy + o.generation)', 13], ['offset(1, 0).spawn(fox)', 'count(ahead(1).here(fox))', 1],
  ['v = 5; const c = breed(); out = c.generation + 10 * c.v + c.energy', '100 * children + out', 111], [`breed(${BOB})`, `${BOB}.children`, 1],
  ['v = 5; become(fox); w += v', 'is(fox) ? 1000 * x + 10 * energy + w : 0', 1609],
  ['mark(musk, 40)', 'musk', 40], ['id = 5; offset(1, 0).id += 1', 'id + offset(1, 0).id', 18],
  ['v += 5; v *= 3; v -= 2; v /= 2; v %= 5; v **= 2; v++', 'v', 10], ["if (v > 1) out = 1; else if (mood == 'calm') out = 2; else out = 3", 'out', 2],
  ['let n = 0; for (const i of range(4)) { n += i; out = n; if (i == 2) return }', 'out', 3], ["for (const o of hare) o.mood = 'cross'", "count(hare, o => o.mood == 'cross')", 3],
  ['const l = where(hare, o => o.v < 5); v = 7; out = count(l)', 'out', 2], ['for (const o of hare) { spawn(hare); out++ }', 'out', 3],
  ['for (const i of range(3)) { v += 1; out += sum(hare, o => o.v) }', 'out', 42],
  ['let top = null; for (const o of hare) if (!top || o.v > top.v) top = o; out = top.energy', 'out', 30],
  ['let top = null; for (const t of around(1)) if (!top || (t.id > top.id && t != top)) top = t; out = top.id', 'out', 22],
  ["let m = 'calm'; for (const i of range(3)) { if (m == 'cross') out++; m = 'cross' }", 'out', 2],
  ['let a = self; let b = self; for (const i of range(3)) { if (a.is(fox)) out = a.w; a = b; b = pick(fox) }', 'out', 4],
  ['for (const i of range(2)) { if (i == 1) out = w; become(fox) }', 'out', 4],
];

// biome-ignore format: a group a line
const DRAWS: [string, (random: Random) => number][] = [
  ['random()', (r) => r.fraction()], ['uniform(2, 6)', (r) => 2 + 4 * r.fraction()], ['whole(3, 5)', (r) => 3 + r.below(3)],
  ['normal(5, 2)', (r) => 5 + 2 * r.normal()], ['chance(0.3)', (r) => +(r.fraction() < 0.3)], ['pick(hare).v', (r) => [1, 2, 9][r.below(3)]],
  ['pick(range(3), i => i == 1 ? 0 : i + 1)', (r) => (r.fraction() < 0.25 ? 0 : 2)], ['best(hare, o => o.v < 5).v', (r) => 1 + r.below(2)],
];

const STEER = 'steer(pi / 2, 1)';
const SWITCH = 'if (tick == 1) disable(fly); if (tick == 3) enable(fly)';
const STOP = "if (tick == 3) stop('enough')";

describe('functions and values', () => {
  test('each has a case', () => {
    const text = [...LOOKS, ...ACTS, ...DRAWS, [STEER], [SWITCH], [STOP]].map(([source]) => source).join('\n');
    const untried = [...FUNCTIONS.keys()].filter((name) => !new RegExp(`\\b${name}\\(`).test(text));
    // These need senses and guns, and are tried with the evolved programs that use them.
    expect(untried.sort()).toEqual(['proposeChild', 'proposeShot', 'reading']);
    expect([...VALUES.keys()].filter((name) => !new RegExp(`\\b${name}\\b`).test(text))).toEqual([]);
  });

  let shared: Promise<Sandbox>;
  test.each(LOOKS)('%s is %j', async (source, value) => {
    shared ??= meadow();
    const sandbox = await shared;
    expect(sandbox.evaluate(source, named(sandbox, 'Ann').uid)).toEqual(value);
  });

  test.each(ACTS)('after %s, %s is %j', async (statements, source, value) => {
    const sandbox = await meadow();
    const { uid } = named(sandbox, 'Ann');
    sandbox.execute(statements, uid);
    expect(sandbox.evaluate(source, uid)).toEqual(value);
    expectBalanced(sandbox);
  });

  test.each(DRAWS)("%s draws on its rule's own stream", async (source, draw) => {
    const rules = ['other', 'roll'].map((name) => ({ name, for: 'world', do: `out = ${source}` }));
    const [sandbox, random] = [await meadow({ rules }), new Random(1, 'the rule roll')];
    for (let i = 0; i < 12; i++) {
      sandbox.step();
      expect(sandbox.vars.out).toBe(draw(random));
    }
  });

  test.each([
    ['pick(hare, o => 1).v', [1, 9]],
    ['pick(hare).v', [1, 9]],
    ['pick(where(beast, o => o.v > 1)).v', [7, 9]],
    ['pick(where(tiles, t => t.id == 3 || t.id == 15 || t.id == 57)).id', [3, 57]],
  ])('%s is even among the living and the open', async (source, values) => {
    const sandbox = await meadow({ vars: { out: 0, others: 0 } });
    const tally = `const n = ${source}; if (n == ${values[0]}) out++; else if (n != ${values[1]}) others++`;
    sandbox.execute(`${BOB}.die(); for (const i of range(2000)) { ${tally} }`);
    expect(sandbox.vars.others).toBe(0);
    expect(Math.abs(Number(sandbox.vars.out) - 1000)).toBeLessThan(90);
  });

  test('steer lets a rule be a mind', async () => {
    const sandbox = await meadow({ rules: [{ name: 'r', for: 'bird', do: STEER }] });
    sandbox.step(2);
    expect(named(sandbox, 'Jay')).toMatchObject({ x: 5.5, y: 4.5, heading: RIGHT });
  });

  test('a disabled trait rests until it is enabled', async () => {
    const sandbox = await meadow({ rules: [{ name: 'r', for: 'bird', do: `${SWITCH}; ${STEER}` }] });
    sandbox.step(4);
    expect(named(sandbox, 'Jay').x).toBe(5.5);
  });

  test('stop ends a step with its reason, and the run can go on', async () => {
    const sandbox = await meadow({ rules: [{ name: 'r', for: 'world', do: STOP }] });
    sandbox.step(10);
    expect([sandbox.tick, sandbox.stopped]).toEqual([3, { tick: 3, reason: 'enough' }]);
    sandbox.step(2);
    expect([sandbox.tick, sandbox.stopped]).toEqual([5, undefined]);
  });
});

const varsOf = (sandbox, name) => sandbox.agents().map(({ vars }) => vars[name]);
const digit = (name, n, more = {}) => ({ name, do: `out = 10 * out + ${n}`, ...more });

/** Four dots, whose `v` is 1 to 4 in birth order. */
function dots(rules, more = {}) {
  const populate = [1, 2, 3, 4].map((v) => ({ species: 'dot', vars: { v } }));
  return sound({ vars: { out: 0 }, species: { dot: { vars: { v: 0 }, rules } }, populate, ...more });
}

describe('when rules run', () => {
  test("phases come first, then the section's order, then species by name", async () => {
    const sandbox = await sound({
      world: { width: 1, height: 1 },
      vars: { out: 0 },
      species: { b: { rules: [digit('r', 5)] }, a: { rules: [digit('z', 3), digit('r', 4)] } },
      rules: [
        digit('last', 8, { for: 'world', phase: 'lifecycle' }),
        digit('tile', 7, { for: 'tiles', order: 'oldest' }),
        digit('meal', 6, { for: 'a', phase: 'eating' }),
        digit('creature', 2, { for: 'b' }),
        digit('world', 1, { for: 'world' }),
      ],
      populate: [{ species: 'b' }, { species: 'a' }],
    });
    sandbox.step();
    expect(sandbox.vars.out).toBe(12345678);
  });

  test('every keeps a rule to the multiples of a number', async () => {
    const sandbox = await dots([], { rules: [digit('r', 'tick', { for: 'world', every: 3 })] });
    sandbox.step(8);
    expect(sandbox.vars.out).toBe(36);
  });

  test.each([
    ['oldest', [10, 19, 36, 69]],
    ['together', [10, 10, 10, 10]],
  ])('with order %s, sums of all come to %j', async (order, values) => {
    const sandbox = await dots([{ name: 'r', order, do: 'v = sum(dot, o => o.v)' }]);
    sandbox.step();
    expect(varsOf(sandbox, 'v')).toEqual(values);
  });

  test('together, a creature reads even its own values as they were', async () => {
    const sandbox = await dots([{ name: 'r', order: 'together', do: 'v = 100; v = v + 1' }]);
    sandbox.step();
    expect(varsOf(sandbox, 'v')).toEqual([2, 3, 4, 5]);
  });

  test('together, the actions that follow become are done to what it has become', async () => {
    const rules = [{ name: 'r', for: 'hare', order: 'together', do: 'become(fox); gain(1); if (v == 9) die()' }];
    const sandbox = await meadow({ rules });
    sandbox.step();
    expect(sandbox.evaluate('100 * count(fox) + sum(fox, o => o.energy)')).toBe(342);
  });

  test('unless told, creatures run once each in a fresh order', async () => {
    const sandbox = await dots([digit('r', 'v')], { rules: [{ name: 'clear', for: 'world', do: 'out = 0' }] });
    const orders = new Set<string>();
    sandbox.step(300, { until: () => !orders.add(String(sandbox.vars.out)) });
    expect([...new Set([...orders].map((order) => [...order].sort().join('')))]).toEqual(['1234']);
    expect(orders.size).toBe(24);
  });

  test('the dead run no more, and dying ends a rule', async () => {
    const kill = 'if (v == 1) best(dot, o => o.v).die(); if (v == 2) die(); out = 10 * out + v';
    const sandbox = await dots([{ name: 'r', order: 'oldest', do: kill }, digit('next', 'v', { order: 'oldest' })]);
    sandbox.step();
    expect(sandbox.vars.out).toBe(1313);
  });

  test('a newborn is listed at once, and first runs in the next tick', async () => {
    const sandbox = await dots([
      { name: 'bear', do: 'if (tick == 1 && v == 1) { breed(); out = count(dot) }' },
      { name: 'grow', phase: 'lifecycle', do: 'v += 10' },
    ]);
    sandbox.step();
    expect([sandbox.vars.out, varsOf(sandbox, 'v')]).toEqual([5, [11, 12, 13, 14, 0]]);
    sandbox.step();
    expect(varsOf(sandbox, 'v')[4]).toBe(10);
  });

  test('walls run no rules', async () => {
    const sandbox = await meadow({ rules: [{ name: 'r', for: 'tiles', order: 'random', do: 'out++' }] });
    sandbox.step();
    expect(sandbox.vars.out).toBe(47);
  });

  test('each rule has a switch', async () => {
    const more = { rules: [digit('all', 9, { for: 'world' })], systems: { all: false } };
    const sandbox = await dots([digit('own', 1)], more);
    sandbox.step();
    sandbox.apply({ set: { 'systems.all': true, 'systems.dot.own': false } });
    sandbox.step();
    expect(sandbox.vars.out).toBe(11119);
  });
});

describe('declarations', () => {
  test('starts read one another whatever their order', async () => {
    const sandbox = await sound({
      world: { width: 2, height: 1 },
      vars: { total: '= sum(tiles, t => t.a)', base: 5, lit: true },
      fields: { a: '= b * 2', b: '= base + column' },
      species: { dot: { vars: { p: '= q + a', q: '= total + heading' } } },
      populate: [
        { species: 'dot', at: [0.5, 0.5], heading: 1 },
        { species: 'dot', at: [1.5, 0.5], vars: { q: '= base' } },
      ],
    });
    expect([sandbox.vars, sandbox.field('a')]).toEqual([{ total: 22, base: 5, lit: true }, [[10, 12]]]);
    expect(varsOf(sandbox, 'p')).toEqual([33, 17]);
  });

  // biome-ignore format: a case a line
  test.each([
    [{ start: { map: '1.\n#7\n', values: { '#': 2.5 } } }, [[1, 0], [2.5, 7]]],
    [{ choices: ['land', 'sea'], start: { map: '~.', values: { '~': 'sea' } } }, [['sea', 'land'], ['sea', 'land']]],
    [{ start: { in: { rect: [1, 0, 1, 1] }, value: 4, elsewhere: 1 } }, [[1, 4], [1, 1]]],
    [{ start: '= 3 * x - 3 * row', min: 0, max: 4, whole: true }, [[2, 4], [0, 2]]],
  ])('a field declared as %j starts as %j', async (f, rows) => {
    expect((await sound({ world: { width: 2, height: 2 }, fields: { f } })).field('f')).toEqual(rows);
  });

  // biome-ignore format: a group a line
  test.each([
    [{ min: 2 }, '1', 2], [{ max: 2 }, '3', 2], [{ whole: true }, '2.5', 3], [{ whole: true, max: 2.5 }, '9', 2],
    [{ start: false }, '5', true], [{ choices: ['a', 'b'] }, "'b'", 'b'], [{}, '-0', 0],
  ])('%j stores %s as %j for a creature, a tile and the world', async (declared, source, value) => {
    const sandbox = await sound({
      world: { width: 1, height: 1 },
      vars: { w: declared },
      fields: { f: declared, g: declared },
      species: { dot: { vars: { v: declared }, rules: [{ name: 'r', do: `v = ${source}; w = ${source}; f = ${source}` }] } },
      rules: [{ name: 'rows', for: 'tiles', do: `g = ${source}` }],
      populate: [{ species: 'dot' }],
    });
    sandbox.step();
    expect([sandbox.vars.w, ...sandbox.field('f')[0], ...sandbox.field('g')[0], ...varsOf(sandbox, 'v')]).toEqual(Array(4).fill(value));
  });

  test("a formula makes a parameter each creature's own, as each tick begins and within its range", async () => {
    const dot = { vars: { v: 0 }, energy: { start: 50, upkeep: '= v - 2' }, rules: [{ name: 'r', do: 'v += 1' }] };
    const sandbox = await dots([], { species: { dot } });
    sandbox.step(2);
    expect(sandbox.agents().map((one) => one.energy)).toEqual([50, 49, 47, 45]);
  });
});

describe('measures', () => {
  const measures = {
    total: 'sum(dot, o => o.v)',
    twice: '= 2 * total',
    top: 'best(dot, o => 1).uid > 0',
    nobody: 'mean(where(dot, o => o.v < 0), o => o.v)',
    endless: '1 / out',
    ofNull: 'best(where(dot, o => false), o => 1).v',
  };

  test('one that is not finite is null', async () => {
    const expected = { total: 10, twice: 20, top: 1, nobody: null, endless: null, ofNull: null };
    expect((await dots([], { measures })).measure()).toMatchObject(expected);
  });

  test('they are outside the hash, and looking changes nothing', async () => {
    const rules = [{ name: 'r', do: 'v += pick(dot).v % 3; if (chance(0.2)) breed(); if (chance(0.2)) die()' }];
    const [watched, alone] = [await dots(rules, { measures }), await dots(rules)];
    watched.step(15, { until: () => !watched.measure() });
    alone.step(15);
    expect(watched.hash()).toBe(alone.hash());
  });
});

describe('faults', () => {
  test.each([
    ['v = 1 / (tick - 2)', 'the value for v is infinite'],
    ['gain(sqrt(-v))', 'this is no number'],
    ['v = pick(here(dot)).v', 'this is null'],
    ['for (const i of range(1e6)) v = any(range(1e6), j => i + j >= 0)', 'budget of 200,000,000 steps'],
    ['v = count(range(1e6 + v))', 'a range may hold 1,000,000 numbers'],
    ["let m = 'a'; for (const i of range(2)) { c = m; m = 'z' }", 'c can be only a, b'],
    ['for (const i of range(2)) { out = v; become(egg) }', 'egg has no variable called v'],
    ['const me = self; become(egg); out = me.v', 'egg has no variable called v'],
  ])('%s stops the run at the end of the tick, where it can be saved', async (statement, cause) => {
    const text = `format: 2
vars: { out: 0, ended: 0 }
world: { width: 4, height: 4 }
species:
  egg: {}
  dot:
    vars: { v: 1, c: { choices: [a, b] } }
    rules:
      - name: slip
        do: |
          if (tick != 2) return
          ${statement}
rules: [{ name: last, for: world, phase: lifecycle, do: ended = tick }]
populate: [{ species: dot, name: Ann }]`;
    const sandbox = await Sandbox.create(await loadScenario(bytesOf(text)));
    const { uid } = named(sandbox, 'Ann');
    const error = await (async () => sandbox.step(5))().catch((thrown) => thrown);
    expect(error).toBeInstanceOf(RuleError);
    expect(error).toMatchObject({ line: 12, uid, tick: 2 });
    expect(error.message).toMatch(new RegExp(`The rule dot.slip failed at line 12 for \\w+ Ann at tick 2: .*${cause}`));
    expect(sandbox.vars.ended).toBe(2);
    const restored = await Sandbox.restore(sandbox.save());
    for (const one of [sandbox, restored]) one.step(2);
    expect(restored.hash()).toBe(sandbox.hash());
  });
});

test('picking one of a few free tiles stays within the budget in a large world', async () => {
  const sandbox = await sound({
    world: { width: 300, height: 300 },
    fields: { free: '= column == 0' },
    species: { dot: { rules: [{ name: 'jump', do: 'moveTo(pick(where(tiles, t => t.free && t != tile)))' }] } },
    populate: [{ species: 'dot', count: 1000 }],
  });
  sandbox.step();
  expect(sandbox.evaluate('highest(dot, o => o.column)')).toBe(0);
});

test('clusters do not join across a walled edge', async () => {
  const sandbox = await sound({ world: { width: 5, height: 5, edges: 'wall' }, fields: { rim: '= column % 4 == 0' } });
  expect(sandbox.evaluate('clusters(where(tiles, t => t.rim))')).toBe(2);
});

test('a scenario that schedules statements can be saved before they are run', async () => {
  const sandbox = await sound({ vars: { n: 0 }, schedule: [{ at: 2, execute: { do: 'n += 1' } }] });
  const restored = await Sandbox.restore(sandbox.save());
  restored.step(5);
  expect(restored.evaluate('n')).toBe(1);
});

test('a gift that was offered to one whom a rule then kills is not paid', async () => {
  const sandbox = await sound({
    world: { width: 400, height: 400, tileSize: 10 },
    include: [{ scenario: 'library/pucks', species: ['vent'] }],
    species: { dot: { energy: { start: 5 }, fly: {}, rules: [{ name: 'perish', do: 'die()' }] } },
    populate: ['vent', 'dot'].map((species) => ({ species, at: [200, 200] })),
  });
  sandbox.step();
  expect(sandbox.ledger().transfers).toEqual([]);
});
