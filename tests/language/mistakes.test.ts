import { loadScenario } from 'ecotone';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../engine/base/limits.ts';
import { bytesOf, problemsOf, sound } from '../support/worlds.ts';

const HEAD = `format: 2
world: { width: 8, height: 8 }
knobs: { rate: 0.5 }
regions: { west: { rect: [0, 0, 4, 8] } }
scents: { musk: {} }
fields: { grass: 1 }
vars: { total: 0 }
species:
  fox: { tags: [beast], vars: { hunger: 0 } }
  hare:
    tags: [beast]
    energy: { start: 5 }
    vars: { speed: 1, health: { choices: [well, sick] } }
`;

/** The text has a § just before the character at fault. */
async function expectProblem(marked: string, words: string) {
  const before = marked.slice(0, marked.indexOf('§')).split('\n');
  const problems = await problemsOf(bytesOf(marked.replace('§', '')));
  expect(problems).toEqual([expect.stringContaining(words)]);
  expect(problems[0]).toContain(`:${before.length}:${(before.at(-1) as string).length + 1}: `);
}

const rule = (text, whom = 'hare', order = 'random') =>
  `${HEAD}rules:\n  - name: r\n    for: ${whom}\n    order: ${order}\n    do: |\n      // A comment\n      ${text}\n`;

// biome-ignore format: a kind of mistake a line
const IN_RULES: [string, string, string?, string?][] = [
  ['speed = §sped', 'no value called "sped". Did you mean "speed"?'], ['speed = §Grass', 'Letter case matters'],
  ['speed = §$rat', 'no knob called "rat". Did you mean "rate"?'], ['speed = §sqr(2)', 'no function called "sqr". Did you mean "sqrt"?'],
  ['speed = pick(fox).§hungr', 'Did you mean "hunger"?'], ['speed = tile.§gras', 'Did you mean "grass"?'],
  ['speed = count(near(§fax, 1))', 'Did you mean "fox"?'], ['speed = inside(§wset)', 'Did you mean "west"?'],
  ['mark(§mask, 1)', 'Did you mean "musk"?'], ['disable(§enrgy)', 'Did you mean "energy"?'], ['speed = §hunger', 'a variable of fox. Say whose'],
  ["health = §'sik'", 'no choice called "sik". Did you mean "sick"?'], ["if (health == §'wel') die()", 'Did you mean "well"?'],
  ["if (§'wel' != health) die()", 'Did you mean "well"?'], ["health = speed ? 'well' : §'sik'", 'Did you mean "sick"?'],
  ['health = §sick', "a choice goes in quotes: 'sick'"], ['if (health == §sick) die()', 'in quotes'],
  ['health = §1', "expected one of 'well', 'sick', but this is a number"], ['speed = §health + 1', 'expected a number, but this is a choice'],
  ['speed = §fox', 'a list of creatures. count(...)'], ['speed = §tile', 'this is a tile'], ['if (§here(fox)) die()', 'Write any(...)'],
  ['if (§health) die()', 'Compare it with =='], ['if (§self == tile) die()', 'a creature cannot be compared with a tile'],
  ['give(§tile, 1)', 'expected a creature, but this is a tile'], ['moveTo(§fox)', 'Take one with pick'], ['speed = count(§3)', 'expected a list'],
  ['speed = count(on(§fox, fox))', 'expected a list of tiles'], ['speed = tile.§energy', 'a tile has no energy'], ['speed = fox.§length', 'Write count(...)'],
  ['speed = §die()', 'gives nothing'], ['speed = speed ? 1 : §self', 'one side of the :'], ['let n = 1; n = §self', 'expected a number'],
  ['let o = null; speed = §o.x', 'this is null'], ['let o = null; for (const t of tiles) { speed = o.§hunger; o = t }', 'no value of a tile'],
  ['spawn(§beast)', 'beast is a tag'], ['breed(§pick(fox))', 'same species'], ['speed = §mean(fox)', 'say what to take the mean of'],
  ['speed = §clamp(1, 2)', 'expected clamp(x, low, high)'], ['speed = §max(fox)', 'highest(list, f)'], ['speed = count(fox, §true)', 'expected an arrow function'],
  ['speed = §random', 'Write random()'], ['§steer(1, 1)', 'needs a way of moving'],
  ['§energy = 5', 'Change energy with gain, pay'], ['§x += 1', 'forward or moveTo'], ['§musk = 1', 'Change musk with mark'], ['§$rate = 1', 'can be assigned'],
  ['const n = 1; §n = 2', 'Declare it with let'], ['const §speed = 1', 'leave out the const'], ['speed = count(fox, o => o.§die())', 'an arrow function cannot'],
  ['§pick(fox).hunger = 1', 'only its own values', 'hare', 'together'], ['§total += 1', 'Use order: random', 'tiles', 'together'],
  ['const c = §breed()', 'happens only once all have run', 'hare', 'together'],
  ['total = §grass', 'this is for the world', 'world'], ['§die()', 'said of a creature, and this is for a tile', 'tiles'],
  ['§while (true) die()', 'there is no while'], ['§for (let i = 0; i < 3; i++) die()', 'range(n)'], ['§function f() {}', 'no functions of your own'],
  ['const f = §o => 1', 'only as an argument'], ['const a = §[1]', 'no arrays'], ['const a = §{}', 'no objects'], ["speed = self[§'x']", 'there is no [...]'],
  ['§var n = 1', 'write const or let'], ['return §1', 'a rule returns nothing'], ['speed = §this.x', 'write self'], ['speed = §new Date()', 'rules have no new'],
  ['speed = speed §^ 2', 'write ** for a power'], ['speed = §pow(2, 3)', 'write ** for a power'], ['if (x > 1 §and y > 1) die()', 'write && for "and"'],
  ['if (x > 1 §or y > 1) die()', 'write ||'], ['if (§not x) die()', 'write !'], ['speed = §Math.sin(1)', 'write sin, without Math.'], ['speed = §Math.PI', 'write pi'],
  ['if (§speed = 1) die()', 'write == to compare'], ['if (§speed + 1 = 2) die()', 'write == to compare'], ['§speed == 1', 'Write = to assign'],
  ['speed = exp(-x §** 2)', 'write -(x ** 2)'], ['if (§not(x)) die()', 'write !'], ['let o = pick(fox); speed = o.§speed', 'no value of fox'],
  ['speed = §rate', 'a knob is written with its $: $rate'], ['speed = §2x', 'write * to multiply'], ['speed = 1 §# why', 'begins with //'],
  ['§if speed > 1: die()', 'goes in brackets'], ['speed = (1 + 2§', 'ends too soon'], ['speed = 1 + §* 2', '"*" was not expected'],
];

// biome-ignore format: a kind of mistake a line
const ELSEWHERE: [string, string][] = [
  ['    size: { radius: = 1 + §sped }', 'Did you mean "speed"?'], ['    size:\n      radius: = §gain(1)', 'a formula cannot call gain'],
  ['    size: { §radius: speed * 2 }', '= speed * 2'], ['    size: { §radius: $rate * 2 }', '= $rate * 2'],
  ['    size:\n      radius: §= speed > 1 ? 1 : 2', 'quot'], ['    size: { radius: §= speed > 1 ? 1 : 2 }', 'quot'],
  ['    size: { radius: "= speed = 1; §2" }', 'one expression'],
  ['measures:\n  m: 1 + §random()', 'a measure cannot call random'], ['measures:\n  m: §pick(fox).x', 'a measure cannot call pick'],
  ['measures:\n  m: §stop()', 'only a rule can act'], ['measures:\n  §m: fox', 'Write count(...)'], ['measures:\n  §a: b\n  b: a', 'a circle: a -> b -> a'],
  ['  owl: { vars: { §a: = b, b: = a } }', 'a circle: a -> b -> a'], ['  owl: { vars: { §grass: 1 } }', 'two values are called grass'],
  ['  owl: { vars: { §fox: 1 } }', 'and a species'], ['  owl: { vars: { §age: 1 } }', 'already a value called age'], ['  owl: { vars: { §if: 1 } }', 'a word of the language'],
  ['  owl: { vars: { a: { min: 2, §max: 1 } } }', 'max is below min'], ['  owl: { vars: { a: { whole: true, min: 0.2, §max: 0.8 } } }', 'no whole number'],
  ['  owl: { vars: { a: { choices: [up, down], §start: dwn } } }', 'Did you mean "down"?'], ['  owl: { vars: { a: { §choices: [up, up] } } }', 'each of them once'],
  ['populate: [{ species: hare, vars: { §sped: 1 } }]', 'Did you mean "speed"?'], ['populate: [{ species: hare, count: = 1 + §totl }]', 'Did you mean "total"?'],
  ['rules: [{ name: r, §for: hair, do: die() }]', 'Did you mean "hare"?'], ['rules: [{ name: r, for: hare, §phase: eatin, do: die() }]', 'Did you mean "eating"?'],
  ['rules: [§{ name: r, do: stop() }]', 'say whom it is for'], ['rules: [§{ name: r, for: hare }]', '"do" is missing'],
  ['rules: [{ name: r, for: hare, do: §= die() }]', 'leave out the ='],
  ['rules: [{ name: r, for: hare, do: die() }, { §name: r, for: fox, do: die() }]', 'another rule here is called "r"'],
];

// biome-ignore format: a style a line
const STYLES: Record<string, string> = {
  plain: "if (health == 'well')  speed = §sped",
  'plain over two lines': 'speed = 1 +\n      §sped',
  'single-quoted': "'if (health == ''well'') speed = §sped'",
  'double-quoted': '"if (health == \\"w\\u0065ll\\")\\n\\tspeed = \\x31 + \\U00000031 + §sped"',
  'double-quoted over two lines': '"speed = 1 + \\\n      §sped"',
  literal: "|-  # why\n      // it's 🐇\n\n      if (x > 1) {\n        speed = §sped\n      }",
  folded: '>\n      speed = 1 +\n      §sped',
  anchored: '&text speed = §sped',
};

describe('a mistake is given its line, its column and its cure', () => {
  test.each(IN_RULES)('%s', (text, words, ...rest) => expectProblem(rule(text, ...rest.slice(0, 2)), words));
  test.each(ELSEWHERE)('%j', (text, words) => expectProblem(`${HEAD}${text}\n`, words));

  test.each(Object.keys(STYLES))('in %s text, with either kind of line end', async (style) => {
    const text = `${HEAD}rules:\n  - name: r\n    for: hare\n    do: ${STYLES[style]}\n`;
    for (const end of ['\n', '\r\n']) await expectProblem(text.replaceAll('\n', end), 'Did you mean "speed"?');
  });

  test('in JSON', () => {
    const rules = [{ name: 'r', for: 'world', do: '// "why"\ntotal = §totl' }];
    return expectProblem(
      JSON.stringify({ format: 2, world: { width: 4, height: 4 }, vars: { total: 0 }, rules }, null, 2),
      'Did you mean "total"?',
    );
  });

  test('in a formula for what needs a restart', () =>
    expectProblem('format: 2\nworld: { §width: = 4 + 4, height: 8 }', 'needs a restart'));
});

const keyed = (n, value) => Object.fromEntries(Array.from({ length: n }, (_, i) => [`v${i}`, value]));
const doing = (text) => ({ vars: { v: 0 }, rules: [{ name: 'r', for: 'world', do: text }] });

// biome-ignore format: a limit a line
const SIZED: [string, number, (n: number) => object][] = [
  ['20,000 characters', LIMITS.ruleCharacters, (n) => doing('v = 1 //'.padEnd(n, '.'))],
  ['2,000 words', LIMITS.ruleWords, (n) => doing(`v = 1${';'.repeat(n - 3)}`)],
  ['100 deep', LIMITS.nesting, (n) => doing(`v = ${'('.repeat(n)}1${')'.repeat(n)}`)],
  ['100 deep. Split', LIMITS.nesting, (n) => doing(`v = ${'!'.repeat(n - 2)}v`)],
  ['1000 rules', LIMITS.rules, (n) => ({ rules: Object.keys(keyed(n, 0)).map((name) => ({ name, for: 'world', do: 'return' })) })],
  ['256 measures', LIMITS.measures, (n) => ({ measures: keyed(n, 'tick') })],
  ['64 vars', LIMITS.variables, (n) => ({ vars: keyed(n, 0) })],
  ['64 var', LIMITS.variables, (n) => ({ species: { dot: { vars: keyed(n, 0) } } })],
  ['64 fields', LIMITS.fields, (n) => ({ fields: keyed(n, 0) })],
  ['400 MB', LIMITS.fieldBytes / 8e6, (n) => ({ world: { width: 1000, height: 1000 }, fields: keyed(n, 0) })],
];

describe('limits', () => {
  test.each(SIZED)('it takes up to %s, and no more', async (words, most, make) => {
    const document = (n) => ({ format: 2, world: { width: 4, height: 4 }, ...make(n) });
    await loadScenario(document(most));
    expect(await problemsOf(document(most + 1))).toEqual([expect.stringContaining(`over the limit of ${words}`)]);
  });

  test('a range holds up to a million numbers', async () => {
    const sandbox = await sound({});
    expect(sandbox.evaluate(`count(range(${LIMITS.rangeLength}))`)).toBe(LIMITS.rangeLength);
    expect(() => sandbox.evaluate(`count(range(${LIMITS.rangeLength + 1}))`)).toThrow('may hold 1,000,000');
  });

  test('the budget of work grows with the number that a rule is for', async () => {
    const [tiles, size] = [400, 5];
    const stepWith = async (extra) => {
      const length = (LIMITS.ruleSteps / tiles + extra) / size;
      const rules = [{ name: 'r', for: 'tiles', order: 'oldest', do: `f = any(range(${length}), i => i >= -x)` }];
      (await sound({ fields: { f: 0 }, rules })).step();
    };
    const spare = LIMITS.ruleStepsEach;
    await stepWith(spare / 2);
    await expect(stepWith(2 * spare)).rejects.toThrow('over its budget');
  });
});
