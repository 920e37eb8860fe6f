import { loadScenario, RuleError, Sandbox, ScenarioError } from 'ecotone';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { FUNCTIONS, VALUES } from '../../engine/language/functions.ts';
import { bytesOf, expectBalanced, sound } from '../support/worlds.ts';

const LONGER = Number(process.env.RULE_RUNS ?? 1);
const HOST = 'constructor __proto__ toString valueOf hasOwnProperty prototype globalThis process eval Function'.split(
  ' ',
);

const RULES = [
  'const bite = min(grass, 2)\ngrass -= bite\ngain(bite)',
  "if (health == 'well' && any(near(hare, 1.5), o => o.health == 'sick') && chance($rate)) health = 'sick'",
  'const t = best(around(1), t => t.grass - count(t.here(fox)))\nif (t) { moveTo(t); mark(musk, 9) } else turn(1)',
  "for (const o of where(on(square(1), beast), o => o.v > v)) { take(o, 2); if (o.is(fox)) o.die('eaten') }",
  'let o = null\nfor (const p of hare) if (!o || p.v > o.v) o = p\nif (tick < 2) breed(o)\nelse become(fox)',
  'total += inside(west) ? median(range(3), i => { return i ** v }) : pick(tiles, t => t.grass).x\nforward(v)',
];
const WORDS = [
  ...[...HOST, ...FUNCTIONS.keys(), ...VALUES.keys()],
  ...`( ) { } [ ] , ; . ... => ? : = += ??= ++ ** / - ! && || < == ' " \` \\ // /* # $ 0 -1 1e308 1e999 1n /a/ null true this new
  async await import let const return else hare fox beast grass musk v total health 'sick' 'hare' $rate o t 🐇`.split(
    /\s+/,
  ),
];
const KINDS = [
  [...FUNCTIONS.keys()],
  [...VALUES.keys(), ...'0 1 2 9 1.5 1e308 (0/0) (-1) null v total grass musk health hare fox beast o t'.split(' ')],
  '= += -= == > < - ** && || /'.split(' '),
];

function scenarioWith(text, order = 'random') {
  const vars = { v: '= whole(1, 3)', health: { choices: ['well', 'sick'] } };
  return {
    format: 2,
    world: { width: 5, height: 4 },
    knobs: { rate: 0.5 },
    regions: { west: { rect: [0, 0, 2, 4] } },
    scents: { musk: {} },
    fields: { grass: 3 },
    vars: { total: 0 },
    species: { hare: { tags: ['beast'], energy: { start: 9 }, vars }, fox: { tags: ['beast'], vars: { v: 4 } } },
    populate: [{ species: 'hare', count: 4 }, { species: 'fox' }],
    rules: [{ name: 'r', for: 'hare', order, do: text }],
  };
}

/** Anything but a refusal or a fault that has its place, at `firstLine` or later, is thrown on. */
async function outcomeOf(text: string, firstLine = 1) {
  try {
    const sandbox = await Sandbox.create(await loadScenario(bytesOf(text)));
    sandbox.step(3);
    sandbox.measure();
    return 'ran';
  } catch (error) {
    if (!(error instanceof ScenarioError || error instanceof RuleError)) throw error;
    for (const { line, column } of error instanceof RuleError ? [error] : error.problems) {
      expect(line).toBeGreaterThanOrEqual(firstLine);
      expect(column).toBeLessThanOrEqual(text.split('\n')[line - 1].length + 1);
    }
    return error.name;
  }
}

const yamlOf = (document) => stringify(document, { lineWidth: 0 });
const hostKeys = () => [globalThis, Object.prototype, Function.prototype, Object].map((one) => Reflect.ownKeys(one));
const keysBefore = hostKeys();
afterAll(() => expect(hostKeys()).toEqual(keysBefore));

test('a mutated rule is run, or refused with its place', { timeout: 30_000 * LONGER }, async () => {
  const firstLine = yamlOf(scenarioWith('v')).trimEnd().split('\n').length;
  for (const rule of RULES) expect(await outcomeOf(yamlOf(scenarioWith(rule)))).toBe('ran');
  const any = fc.noBias(fc.nat());
  const edits = fc.array(fc.tuple(any, any, any), { minLength: 1, maxLength: 2 });
  const outcomes = new Set<string>();
  const check = async (rule, changes, order) => {
    const words = rule.match(/[$\w]+(\.\d+)?|'\w+'|[-+*=&|>]+|\S|\n/g);
    for (const [where, how, what] of changes) {
      const at = where % words.length;
      const [word, alike] = [WORDS[what % WORDS.length], KINDS.find((kind) => kind.includes(words[at]))];
      if (alike && how % 5 > 0) words[at] = alike[what % alike.length];
      else words.splice(at, 1, ...[[], [word], [word, words[at]]][how % 3]);
    }
    outcomes.add(await outcomeOf(yamlOf(scenarioWith(words.join(' '), order)), firstLine));
  };
  const orders = fc.constantFrom('random', 'oldest', 'random', 'together');
  await fc.assert(fc.asyncProperty(fc.constantFrom(...RULES), edits, orders, check), {
    seed: 15,
    numRuns: 150 * LONGER,
  });
  expect([...outcomes].sort()).toEqual(['RuleError', 'ScenarioError', 'ran']);
});

// biome-ignore format: a group a line
const WITH_NUMBERS = [
  'forward(@)', 'turn(@); forward(1)', 'heading = @', 'steer(@, 1)', 'steer(1, @)', 'gain(@)', 'pay(@)', 'give(nearest(beast), @)', 'take(nearest(beast), @)',
  'mark(musk, @)', 'grass = @', 'v = @', 'moveTo(offset(@, @) || tile)', 'moveTo(ahead(@) || ahead(1, @) || tile)', 'moveTo(pick(tiles, t => @) || tile)',
  'moveTo(best(tiles, t => @) || tile)', 'total = count(around(@)) + count(cross(@)) + count(near(beast, @))', 'total = count(range(@))', 'total = whole(0, @)',
];

test.each(WITH_NUMBERS)('after %s with extreme numbers, the world is sound and can be saved', async (statement) => {
  const document = scenarioWith('return');
  const hare = { ...document.species.hare, fly: { speed: '= v' } };
  const more = { species: { ...document.species, hare }, fields: { grass: { start: 3, diffuse: 1 } } };
  for (const edges of ['wrap', 'wall']) {
    const numbers =
      'tick == 1 ? 0 / 0 : tick == 2 ? 1 / 0 : tick == 3 ? 1e308 : tick == 4 ? -1e308 : tick == 5 ? -1e-320 : 3e9';
    const { rules, world } = scenarioWith(`const n = ${numbers}; ${statement.replaceAll('@', 'n')}`);
    const terrain = edges === 'wall' ? [{ wall: { rect: [2, 2, 1, 1] } }] : [];
    const sandbox = await sound({ ...document, ...more, rules, terrain, world: { ...world, edges } });
    for (let tick = 0; tick < 7; tick++) {
      try {
        sandbox.step();
      } catch (error) {
        expect(error).toBeInstanceOf(RuleError);
      }
      const isLost = ({ x, y, heading }) => !(x >= 0 && x <= 5 && y >= 0 && y <= 4 && Math.abs(heading) < 7);
      expect(sandbox.agents().filter(isLost)).toEqual([]);
      expectBalanced(sandbox);
    }
    expect((await Sandbox.restore(sandbox.save())).hash()).toBe(sandbox.hash());
  }
});

test.each(HOST)('%s means nothing unless it is declared', async (name) => {
  const sandbox = await sound(scenarioWith('return'));
  const uses = "@|@()|$@|'@'.x|self.@|self.@()|tile.@|hare.@|v.@|count(@)|count(here(@))|inside(@)|health == '@'";
  const { uid } = sandbox.agents()[0];
  for (const use of uses.replaceAll('@', name).split('|'))
    expect(() => sandbox.evaluate(use, uid), use).toThrow(ScenarioError);
  for (const use of ['@ = 1', 'self.@ = 1', 'disable(@)', 'mark(@, 1)', 'spawn(@)'])
    expect(() => sandbox.execute(use.replace('@', name), uid), use).toThrow(ScenarioError);
  expect(() => sandbox.field(name)).toThrow('field');
  expect(sandbox.value(name)).toBeUndefined();
});

const acting = (text, name = 'r') => `rules: [{ name: ${name}, for: dot, do: "${text}" }]`;
// biome-ignore format: a use a line
const DECLARED = {
  'a local': `species: { dot: {} }\n${acting('const @ = 2; out = sum(range(@), @ => @ + 0.5)')}`,
  'a variable': `species: { dot: { vars: { @: 1 } } }\n${acting('@ += 1; out = self.@')}`,
  'a field': `species: { dot: {} }\nfields: { @: { start: 1, diffuse: 0.5 } }\n${acting('out = 2 * tile.@')}`,
  'a choice': `species: { dot: { vars: { c: { choices: [a, @] } } } }\n${acting("c = '@'; out = 2 * (c == '@')")}`,
  'a measure': `species: { dot: {} }\nmeasures: { @: out, twice: 2 * @ }\n${acting('out = 2')}`,
  'a knob': `species: { dot: {} }\nknobs: { @: 2 }\n${acting('out = $@')}`,
  'a rule or a cause': `species: { dot: {} }\n${acting("out = 2; die('@')", '@')}`,
};

test.each(Object.keys(DECLARED))("%s can have one of the host's names, and is then like any other", async (use) => {
  for (const name of ['constructor', '__proto__', 'toString', 'globalThis']) {
    const text = `format: 2\nworld: { width: 2, height: 2 }\nvars: { out: 0 }\npopulate: [{ species: dot }]\n${DECLARED[use].replaceAll('@', name)}`;
    if (name === '__proto__' && (await outcomeOf(text)) === 'ScenarioError') continue;
    const sandbox = await Sandbox.create(await loadScenario(bytesOf(text)));
    sandbox.step();
    const restored = await Sandbox.restore(sandbox.save());
    expect([restored.vars.out, restored.hash(), restored.measure()]).toEqual([2, sandbox.hash(), sandbox.measure()]);
    expect(Object.values(restored.measure()).filter((value) => value !== null && typeof value !== 'number')).toEqual(
      [],
    );
  }
});
